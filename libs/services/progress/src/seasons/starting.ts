import { economy, inventory, progress, refuse, windowOf } from '@fragua/contracts';
import {
  type Answer,
  DAY,
  done,
  handle,
  type Instant,
  mustAsk,
  RESET_PARTS,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { seasonOver } from './ending';
import { currentSeason, planOf, seasons, shown, type Terms } from './season';

async function endOf(work: Work, written: progress.SeasonTerms['endAt']): Promise<Answer<Instant | null>> {
  const end =
    typeof written === 'string'
      ? windowOf({ startAt: null, endAt: written }, (await mustAsk(work, economy.settings.get, {})).timeZone).end
      : written;
  const days = progress.LONGEST_SEASON_DAYS;
  if (end === null || (end > work.now && end <= work.now + days * DAY)) return done(end);
  return refuse('invalid_input', { faults: [{ path: 'endAt', message: `must lie within the next ${days} days` }] });
}

async function termsOf(work: Work, { name, endAt, resets, prizes }: progress.SeasonTerms): Promise<Answer<Terms>> {
  const last = await currentSeason(work);
  if (last?.status === 'running') return refuse('season_running', { number: last.number, name: last.name });
  if (last?.status === 'ending') return refuse('season_ending', {});
  const end = await endOf(work, endAt);
  if (end.status === 'refused') return end;
  for (const { rewards } of prizes) {
    const keys = Object.keys(rewards.items);
    const labels = keys.length > 0 ? (await mustAsk(work, inventory.labels, { keys })).items : [];
    const unknown = keys.find((key) => !labels.some((label) => label.key === key && !label.retired));
    if (unknown !== undefined) return refuse('unknown_item', { name: unknown, suggestions: [] });
  }
  return done({
    name: name.trim(),
    endAt: end.data,
    resets: RESET_PARTS.filter((part) => resets.includes(part)),
    prizes: prizes.toSorted((a, b) => a.place - b.place),
  });
}

export const startingHandlers = [
  handle(progress.previewSeason, async (work, input) => {
    const terms = await termsOf(work, input);
    return terms.status === 'refused' ? terms : done(planOf(terms.data));
  }),

  handle(progress.startSeason, async (work, input) => {
    const found = await termsOf(work, input);
    if (found.status === 'refused') return found;
    const terms = found.data;
    const stream = await work.load(seasons, WHOLE_GUILD);
    const [number, by] = [(stream.state?.number ?? 0) + 1, work.actor.player];
    stream.append({ type: 'SeasonStarted', number, terms, at: work.now, by });
    if (terms.endAt !== null) work.schedule(seasonOver, number, terms.endAt);
    work.announce(progress.seasonStarted, { number, name: terms.name, endAt: terms.endAt, resets: terms.resets, by });
    return done(shown({ ...terms, number, status: 'running', startedAt: work.now, endedAt: null }));
  }),
];
