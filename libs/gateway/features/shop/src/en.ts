import type * as es from './es';

export const shop: typeof es.shop = {
  shop: {
    name: 'shop',
    aliases: ['store'],
    summary: 'Shows what is on sale.',
    args: { page: ['page', 'Page number'] },
  },
  buy: {
    name: 'buy',
    summary: 'Buys from the shop.',
    args: {
      offer: ['item', "Its name, or the offer's id"],
      quantity: ['amount', 'A number, or “all” that you can pay for; 1 by default'],
    },
    example: 'health potion 3',
  },
  sell: {
    name: 'sell',
    summary: 'Sells items for a share of their value.',
    args: { item: ['item', 'What you sell'], quantity: ['amount', 'A number, “all” or “half”; 1 by default'] },
    example: 'wood all',
  },
  title: '🛒 Shop',
  pressToBuy: 'Press a button to buy one.',
  empty: (say) => `Nothing is on sale here. An admin can add offers with ${say.command('offer-create')}.`,
  discounted: (price, before, percent) => `${price} (was ${before}, −${percent})`,
  bundle: (goods) => `Bundle: ${goods}`,
  event: (name) => `Event: ${name}`,
  role: (name, time) => `the role ${name}${time ? ` for ${time}` : ''}`,
  gives: (role) => `Gives ${role}`,
  roleComing: 'The role will reach you in a moment.',
  soldOut: 'Sold out',
  stock: (left) => `${left} left`,
  limit: (bought, limit) => `You have bought ${bought} of ${limit}`,
  until: (date) => `Until ${date}`,
  bought: (goods, price) => (price ? `You bought ${goods} for ${price}.` : `You take ${goods} for free.`),
  aboutToSell: (goods) => `You are about to sell ${goods}.`,
  moreOfType: 'You have more of that type: repeat the command afterwards.',
  nothingOfType: 'You have nothing of that type for which the shop pays coins.',
  sellThem: 'Sell',
  sold: (goods, price) => `You sold ${goods} for ${price}.`,
};

export const refusals: typeof es.refusals = {
  offer_unavailable({ item, reason, at = 0, timeZone }, say) {
    const why = {
      not_sold: 'it is not on sale',
      disabled: 'an admin has switched it off',
      not_started: `it starts on ${say.date(at, timeZone)}`,
      ended: `it ended on ${say.date(at, timeZone)}`,
    }[reason];
    return `The offer of ${say.asset(item)} is not available: ${why}. See what is on sale now in the ${say.command('shop')}.`;
  },
  sold_out: ({ item, left, market }, say) =>
    left === 0
      ? `${say.asset(item)} is sold out. See what is left in ${market ? say.command('market browse') : `the ${say.command('shop')}`}.`
      : `There is not that much ${say.asset(item)}: you can buy up to ${say.number(left)}.`,
  limit_reached: ({ item, limit, left }, say) =>
    `${say.asset(item)} is limited to ${say.number(limit)} per person. ${left === 0 ? 'You have reached that.' : `You can still buy ${say.number(left)}.`}`,
  not_sellable: ({ item }, say) => `The shop pays nothing for ${say.asset(item)}, so you keep it.`,
};
