import type * as es from '../es/item';

const buff =
  (stat: string) =>
  (amount: string, time?: string): string =>
    `${stat} +${amount}${time ? ` for ${time}` : ''}`;
const restores =
  (what: string) =>
  (amount: string, time?: string): string =>
    `Restores ${amount} ${what}${time ? ` over ${time}` : ''}`;

export const item: typeof es.item = {
  item: {
    name: 'item',
    summary: 'Explains an item: what it does and where it comes from.',
    args: { item: ['item', 'Which; without one, lists them all'] },
    example: 'health potion',
  },
  items: {
    name: 'items',
    summary: 'Lists the items that exist in this server.',
    args: {
      kind: ['filter', 'A type or a rarity'],
      tier: ['tier', 'Only that tier; written t1, t2…'],
      page: ['page', 'Page number'],
    },
    example: 'epic',
  },
  listTitle: '📚 Items',
  pickOne: 'See an item',
  properties: 'Properties',
  skills: 'Skills',
  effects: {
    heal: restores('HP'),
    heal_mana: restores('mana'),
    buff_attack: buff('Attack'),
    buff_defense: buff('Defence'),
    buff_speed: buff('Speed'),
    teleport: () => 'Takes you out of a fight safely',
    role: (_, time) => `Gives you a server role${time ? ` for ${time}` : ''}`,
  },
  worth: (goods) => `Value: ${goods}`,
  cooldown: (time) => `Can be used every ${time}`,
  tool: (type, tier) => `Tool: ${type}, tier ${tier}. It is used from the bag`,
  durability: (points) => `Durability: ${points}`,
  level: (level) => `Needs level ${level}`,
  stack: (size) => `A slot holds ${size}`,
  recipe: (goods) => `Recipe: ${goods}`,
  smeltsInto: (product) => `Smelts into ${product}`,
  loot: 'When opened',
  rolls: (rolls) => `Each opening rolls ${rolls} times; the odds are for one opening.`,
  guarantee: (rarity, every) =>
    `Guarantee: ${rarity} or better at least once in ${every} openings. The odds include it.`,
  card: 'Card',
  cardCost: (mana, deck) => `${mana} mana · ${deck}`,
  cardGone: 'Its card cannot be looked up now, or no longer exists.',
  sources: 'Where it comes from',
  inShop: (price) => `🛒 In the shop: ${price}`,
  inBundle: (bundle, price) => `🛒 In the shop, in the bundle ${bundle}: ${price}`,
  droppedBy: (mob, chance, area) => `⚔️ ${mob}${area ? `, in ${area}` : ''}: ${chance}`,
  gatheredAt: (area, level, tool, chance) =>
    `🧺 By gathering in ${area}, level ${level}${tool ? ` (${tool})` : ''}: ${chance}`,
  wonInRaid: (raid) => `🏆 By winning the raid ${raid}`,
  craftCommand: 'craft',
  crafted: (command) => `🔨 With ${command}`,
  smeltedFrom: (ore) => `🔥 By smelting ${ore}`,
  foundIn: (chest, chance) => `📦 By opening ${chest}: ${chance}`,
  mutatedFrom: (from, chance) => `🧬 By mutating ${from}: ${chance}`,
  sourcesIncomplete: 'There may be more: part of the game is not answering right now.',
  noSource: 'Right now, only from another player or an admin.',
  retired: 'It is retired: whoever has it keeps it, but it can no longer be obtained.',
  ingredientOf: 'Used to craft',
  footer: (key, held) => `Key: ${key} · You have ${held}`,
};
