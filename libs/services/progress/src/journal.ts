import { combat } from '@fragua/contracts';
import {
  type Aggregate,
  eachOf,
  type EventOf,
  fields,
  type Instant,
  type Packings,
  type PlayerId,
  projection,
  sinceStored,
  storedEvent,
  valuesOf,
} from '@fragua/kernel';
import { z } from 'zod';
import { compare, earlier, endOf, type Moment, momentSchema } from './moment';

/** The periods in which a deed that arrives late still finds its quests. */
export const HANDS_KEPT = { daily: 15, weekly: 4 } as const;
export const MAX_TITLES = 5000;

export const dealtTypeSchema = z.enum(['daily', 'weekly']);
export type DealtType = z.infer<typeof dealtTypeSchema>;

/** Units by tally. */
const countsSchema = z.record(z.string(), z.int());
export type Counts = z.infer<typeof countsSchema>;

const periodSchema = z.object({ type: dealtTypeSchema, start: z.number(), end: z.number() });
export type Period = z.infer<typeof periodSchema>;

/** `level` is the one at which it can be finished. */
const dealtSchema = z.object({ key: z.string(), level: z.int() });
export type Dealt = z.infer<typeof dealtSchema>;

const dated = { at: z.number(), edition: z.int() };
const finish = { key: z.string(), moment: momentSchema };

export const journalEvents = [
  storedEvent('DeedDone', { ...dated, counts: countsSchema, forQuests: z.literal(true).optional() }),
  storedEvent('LevelReached', { ...dated, level: z.int() }),
  storedEvent('LevelCleared', { ...dated, area: z.string(), level: z.int() }),
  /** What combat said when asked, where that was news. */
  storedEvent('AttainmentsNoted', combat.attainmentsSchema.shape),
  storedEvent('QuestsDealt', { period: periodSchema, quests: z.array(dealtSchema) }),
  /** The first `deeds` of the recent ones leave, and these attempts' counts now include them. */
  storedEvent('DeedsBanked', { deeds: z.int(), attempts: z.record(z.string(), countsSchema) }),
  storedEvent('QuestFinished', { ...finish, revision: z.int(), period: periodSchema.optional() }),
  /** A deed that arrived late showed that it was finished sooner. */
  storedEvent('QuestRedated', finish),
  storedEvent('AchievementEarned', { key: z.string(), revision: z.int(), points: z.int() }),
  /** What combat says from now on is all that the player has attained. */
  storedEvent('AttainmentsForgotten', {}),
  /** These quests can be done again, by deeds that arrive from now on. */
  storedEvent('StoryRestarted', { quests: z.array(z.string()) }),
  storedEvent('TitleEarned', { title: z.string() }),
  storedEvent('TitleWorn', { title: z.string().nullable() }),
];
export type JournalEvent = EventOf<typeof journalEvents>;

const packings: Packings<JournalEvent> = {
  DeedDone: fields({ at: sinceStored() }),
  LevelReached: fields({ at: sinceStored() }),
  QuestsDealt: fields({ period: valuesOf('type', 'start', 'end'), quests: eachOf(valuesOf('key', 'level')) }),
};

export interface RecentDeed {
  readonly moment: Moment;
  readonly arrivedAt: Instant;
  readonly counts: Counts;
}

/** What a player was dealt for one day or week. */
export interface Hand extends Period {
  readonly quests: readonly Dealt[];
  readonly done: readonly string[];
}

/** One player's progress. All but `recent`, `hands` and `titles`, which have limits, is bounded by the guild's content. */
export interface Journal {
  readonly arrivals: number;
  readonly tallies: ReadonlyMap<string, number>;
  /** Whether combat has been asked. The log knows nothing of what was attained before it began. */
  readonly hasAttainments: boolean;
  readonly levels: ReadonlyMap<number, Moment>;
  /** By area and level. */
  readonly clears: ReadonlyMap<string, ReadonlyMap<number, Moment>>;
  /** In order of arrival. They are kept apart, as a late event may yet show that a quest was open for them. */
  readonly recent: readonly RecentDeed[];
  /** By attempt and goal, what older deeds came to. */
  readonly banked: ReadonlyMap<string, Counts>;
  readonly hands: readonly Hand[];
  readonly finished: ReadonlyMap<string, { readonly first: Moment; readonly last: Instant }>;
  /** Since a reset, the story counts only the deeds that arrived after this many. */
  readonly storyAfter?: number;
  /** The points of each achievement, as it was earned. */
  readonly earned: ReadonlyMap<string, number>;
  readonly titles: readonly string[];
  readonly worn: string | null;
}

/** Everyone who has a journal. */
export const roster = projection<null>('journals');
export const ranking = projection<{ player: PlayerId; points: number }>('most-accomplished');

export const journals: Aggregate<Journal, JournalEvent> = {
  name: 'journal',
  events: journalEvents,
  packings,
  initial: {
    arrivals: 0,
    tallies: new Map(),
    hasAttainments: false,
    levels: new Map(),
    clears: new Map(),
    recent: [],
    banked: new Map(),
    hands: [],
    finished: new Map(),
    earned: new Map(),
    titles: [],
    worn: null,
  },
  evolve,
  project({ id, version, event, state }) {
    const points = event.type === 'AchievementEarned' ? pointsOf(state) : 0;
    return [
      ...(version === 1 ? [roster.put({ key: id, rank: 0, data: null })] : []),
      ...(points > 0 ? [ranking.put({ key: id, rank: points, data: { player: id, points } })] : []),
    ];
  },
};

