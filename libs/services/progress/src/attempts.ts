import { type Goal, goalKind } from '@fragua/contracts';
import { HOUR, type Instant, isMisdated } from '@fragua/kernel';
import {
  attemptId,
  type Counts,
  type Hand,
  type Journal,
  type JournalEvent,
  levelOf,
  plus,
  type RecentDeed,
  whenAtLevel,
  whenCleared,
} from './journal';
import { ALWAYS, compare, latest, type Moment, startOf } from './moment';
import { type DatedGoal, type DatedQuest, isDealt, type QuestBook } from './quest-book';

// A quest's progress is worked out afresh from the dated deeds, so it does not depend on the order in which they came.

/** How long after its arrival, and among how many, a deed can still be found to belong to a quest that opened late. */
export const RECENT_FOR = 3 * HOUR;
export const MAX_RECENT = 1000;
/** So many stay whatever their age: an outage of one service may last longer, and few deeds cost little. */
export const LEAST_RECENT = 50;

/** One player's go at one quest. Deeds count after `from`, so never the one that opened it. */
export interface Attempt {
  readonly id: string;
  readonly quest: DatedQuest;
  readonly hand?: Hand;
  readonly from: Moment;
  /** The finishing of the quest that it comes after, as it was dated. */
  readonly opener?: Moment;
  readonly until: Instant;
  readonly done: boolean;
}

/** A quest that was retired bars nobody's way: its place is taken by the one that it came after. */
function whenPast(journal: Journal, book: QuestBook, after: string | null): Moment | undefined {
  const skipped = new Map<string, Moment>();
  for (let key = after; key !== null; key = book.byKey.get(key)?.after ?? null) {
    const finished = journal.finished.get(key);
    if (finished) return latest(finished.first, ...skipped.values());
    const quest = book.byKey.get(key);
    if (!quest?.retired || skipped.has(key)) return undefined;
    skipped.set(key, quest.since);
  }
  return latest(...skipped.values());
}

/** What was dated by a clock that ran ahead has happened all the same. */
function believable(moment: Moment | undefined, now: Instant): Moment | undefined {
  return moment && isMisdated(moment[0], now) ? ALWAYS : moment;
}

/** A quest whose opener a wrong clock dated counts as always open, but not for the deeds that led up to that. */
function cameBefore(deed: Moment, opener: Moment | undefined, now: Instant): boolean {
  return opener !== undefined && isMisdated(opener[0], now) && compare(deed, opener) <= 0 && deed[2] <= opener[2];
}

/** When the quest opened to this player, if it has by now and had not closed by then. */
export function whenOpened(
  journal: Journal,
  book: QuestBook,
  quest: DatedQuest,
  level: number,
  now: Instant,
): Moment | undefined {
  const past = quest.start <= now ? whenPast(journal, book, quest.after) : undefined;
  if (!past) return undefined;
  const needs = [past, quest.since, whenAtLevel(journal, Math.max(level, quest.minLevel))];
  const from = latest(startOf(quest.start), ...needs.map((moment) => believable(moment, now)));
  return from && from[0] < quest.until ? from : undefined;
}

/** Also true of one that was finished in that time as a quest of another type, so that an edit pays nothing twice. */
export function isDoneIn(journal: Journal, hand: Hand, key: string): boolean {
  const last = journal.finished.get(key)?.last;
  return hand.done.includes(key) || (last !== undefined && hand.start <= last && last < hand.end);
}

/** Every quest that has opened to the player, and each of a hand that is still kept. */
export function attemptsOf(journal: Journal, book: QuestBook, now: Instant): Attempt[] {
  const attempts: Attempt[] = [];
  for (const quest of book.active) {
    if (isDealt(quest.type)) continue;
    const finished = journal.finished.get(quest.key)?.first;
    const from = whenOpened(journal, book, quest, 1, now) ?? finished;
    if (!from) continue;
    const opener = whenPast(journal, book, quest.after);
    attempts.push({ id: attemptId(quest.key), quest, from, opener, until: quest.until, done: finished !== undefined });
  }
  for (const hand of journal.hands) {
    for (const { key, level } of hand.quests) {
      const quest = book.byKey.get(key);
      if (!quest || quest.retired || quest.type !== hand.type) continue;
      const from = latest(startOf(hand.start), whenOpened(journal, book, quest, level, now));
      const until = Math.min(hand.end, quest.until);
      if (!from) continue;
      const opener = whenPast(journal, book, quest.after);
      attempts.push({ id: attemptId(key, hand), quest, hand, from, opener, until, done: isDoneIn(journal, hand, key) });
    }
  }
  return attempts;
}

type ByTally = ReadonlyMap<string, readonly RecentDeed[]>;
// One decision asks many times over. An index kept for every cached player would weigh half as much as their journals.
let indexed: { deeds: readonly RecentDeed[]; index: ByTally } | undefined;

