import { DAY, type Instant, type PlayerId } from '@fragua/kernel';
import { DateTime } from 'luxon';
import { isDoneIn, whenOpened } from './attempts';
import { inDealingOrder } from './dealing';
import { type DealtType, type Hand, HANDS_KEPT, type Journal, type JournalEvent } from './journal';
import { compare, latest, startOf } from './moment';
import type { QuestBook } from './quest-book';

/** What a change of zone leaves of a period joins the next one if it is shorter than this, or it would pay a hand more. */
const SHORTEST = { daily: DAY / 2, weekly: (7 * DAY) / 2 } as const;

/**
 * The hand of the day or week that holds `at`, which is empty if it is still to be dealt. Periods never overlap, however
 * the zone changes. There is none for a time before all that are kept: it may have been played and paid already.
 */
export function handAt(journal: Journal, type: DealtType, at: Instant, zone: string): Hand | undefined {
  const hands = journal.hands.filter((hand) => hand.type === type);
  const held = hands.find(({ start, end }) => start <= at && at < end);
  if (held) return held;
  const before = hands.filter(({ end }) => end <= at);
  if (before.length === 0 && hands.length >= HANDS_KEPT[type]) return undefined;
  const time = DateTime.fromMillis(at, { zone });
  const unit = type === 'daily' ? 'day' : 'week';
  const lastEnd = Math.max(...before.map(({ end }) => end));
  const isTooSoon = (turn: Instant): boolean => turn - lastEnd < SHORTEST[type];
  const opens = time.startOf(unit).toMillis();
  const closes = time.endOf(unit).toMillis() + 1;
  const start = isTooSoon(opens) ? lastEnd : opens;
  const end = Math.min(
    isTooSoon(closes) ? DateTime.fromMillis(closes, { zone }).endOf(unit).toMillis() + 1 : closes,
    ...hands.flatMap((hand) => (hand.start > at ? hand.start : [])),
  );
  return { type, start, end, quests: [], done: [] };
}

/** How many more it takes. A quest that was retired before it was done leaves its place to another. */
export function roomIn(hand: Hand, book: QuestBook, size: number): number {
  const held = hand.quests.filter(({ key }) => {
    const quest = book.byKey.get(key);
    return hand.done.includes(key) || (quest?.retired === false && quest.type === hand.type);
  });
  return Math.max(0, size - held.length);
}

export interface Table {
  readonly player: PlayerId;
  readonly book: QuestBook;
  /** By quest, the level at which it can be finished. */
  readonly levels: ReadonlyMap<string, number>;
  readonly size: number;
  readonly now: Instant;
}

/**
 * Fills a hand: by lot among what the player could finish as the period began, and then with what came within reach
 * during it, in that order. So the hand is the same whenever it is dealt, and whether or not the player has looked.
 */
export function deal(journal: Journal, hand: Hand, { player, book, levels, size, now }: Table): JournalEvent[] {
  const { type, start, end } = hand;
  const pool = book.active.flatMap((quest) => {
    const { key } = quest;
    const level = levels.get(key);
    if (quest.type !== type || level === undefined || quest.until <= start) return [];
    if (hand.quests.some((held) => held.key === key) || isDoneIn(journal, hand, key)) return [];
    const from = latest(startOf(start), whenOpened(journal, book, quest, level, now));
    return from && from[0] < end ? [{ key, level, from }] : [];
  });
  const quests = inDealingOrder(pool, player, start)
    .sort((a, b) => compare(a.from, b.from))
    .slice(0, roomIn(hand, book, size))
    .map(({ key, level }) => ({ key, level }));
  const isNew = !journal.hands.includes(hand);
  return isNew || quests.length > 0 ? [{ type: 'QuestsDealt', period: { type, start, end }, quests }] : [];
}
