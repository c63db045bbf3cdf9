import { z } from 'zod';
import type { GuildLog } from '../log';
import { count, type Records } from '../records';
import { type Announced, type Feat, featsIn } from './deeds';
import { type Editions, editionsIn, type Hand, handsIn } from './editions';
import { PRESENT, Recount } from './recount';
import { achievementsDue, Payments, questsDue } from './rewards';

export type { Announced };

interface ShownPursuit {
  readonly key: string;
  readonly done: boolean;
  readonly goals: readonly { readonly progress: number }[];
  readonly endsAt?: number | null;
}

/** What the service answers about one player. */
export interface Shown {
  readonly tallies: readonly { readonly do: string; readonly target: string | null; readonly count: number }[];
  readonly quests: readonly ShownPursuit[];
  readonly achievements: readonly ShownPursuit[];
}

/** A guild that has come to rest. */
export interface Evidence {
  readonly records: readonly Records[];
  readonly log: GuildLog;
  readonly announced: readonly Announced[];
  /** By player, for every one. Undefined if the service did not answer. */
  readonly shown: ReadonlyMap<string, Shown | undefined>;
  /** By `daily` and `weekly`. */
  readonly handSizes: Readonly<Record<string, number>>;
  readonly clockWentBack: boolean;
}

const resetParts = z.object({ player: z.string().nullable(), parts: z.array(z.string()) });

/** Those whose level or story was reset, with null for everyone. Only their tallies and achievements are recounted. */
function restartedIn(announced: readonly Announced[]): Set<string | null> {
  const resets = announced.flatMap(({ type, data }) =>
    type === 'player_reset' || type === 'reset_step_asked' ? resetParts.parse(data) : [],
  );
  return new Set(
    resets.flatMap(({ player, parts }) => (parts.includes('level') || parts.includes('quests') ? [player] : [])),
  );
}

/** Holds every reward, and all the progress that players are shown, to a recount from the public events. */
export function* progressFaults(evidence: Evidence): Generator<string> {
  const { records, log, announced, handSizes, clockWentBack } = evidence;
  const own = records.find(({ service }) => service.name === 'progress');
  if (!own) throw new Error('the records lack those of progress');
  const [quests, achievements] = [editionsIn(own, 'quests'), editionsIn(own, 'achievements')];
  const payments = new Payments(log, announced);
  const everyFeat = featsIn(announced);
  const restarted = restartedIn(announced);
  for (const [player, shown] of evidence.shown) {
    const feats = everyFeat.filter((feat) => feat.player === player);
    const recount = new Recount(feats, quests, clockWentBack);
    const hands = handsIn(own, player);
    const wasPaid = (cause: 'quest' | 'achievement', key: string): boolean =>
      payments.times(player, { cause, key }) > 0;
    if (restarted.has(player) || restarted.has(null)) {
      for (const difference of shown ? tallyFaults(feats, shown) : ['no answer from the service'])
        yield `progress: ${player} has ${difference}`;
      for (const key of achievements.keys())
        if (payments.times(player, { cause: 'achievement', key }) > 1)
          yield `reward: ${player} was paid the achievement ${key} too many times`;
      continue;
    }
    const differences = shown
      ? [
          ...tallyFaults(feats, shown),
          ...handFaults(feats, hands, handSizes),
          ...shownQuestFaults(recount, quests, hands, shown, (key) => wasPaid('quest', key)),
          ...shownAchievementFaults(recount, achievements, shown, (key) => wasPaid('achievement', key)),
        ]
      : ['no answer from the service'];
    for (const difference of differences) yield `progress: ${player} has ${difference}`;
    for (const due of [...questsDue(recount, quests, hands), ...achievementsDue(recount, achievements)])
      yield* payments.faults(player, due);
  }
}

/** A duel's win is recounted whatever the deck. */
function* tallyFaults(feats: readonly Feat[], { tallies }: Shown): Generator<string> {
  const logged = new Map<string, number>();
  for (const { units } of feats) for (const [tally, by] of units) count(logged, tally, by);
  const kept = new Map(tallies.map((row) => [`${row.do}:${row.target ?? ''}`, row.count]));
  for (const tally of new Set([...logged.keys(), ...kept.keys()]))
    if (!PRESENT.test(tally) && !/^duel_win:./.test(tally) && kept.get(tally) !== logged.get(tally))
      yield `a tally of ${kept.get(tally) ?? 0} for ${tally}, and the log makes it ${logged.get(tally) ?? 0}`;
}

function* handFaults(feats: readonly Feat[], hands: readonly Hand[], sizes: Evidence['handSizes']): Generator<string> {
  for (const [type, size] of Object.entries(sizes)) {
    const own = hands.filter((hand) => hand.type === type);
    for (const { keys } of own)
      if (keys.length !== size || new Set(keys).size !== size)
        yield `the ${type} hand [${keys.join()}], not of ${size}`;
    for (const { at } of feats) {
      const holding = own.filter(({ start, end }) => start <= at && at < end).length;
      if (holding !== 1) yield `${holding} ${type} hands for a deed at ${at}`;
    }
  }
}

function* shownQuestFaults(
  recount: Recount,
  quests: Editions,
  hands: readonly Hand[],
  shown: Shown,
  wasPaid: (key: string) => boolean,
): Generator<string> {
  for (const [key, editions] of quests) {
    const edition = editions.at(-1);
    const row = shown.quests.find((quest) => quest.key === key);
    if (!edition || edition.retired) continue;
    const isDealt = edition.type === 'daily' || edition.type === 'weekly';
    const hand = hands.find(({ type, end }) => type === edition.type && end === row?.endsAt);
    // A hand is stored at the first deed of its period, so one that is only shown has none.
    const [least = [], most = []] = (['least', 'most'] as const).map((side) =>
      isDealt && !hand ? [] : recount.count(edition, side, hand).progress,
    );
    if (!isDealt && row && row.done !== wasPaid(key))
      yield `the quest ${key} shown as done: ${row.done}, unlike its pay`;
    if (row?.done || (!row && edition.type !== 'story')) continue;
    for (const [place, { tally, count: needed }] of edition.goals.entries()) {
      if (!row && PRESENT.test(tally)) continue;
      const seen = row?.goals[place]?.progress ?? 0;
      const [low = 0, high = 0] = [least, most].map((side) => Math.min(needed, side[place] ?? 0));
      if (seen < low || seen > high)
        yield `${seen} for ${tally} in the quest ${key}, and the log makes it ${low === high ? low : `${low} to ${high}`}`;
    }
  }
}

function* shownAchievementFaults(
  recount: Recount,
  achievements: Editions,
  shown: Shown,
  wasPaid: (key: string) => boolean,
): Generator<string> {
  for (const [key, editions] of achievements) {
    const edition = editions.at(-1);
    const row = shown.achievements.find((achievement) => achievement.key === key);
    if ((row?.done ?? false) !== wasPaid(key)) yield `the achievement ${key} shown unlike its pay`;
    if (!edition || edition.retired || row?.done) continue;
    const logged = edition.goals.map((goal) => Math.min(goal.count, recount.lifetime(goal))).join();
    const seen = row?.goals.map(({ progress }) => progress).join();
    if (seen !== logged) yield `${seen} in the achievement ${key}, and the log makes it ${logged}`;
  }
}
