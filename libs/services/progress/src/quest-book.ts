import { type Goal, goalKind, type Quest, windowOf } from '@fragua/contracts';
import type { Catalogue, Instant } from '@fragua/kernel';
import type { Almanac, AlmanacEvent, Dates } from './almanac';
import { isClosed, tallyOf } from './goals';
import type { DealtType } from './journal';
import type { Moment } from './moment';

export interface DatedGoal extends Goal {
  readonly tally: string;
  /** Its name among banked counts. */
  readonly id: string;
  readonly countedFrom: Moment;
}

/** A quest with its dates worked out. */
export interface DatedQuest
  extends Omit<Quest, 'goals'>, Pick<Dates, 'revision' | 'retired' | 'since' | 'goalsChanged'> {
  readonly goals: readonly DatedGoal[];
  readonly start: Instant;
  /** The first instant at which it is closed. */
  readonly until: Instant;
}

/** A guild's quests, ready to be held against deeds. */
export interface QuestBook {
  readonly edition: number;
  /** With the retired ones. */
  readonly byKey: ReadonlyMap<string, DatedQuest>;
  readonly active: readonly DatedQuest[];
  /** All that some goal counts. */
  readonly tallies: ReadonlySet<string>;
}

export function isDealt(type: Quest['type']): type is DealtType {
  return type === 'daily' || type === 'weekly';
}

/** What the almanac has yet to hear of the catalogue. */
export function editsOf(catalogue: Catalogue<Quest>, almanac: Almanac, at: Instant): AlmanacEvent[] {
  const quests = [...catalogue.values()]
    .filter(({ key, revision }) => almanac.quests.get(key)?.revision !== revision)
    .map(({ key, revision, retired, definition }) => {
      const goals = definition.goals.map((goal) => ({ tally: tallyOf(goal), count: goal.count }));
      return { key, revision, retired, goals: retired ? [] : goals };
    });
  return quests.length > 0 ? [{ type: 'QuestsEdited', at, quests }] : [];
}

// A replica may read new dates with an old catalogue. That decision is made again, and must not find its book here.
const books = new WeakMap<
  Almanac['quests'],
  { catalogue: Catalogue<Quest>; zone: string; topics: Almanac['topics']; book: QuestBook }
>();

export function questBookOf(catalogue: Catalogue<Quest>, almanac: Almanac, zone: string): QuestBook {
  const { topics } = almanac;
  const known = books.get(almanac.quests);
  if (known?.catalogue === catalogue && known.zone === zone && known.topics === topics) return known.book;
  const all = [...almanac.quests].flatMap(([key, dates]): DatedQuest[] => {
    const quest = catalogue.get(key)?.definition;
    if (!quest) return [];
    const { revision, since, goalsChanged } = dates;
    const { start, end } = windowOf(quest, zone);
    const goals = quest.goals.map((goal) => {
      const tally = tallyOf(goal);
      const countedFrom = dates.countedFrom.get(tally) ?? since;
      // New fields go before the spread. After it, V8 gives each object a hidden class of its own.
      return { tally, id: `${tally}@${countedFrom[1]}`, countedFrom, ...goal };
    });
    // While its topic is off it leaves its place in a hand to another, as a retired one does.
    const isBarred = isDealt(quest.type) && goals.some(({ tally }) => isClosed(tally, topics.off));
    const retired = dates.retired || isBarred || topics.off.includes('quests');
    return [
      { revision, retired, since, goalsChanged, start: start ?? 0, until: (end ?? Infinity) + 1, ...quest, goals },
    ];
  });
  const active = all.filter(({ retired }) => !retired);
  const counted = active.flatMap(({ goals }) => goals.filter((goal) => !goalKind(goal.do).present));
  const book = {
    edition: almanac.edition,
    byKey: new Map(all.map((quest) => [quest.key, quest])),
    active,
    tallies: new Set(counted.map(({ tally }) => tally)),
  };
  books.set(almanac.quests, { catalogue, zone, topics, book });
  return book;
}