/** Each tally's deeds, in the order in which they were done. */
function byTally(deeds: readonly RecentDeed[]): ByTally {
  if (indexed?.deeds === deeds) return indexed.index;
  const index = new Map<string, RecentDeed[]>();
  for (const deed of deeds.toSorted((a, b) => compare(a.moment, b.moment)))
    for (const tally of Object.keys(deed.counts))
      index
        .set(tally, index.get(tally) ?? [])
        .get(tally)
        ?.push(deed);
  indexed = { deeds, index };
  return index;
}

export interface Standing {
  readonly progress: number;
  readonly metAt?: Moment;
}

/** Of a goal that reads what the player has attained. */
export function presentStanding(journal: Journal, { do: verb, target, count }: Goal): Standing {
  if (verb === 'level') return { progress: levelOf(journal), metAt: whenAtLevel(journal, count) };
  const clears = whenCleared(journal, target);
  return { progress: clears.length, metAt: clears[count - 1] };
}

export function standingOf(
  journal: Journal,
  { id, quest, from, opener, until }: Attempt,
  goal: DatedGoal,
  now: Instant,
  deeds: readonly RecentDeed[] = journal.recent,
): Standing {
  if (goalKind(goal.do).present) {
    const { progress, metAt } = presentStanding(journal, goal);
    return { progress, metAt: believable(metAt, now) };
  }
  const after = latest(from, believable(goal.countedFrom, now)) ?? from;
  let progress = journal.banked.get(id)?.[goal.id] ?? 0;
  let metAt = progress >= goal.count ? ALWAYS : undefined;
  const spent = quest.type === 'story' ? (journal.storyAfter ?? 0) : 0;
  for (const { moment, counts } of byTally(deeds).get(goal.tally) ?? []) {
    if (moment[2] <= spent) continue;
    if (compare(moment, after) <= 0 || moment[0] >= until || cameBefore(moment, opener, now)) continue;
    progress = plus(progress, counts[goal.tally] ?? 0);
    if (progress >= goal.count) metAt ??= moment;
  }
  return { progress, metAt };
}

function whenFinished(journal: Journal, attempt: Attempt, now: Instant): Moment | undefined {
  const { quest, from, until } = attempt;
  let moment = latest(from, believable(quest.goalsChanged, now));
  for (const goal of quest.goals) moment &&= latest(moment, standingOf(journal, attempt, goal, now).metAt);
  return moment && moment[0] < until ? moment : undefined;
}

/** What has been finished and is not yet recorded, worked out as far as it is read. Recording it may open, and so finish, more. */
export function* finishings(journal: Journal, book: QuestBook, now: Instant): Generator<JournalEvent> {
  const oldest = Math.min(...journal.recent.map(({ moment }) => moment[0]));
  const found = new Set<string>();
  for (const attempt of attemptsOf(journal, book, now)) {
    const { quest, hand, done } = attempt;
    const { key, revision } = quest;
    const first = journal.finished.get(key)?.first;
    if (found.has(key) || (done && (hand || !first || first[0] < oldest))) continue;
    const moment = whenFinished(journal, attempt, now);
    if (!moment) continue;
    if (!done) {
      found.add(key);
      const period = hand && { type: hand.type, start: hand.start, end: hand.end };
      yield { type: 'QuestFinished', key, revision, moment, period };
    } else if (first && compare(moment, first) < 0) yield { type: 'QuestRedated', key, moment };
  }
}

/** Sums up the deeds that are no longer recent. It waits until that is a good many, to write seldom. */
export function banking(journal: Journal, book: QuestBook, now: Instant): JournalEvent[] {
  const { recent } = journal;
  // While quests are switched off no deed is added, and there is no attempt to keep the sums for.
  if (recent.length <= 2 * LEAST_RECENT || book.active.length === 0) return [];
  if (recent.length <= MAX_RECENT && (recent[0]?.arrivedAt ?? now) >= now - 2 * RECENT_FOR) return [];
  const stale = recent.slice(0, -LEAST_RECENT).findLastIndex(({ arrivedAt }) => arrivedAt < now - RECENT_FOR) + 1;
  const leaving = recent.slice(0, Math.max(stale, recent.length - (3 * MAX_RECENT) / 4));
  const attempts = attemptsOf(journal, book, now).flatMap((attempt): [string, Counts][] => {
    const { id, quest, done } = attempt;
    const had = journal.banked.get(id);
    const counted = quest.goals.filter((goal) => !goalKind(goal.do).present);
    const counts = counted.map((goal) => [goal.id, standingOf(journal, attempt, goal, now, leaving).progress] as const);
    return !done && counts.some(([goal, count]) => count !== (had?.[goal] ?? 0))
      ? [[id, Object.fromEntries(counts)]]
      : [];
  });
  return [{ type: 'DeedsBanked', deeds: leaving.length, attempts: Object.fromEntries(attempts) }];
}
