import type { EntryKind, ItemType } from '@fragua/contracts';
import type { Description, Input, InputName, Section } from './description';
import { oneOf } from './inputs/plain';
import type { Tree } from './tree';

type Picked = readonly InputName[];

const OF_ITEMS: Readonly<Record<ItemType, Picked>> = {
  consumable: ['name', 'effect', 'amount', 'duration', 'shopPrice'],
  material: ['name', 'icon', 'rarity', 'value', 'shopPrice'],
  equipment: ['name', 'slot', 'attack', 'defense', 'shopPrice'],
  key_item: ['name', 'icon', 'description', 'rarity', 'shopPrice'],
  currency: ['name', 'icon', 'description', 'value', 'shopPrice'],
  card: ['name', 'cardDeck', 'cardId', 'rarity', 'shopPrice'],
};

/** The first section of any other kind is all that it needs. */
const OF_KINDS: Readonly<Partial<Record<EntryKind, Picked>>> = {
  offer: ['itemKey', 'price', 'stock', 'perUserLimit', 'startAt'],
  mob: ['name', 'hp', 'attack', 'defense', 'drops'],
  area: ['name', 'description', 'minLevel', 'mobs', 'bossKey'],
  quest: ['name', 'questType', 'goals', 'rewardGoods', 'xp'],
  achievement: ['name', 'description', 'goals', 'points', 'rewardGoods'],
  raid: ['name', 'mob', 'raidHp', 'schedule', 'poolGoods'],
  boost: ['name', 'xpBoost', 'coinBoost', 'weekdays', 'startAt'],
  income: ['name', 'incomeCoins', 'incomeGems', 'interval'],
};

/** One form with what it takes to make an entry playable, gathered from its other sections and its first level. */
export function essentialsOf(editor: Description, tree: Tree): Section | undefined {
  const { name: kind } = editor.content;
  const ofType = Object.entries(OF_ITEMS).find(([type]) => type === tree['type'])?.[1];
  const names = kind === 'item' ? ofType : OF_KINDS[kind];
  if (!names) return undefined;
  const all: Input[] = [
    ...[...editor.sections.flat(), ...(editor.levelSections?.(1, 0) ?? [])].flatMap(({ inputs }) => inputs),
    ...(editor.choices ?? []).map(({ field, path, labels }) => ({ name: field, path, notation: oneOf(labels) })),
  ];
  const inputs = names.flatMap((name) => all.find((input) => input.name === name) ?? []);
  return { name: 'essentials', path: [], inputs };
}
