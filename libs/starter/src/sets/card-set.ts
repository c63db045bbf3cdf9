import type { Rarity } from '@fragua/contracts';
import type { Unnumbered } from '../decks/cards';
import type { Texts } from '../texts';

export type Collectible = keyof Texts['collectibles'];
export type CardRarity = Exclude<Rarity, 'mythic'>;

export interface CardSet {
  readonly key: keyof Texts['sets'];
  readonly name: string;
  /** Ids follow this order, and players' items and decks hold them, so a new card goes last. */
  readonly cards: Partial<Readonly<Record<Collectible, readonly [CardRarity, Unnumbered]>>>;
}
