import { progress, refuse } from '@fragua/contracts';
import {
  done,
  handle,
  type Instant,
  type ResetPart,
  SECOND,
  SERVICES,
  sweep,
  type Timer,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { journals } from '../journal';
import { concernsJournals, resetJournal } from '../resets/forgetting';
import { askStep, awaitOwnPayments, keepersOf, resets, respite } from '../resets/reset';
import { startPrizeGiving } from './prizes';
import { currentSeason, type Season, seasons, shown, unfrozenSeason } from './season';

const OTHERS = SERVICES.filter((service) => service !== 'progress');

/** One service's exchange can bring about another's event behind that one's report, so a first round proves nothing. */
const LEAST_ROUNDS = 2;
/** Jobs and duels against the computer go on, and with them quests might never stop paying. */
const MOST_ROUNDS = 20;
/** Time for a gateway to tell of the blocks that it made while this service was down. It tries every few seconds. */
const LATE_BLOCKS = 15 * SECOND;

function resetOf({ number }: Season): string {
  return `season-${number}`;
}

async function close(work: Work, season: Season, at: Instant): Promise<void> {
  const { number, name, resets: parts } = season;
  const by = work.actor.player;
  (await work.load(seasons, WHOLE_GUILD)).append({ type: 'SeasonClosed', at, by });
  (await work.load(resets, resetOf(season))).append({ type: 'ResetOrdered', player: null, parts, by });
  work.announce(progress.seasonClosed, { number, name, by });
  await askStep(work, resetOf(season), 'escrow', OTHERS);
}

export const seasonOver: Timer<number> = {
  name: 'season-over',
  async fire(work, number) {
    const season = await currentSeason(work);
    if (season?.number !== number || season.status !== 'running') return;
    await close(work, season, season.endAt ?? work.now);
    work.schedule(respite, null, work.now + LATE_BLOCKS);
  },
};

export const endSeason = handle(progress.endSeason, async (work, { number }) => {
  const season = await currentSeason(work);
  if (!season || season.status === 'ended' || season.number !== (number ?? season.number))
    return refuse('no_season', {});
  if (season.status === 'ending') return refuse('season_ending', {});
  const endedAt = Math.min(work.now, season.endAt ?? Infinity);
  await close(work, season, endedAt);
  return done(shown({ ...season, status: 'ending', endedAt }));
});

/** A reward's XP can bring a level, and that another reward, so the standings wait for a round without any. */
export async function noteReward(work: Work): Promise<void> {
  const season = await unfrozenSeason(work);
  if (season?.status !== 'ending') return;
  const reset = await work.load(resets, resetOf(season));
  if (!reset.state.isDisturbed) reset.append({ type: 'RoundDisturbed' });
}

export const journalResets = sweep<{ reset: string; parts: ResetPart[] }>({
  name: 'journal-resets',
  rosters: [
    async (work, { parts }, after, limit) => (concernsJournals(parts) ? work.idsOf(journals, after, limit) : []),
  ],
  async visit(work, player, { parts }) {
    await resetJournal(work, player, parts);
    return 1;
  },
  finished: (work, { reset }) => startPrizeGiving(work, reset),
});

/** Takes the step after the one that everyone has just reported. */
export async function advanceEnding(work: Work, reset: string): Promise<void> {
  const [order, stream] = await Promise.all([work.load(resets, reset), work.load(seasons, WHOLE_GUILD)]);
  const { step, parts, rounds, isDisturbed, by } = order.state;
  const season = stream.state;
  if (!season || resetOf(season) !== reset) throw new Error(`${reset} is not the reset of the current season`);
  switch (step) {
    case 'escrow':
      return awaitOwnPayments(work, reset, 'rewards');
    case 'rewards':
      if (rounds < (isDisturbed ? MOST_ROUNDS : LEAST_ROUNDS))
        return void (await askStep(work, reset, 'escrow', OTHERS));
      stream.append({ type: 'StandingsFrozen' });
      if (await askStep(work, reset, 'holdings', keepersOf('holdings', parts))) return;
      return journalResets.start(work, WHOLE_GUILD, { reset, parts });
    case 'holdings':
      return journalResets.start(work, WHOLE_GUILD, { reset, parts });
    case 'prizes':
      return void (await askStep(work, reset, 'resume', OTHERS));
    default:
      stream.append({ type: 'SeasonEnded' });
      order.append({ type: 'ResetFinished' });
      work.announce(progress.seasonEnded, { number: season.number, name: season.name, resets: parts, by });
  }
}
