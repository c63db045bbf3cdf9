import type { match } from '@fragua/contracts';
import type { Library, Stock } from './library';

export const MAX_COPIES: typeof match.MAX_BUILT_COPIES = 3;

export type Picks = readonly match.CardPick[];

export interface Limits {
  readonly deckMin: number;
  readonly deckMax: number;
}

export interface Line extends match.CardPick {
  /** Missing for a card that is gone. */
  readonly stock?: Stock;
}

export type Flaw =
  { readonly kind: 'leader' | 'gone' } | { readonly kind: 'few' | 'many' | 'unowned'; readonly count: number };

export function sizeOf(picks: Picks): number {
  return picks.reduce((size, { copies }) => size + copies, 0);
}

export function copiesIn(picks: Picks, { deck, card }: Stock): number {
  return picks.find((pick) => pick.deck === deck && pick.card === card.id)?.copies ?? 0;
}

export function mostOf({ card, owned }: Stock): number {
  return Math.min(owned ?? Infinity, card.type === 'legend' ? 1 : MAX_COPIES);
}

/** The leader first, and then by cost. */
export function linesOf(picks: Picks, library: Library): Line[] {
  const rank = ({ stock }: Line): number => (!stock || stock.card.type === 'legend' ? -1 : stock.card.cost);
  return picks
    .map((pick) => ({ ...pick, stock: library.get(pick.deck)?.find(({ card }) => card.id === pick.card) }))
    .sort((a, b) => rank(a) - rank(b));
}

/** With so many copies of one card. A new leader takes the place of the old. */
export function withCopies(picks: Picks, pick: match.CardPick, library: Library): Picks {
  const isLeader = (one: match.CardPick): boolean => linesOf([one], library)[0]?.stock?.card.type === 'legend';
  const replacesLeader = pick.copies > 0 && isLeader(pick);
  const others = picks.filter(
    (other) => (other.deck !== pick.deck || other.card !== pick.card) && !(replacesLeader && isLeader(other)),
  );
  return pick.copies > 0 ? [...others, pick] : others;
}

/** As much of a ready deck as a built one may hold. Of its legends, the first leads. */
export function copyOf(deck: readonly Stock[]): Picks {
  const usable = deck.filter((stock) => mostOf(stock) > 0);
  const leader = usable.find(({ card }) => card.type === 'legend');
  return usable
    .filter((stock) => stock.card.type !== 'legend' || stock === leader)
    .map((stock) => ({ deck: stock.deck, card: stock.card.id, copies: Math.min(stock.card.copies, mostOf(stock)) }));
}

export function isSame(one: Picks, other: Picks): boolean {
  const written = (picks: Picks): string =>
    picks
      .map(({ deck, card, copies }) => `${deck} ${card} ${copies}`)
      .sort()
      .join();
  return written(one) === written(other);
}

/** What keeps a deck from being played. One that only lacks owned copies can still be saved. */
export function flawsOf(lines: readonly Line[], { deckMin, deckMax }: Limits): Flaw[] {
  const size = sizeOf(lines);
  const short = Math.min(deckMin, deckMax) - size;
  const unowned = lines.reduce((sum, { copies, stock }) => sum + Math.max(0, copies - (stock?.owned ?? copies)), 0);
  const flaws: (Flaw | false)[] = [
    sizeOf(lines.filter(({ stock }) => stock?.card.type === 'legend')) !== 1 && { kind: 'leader' },
    short > 0 && { kind: 'few', count: short },
    size > deckMax && { kind: 'many', count: size - deckMax },
    lines.some(({ stock }) => !stock) && { kind: 'gone' },
    unowned > 0 && { kind: 'unowned', count: unowned },
  ];
  return flaws.filter((flaw) => flaw !== false);
}