function evolve(state: Journal, event: JournalEvent, storedAt?: Instant): Journal {
  const arrivals = state.arrivals + 1;
  switch (event.type) {
    case 'DeedDone': {
      const { at, edition, counts, forQuests } = event;
      const tallies = new Map(state.tallies);
      for (const [tally, units] of Object.entries(counts)) tallies.set(tally, plus(tallies.get(tally), units));
      const deed: RecentDeed = { moment: [at, edition, arrivals], arrivedAt: storedAt ?? at, counts };
      return { ...state, arrivals, tallies, recent: forQuests ? [...state.recent, deed] : state.recent };
    }
    case 'LevelReached':
      return withLevel({ ...state, arrivals }, event.level, [event.at, event.edition, arrivals]);
    case 'LevelCleared':
      return withClear({ ...state, arrivals }, event.area, event.level, [event.at, event.edition, arrivals]);
    case 'AttainmentsNoted': {
      // The deed that brought one shares its millisecond, and must come before it.
      let next: Journal = { ...state, hasAttainments: true };
      for (const { level, at } of event.levels) next = withLevel(next, level, endOf(at));
      for (const { area, level, at } of event.clears) next = withClear(next, area, level, endOf(at));
      return next;
    }
    case 'QuestsDealt':
      return withDealt(state, event.period, event.quests);
    case 'DeedsBanked': {
      const banked = new Map([...state.banked, ...Object.entries(event.attempts)]);
      return { ...state, banked, recent: state.recent.slice(event.deeds) };
    }
    case 'QuestFinished':
    case 'QuestRedated': {
      const { key, moment } = event;
      const known = state.finished.get(key);
      const times = { first: earlier(known?.first, moment), last: Math.max(known?.last ?? 0, moment[0]) };
      const period = event.type === 'QuestFinished' ? event.period : undefined;
      const hands = state.hands.map((hand) =>
        period && isSamePeriod(hand, period) ? { ...hand, done: [...hand.done, key] } : hand,
      );
      return { ...state, hands, finished: new Map(state.finished).set(key, times) };
    }
    case 'AchievementEarned':
      return { ...state, earned: new Map(state.earned).set(event.key, event.points) };
    case 'AttainmentsForgotten': {
      // Quests that are now out of reach leave their places to others.
      const hands = state.hands.map((hand) => ({
        ...hand,
        quests: hand.quests.filter(({ key, level }) => level <= 1 || hand.done.includes(key)),
      }));
      return { ...state, hasAttainments: false, levels: new Map(), clears: new Map(), hands };
    }
    case 'StoryRestarted': {
      const keys = new Set(event.quests);
      const finished = new Map([...state.finished].filter(([key]) => !keys.has(key)));
      const banked = new Map([...state.banked].filter(([id]) => !keys.has(id)));
      return { ...state, finished, banked, storyAfter: state.arrivals };
    }
    case 'TitleEarned':
      return { ...state, titles: [event.title, ...state.titles].slice(0, MAX_TITLES) };
    case 'TitleWorn':
      return { ...state, worn: event.title };
  }
}

/** A count stops where numbers would cease to be exact. */
export function plus(count: number | undefined, units: number): number {
  return Math.min(Number.MAX_SAFE_INTEGER, (count ?? 0) + units);
}

function withLevel(state: Journal, level: number, moment: Moment): Journal {
  return { ...state, levels: new Map(state.levels).set(level, earlier(state.levels.get(level), moment)) };
}

function withClear(state: Journal, area: string, level: number, moment: Moment): Journal {
  const known = state.clears.get(area);
  const levels = new Map(known).set(level, earlier(known?.get(level), moment));
  return { ...state, clears: new Map(state.clears).set(area, levels) };
}

function isSamePeriod(a: Period, b: Period): boolean {
  return a.type === b.type && a.start === b.start;
}

/** An attempt's id in `banked`. */
export function attemptId(key: string, period?: Period): string {
  return period ? `${period.type}/${period.start}/${key}` : key;
}

function withDealt(state: Journal, period: Period, quests: readonly Dealt[]): Journal {
  const held = state.hands.find((hand) => isSamePeriod(hand, period));
  const { type, start, end } = period;
  const hand = { type, start, end, quests: [...(held?.quests ?? []), ...quests], done: held?.done ?? [] };
  const all = [...state.hands.filter((other) => other !== held), hand].sort((a, b) => b.start - a.start);
  const old = all.filter((each) => each.type === type).slice(HANDS_KEPT[type]);
  const banked = new Map(state.banked);
  for (const gone of old) for (const { key } of gone.quests) banked.delete(attemptId(key, gone));
  return { ...state, banked, hands: all.filter((each) => !old.includes(each)) };
}

export function pointsOf({ earned }: Journal): number {
  return [...earned.values()].reduce((sum, points) => sum + points, 0);
}

export function levelOf({ levels }: Journal): number {
  return Math.max(1, ...levels.keys());
}

export function whenAtLevel({ levels }: Journal, needed: number): Moment | undefined {
  let first: Moment | undefined = needed <= 1 ? [0, 0, 0] : undefined;
  for (const [level, moment] of levels) if (level >= needed) first = earlier(first, moment);
  return first;
}

/** When each level of the area, or of any, was cleared, the earliest first. */
export function whenCleared({ clears }: Journal, area: string | null): Moment[] {
  const areas = area === null ? [...clears.values()] : [clears.get(area) ?? new Map<number, Moment>()];
  return areas.flatMap((levels) => [...levels.values()]).sort(compare);
}
