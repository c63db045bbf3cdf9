import {
  MAX_DESCRIPTION_LENGTH,
  MAX_GOALS,
  MAX_KEY_LENGTH,
  MAX_NAME_LENGTH,
  type QuestInput,
  SCHEDULE_DAYS,
  type WorldInput,
} from '@fragua/contracts';
import { DECK_LIMITS } from '@fragua/engine';
import { harm, spell, unit } from '@fragua/testing/game';

export const ITEM_COUNT = 500;
/** More than a menu or an embed's fields hold. */
const MANY = 27;
/** Escaped, it takes twice the room. */
const FILLER = '_';

const upTo = (count: number): number[] => Array.from({ length: count }, (_, place) => place);

export function keyOf(kind: string, place: number): string {
  return `${kind}${place}`.padEnd(MAX_KEY_LENGTH, `ñ${place}`);
}

/** A text of the full length, which starts with its mark. */
export function padded(mark: string, length: number = MAX_NAME_LENGTH): string {
  return mark.padEnd(length, FILLER);
}

/** Item 0 is smelted, crafted, opened and used, item 1 is worn, and item 2 is fuel. */
export function vastWorld(): WorldInput {
  const words = (kind: string, place: number): { key: string; name: string; description: string } => ({
    key: keyOf(kind, place),
    name: padded(`${kind.toUpperCase()}${place}.`),
    description: ''.padEnd(MAX_DESCRIPTION_LENGTH, '{user}'),
  });
  const itemKeys = upTo(MANY).map((place) => keyOf('i', place + 3));
  const some = Object.fromEntries(itemKeys.map((key) => [key, 1]));
  const everything = {
    recipe: some,
    loot: { items: Object.fromEntries(itemKeys.map((key) => [key, {}])) },
    smelts_into: keyOf('i', 1),
    smelting_time: 60,
    fuel_cost: 1,
  };
  const effects = upTo(DECK_LIMITS.effects).map(() => harm(1, 'specific_position'));
  const sap = { type: 'attribute_modifier', attribute: 'speed', value: -1e9, percent: -100, duration: 1000 };
  const abilities = upTo(5).map((place) => ({ name: padded(`S${place}`), mana: 1, effects: upTo(10).map(() => sap) }));
  const pursuit = (place: number): Pick<QuestInput, 'goals' | 'rewards'> => ({
    goals:
      place < 20
        ? itemKeys.slice(0, MAX_GOALS).map((target) => ({ do: 'craft', target, count: 1e12 }))
        : [{ do: 'daily' }],
    rewards: { coins: 1, items: some, title: padded(`T${place}.`) },
  });
  const card = (place: number): { description: string } => ({ description: words('c', place).description });
  return {
    settings: { exploreCooldown: 0, bagSlots: 10_000, fuelItem: keyOf('i', 2), duelStakes: true },
    items: upTo(ITEM_COUNT).map((place) => ({
      ...words('i', place),
      icon: '<a:una_gema_con_un_nombre_muy_largo:12345678901234567890>',
      maxStack: 1e12,
      value: { coins: 1000, gems: 1 },
      ...(place === 1
        ? {
            type: 'equipment',
            metadata: { slot: 'weapon', attack: 1, durability: 1000, abilities, tool: { type: padded('') } },
          }
        : {
            type: place % 5 === 4 ? 'currency' : 'consumable',
            metadata: {
              effect: 'buff_attack',
              amount: 1,
              duration: 60,
              ...(place < MANY && place % 3 === 0 && everything),
            },
          }),
    })),
    offers: upTo(ITEM_COUNT).map((place) => ({
      itemKey: keyOf('i', place),
      price: { coins: 1000, gems: 1, items: place === 0 ? some : { [keyOf('i', 2)]: 1 } },
      stock: 1e12,
      perUserLimit: 1e12,
      endAt: '2099-01-01',
      metadata: { discount: 10, event: padded(''), bundle: place === 0 ? itemKeys : [] },
    })),
    mobs: upTo(MANY).map((place) => ({
      ...words('m', place),
      tier: 1,
      tags: upTo(20).map((tag) => padded(`${tag}`)),
      base: { hp: 60, attack: 1 },
      drops: everything.loot,
    })),
    areas: upTo(MANY).map((place) => ({
      ...words('a', place),
      config: { danger: padded(''), biome: padded('') },
      levels: upTo(place === 0 ? MANY : 1).map(() => ({
        gather: { tool: padded(''), minTier: place === 0 ? 1 : 2, drops: everything.loot },
        mobs: upTo(MANY).map((mob) => keyOf('m', mob)),
        bossKey: keyOf('m', 0),
        requirements: { items: some },
        firstWin: { coins: 1e12, items: some, title: padded(''), role_id: '1' },
      })),
    })),
    mutations: itemKeys.map((key) => ({
      from_item: keyOf('i', 0),
      to_item: key,
      requirements: { coins: 1, items: some },
    })),
    quests: upTo(MANY).map((place) => ({ ...words('q', place), ...pursuit(place) })),
    achievements: upTo(MANY).map((place) => ({ ...words('l', place), ...pursuit(place) })),
    raids: upTo(MANY).map((place) => {
      const { key, name } = words('r', place);
      const pool = { coins: 1e12, gems: 1e12, items: some };
      return { key, name, mob: keyOf('m', 0), hp: 1e12, cooldown: 0, pool, reward: { ...pool, title: padded('') } };
    }),
    boosts: upTo(MANY).map((place) => {
      const { key, name } = words('b', place);
      return {
        key,
        name,
        xp: 99.99,
        coins: 99.99,
        drops: 99.99,
        startAt: '2999-01-01',
        weekdays: SCHEDULE_DAYS.slice(1),
      };
    }),
    incomes: upTo(3).map((place) => {
      const { key, name } = words('s', place);
      return { key, name, role_id: '1', coins: 1e12, gems: 1e12 };
    }),
    ranks: upTo(3).map((place) => {
      const { key, name } = words('n', place);
      return { key, name, level: 1000 };
    }),
    decks: upTo(12).map((place) => ({
      name: words('d', place).name,
      cards: upTo(place === 0 ? DECK_LIMITS.cards : 2).map((id) =>
        id % 2 === 0
          ? unit(id, words('c', id).name, {
              ...card(id),
              cost: 0,
              health: 99,
              ...(id === 0 ? { type: 'legend' } : { effects }),
            })
          : { ...spell(id, words('c', id).name, 0, ...effects), ...card(id) },
      ),
    })),
  };
}
