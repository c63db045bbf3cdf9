import type * as es from '../es/bag';

export const bag: typeof es.bag = {
  inventory: {
    name: 'inventory',
    aliases: ['bag'],
    summary: 'Shows what is in your bag.',
    args: {
      player: ['player', 'Whose; yours by default'],
      kind: ['filter', 'A type or a rarity'],
      tier: ['tier', 'Only that tier; written t1, t2…'],
      page: ['page', 'Page number'],
    },
    example: 'materials',
  },
  give: {
    name: 'give',
    aliases: ['gift'],
    summary: 'Gives items to someone else.',
    args: {
      to: ['player', 'Who receives them'],
      item: ['item', 'What you give'],
      quantity: ['amount', 'A number, “all” or “half”; 1 by default'],
    },
    example: '@Ana wood 5',
  },
  open: {
    name: 'open',
    summary: 'Opens chests and collects their loot.',
    args: { item: ['item', 'What you open'], quantity: ['amount', 'How many; 1 by default'] },
  },
  bagOf: (name) => `🎒 ${name}'s bag`,
  empty: (say) => `It is empty. Fill it in the ${say.command('shop')} or with ${say.command('explore')}.`,
  nothingHere: 'There is nothing here.',
  slots: (used, slots) => `Slots: ${used}/${slots}`,
  received: (from, goods) => `🎁 ${from} gave you ${goods}.`,
  gave: (goods, to) => `You gave ${goods} to ${to}.`,
  opened: (goods) => `You open ${goods}`,
  noLoot: 'This time there was nothing inside.',
};

export const refusals: typeof es.refusals = {
  not_openable: ({ item }, say) =>
    `${say.asset(item)} does not open. ${say.command('item')} with its name shows what it is for.`,
  which_trade: ({ trades }, say) =>
    `More than one trade was proposed to you lately. Look at them with ${say.command('trade')} and answer with its code: ${say.list(
      trades.map(({ trade }) => trade),
      'disjunction',
    )}.`,
  no_trade: (_, say) => `No trade is waiting for you: they last 10 minutes. Propose one with ${say.command('trade')}.`,
};
