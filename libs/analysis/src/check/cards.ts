import { fault, quoted } from '@fragua/content';
import { cardOf, chestOf, ChestRolls, deckKeyOf } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import type { Reach } from './reach';
import type { Survey } from './survey';
import type { Warning } from './warning';

/** Card items that stand for nothing, and cards that need an item which nobody can get. */
export function strayCards({ world }: Survey, { assets }: Reach): Warning[] {
  const idOf = (deck: string, card: number): string => `${deck} #${card}`;
  const defined = new Set(world.decks.flatMap(({ name, cards }) => cards.map(({ id }) => idOf(deckKeyOf(name), id))));
  const cards = world.items
    .filter(({ type }) => type === 'card')
    .map((item) => {
      const stands = cardOf(item);
      return { key: item.key, id: stands && idOf(stands.deck, stands.card) };
    });
  const reached = new Set(cards.filter(({ key }) => assets.has(itemAsset(key))).map(({ id }) => id));
  return cards.flatMap(({ key, id }): Warning[] => {
    const about = { spot: { kind: 'item', key, path: ['metadata'] }, about: key } as const;
    if (id === null) {
      const [en, es] = ['it is a card, but lacks its deck or its card', 'es una carta, pero le falta deck o card'];
      return [{ ...about, fault: fault('unknown_card', en, es) }];
    }
    if (!defined.has(id)) {
      const [en, es] = [`its card, ${quoted(id)}, does not exist`, `su carta, ${quoted(id)}, no existe`];
      return [{ ...about, fault: fault('unknown_card', en, es) }];
    }
    const en = 'a built deck needs it to hold its card, but nothing that a player can get to gives it';
    const es = 'hace falta para poner su carta en una baraja, pero no sale de nada al alcance de un jugador';
    return reached.has(id) ? [] : [{ ...about, fault: fault('unobtainable', en, es) }];
  });
}

export function emptyGuarantees({ world, items }: Survey): Warning[] {
  const empty = fault(
    'empty_guarantee',
    'nothing in its loot has the guaranteed rarity or a higher one',
    'nada de su botín tiene la rareza garantizada ni una mayor',
  );
  return world.items.flatMap((item): Warning[] => {
    const chest = chestOf(item);
    if (!chest?.guarantee || new ChestRolls(chest, (key) => items.get(key)?.rarity).prizes.length > 0) return [];
    return [{ spot: { kind: 'item', key: item.key, path: ['metadata', 'guarantee'] }, about: item.key, fault: empty }];
  });
}
