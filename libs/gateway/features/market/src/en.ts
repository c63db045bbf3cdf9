import { lines, type SlashGroup, wording } from '@fragua/gateway/chat';
import type * as es from './es';

const group: SlashGroup = { name: 'market', summary: 'Buys and sells items between players.' };
const page = ['page', 'Page number'] as const;

export const market: typeof es.market = {
  browse: wording({
    name: 'market-browse',
    aliases: ['market', 'market-search'],
    group,
    summary: 'Shows what other players are selling.',
    args: { item: ['item', 'Its name, or part of it; without one, the latest listings'], page },
    example: 'wood',
  }),
  buy: wording({
    name: 'market-buy',
    group,
    summary: 'Buys on the market, the cheapest first, once you have seen the price.',
    args: {
      item: ['item', "Its name, for unworn copies, or a listing's id"],
      quantity: ['amount', 'A number, or "all" that is on sale; 1 by default'],
    },
    example: 'wood 5',
  }),
  sell: wording({
    name: 'market-sell',
    group,
    summary: 'Puts items on sale for 7 days.',
    args: {
      item: ['item', 'What you sell'],
      price: ['price', 'Coins for each unit'],
      quantity: ['amount', 'A number, "all" or "half"; 1 by default'],
    },
    example: 'wood 12 x5',
  }),
  stall: wording({
    name: 'market-stall',
    aliases: ['market-mine'],
    group,
    summary: "Shows your listings, or someone else's.",
    args: { player: ['player', 'Whose; yours by default'], page },
  }),
  withdraw: wording({
    name: 'market-withdraw',
    aliases: ['market-cancel'],
    group,
    summary: 'Takes back what is unsold of a listing.',
    args: { item: ['listing', "Its id, or the item's name"] },
    example: 'wood',
  }),
  prices: wording({
    name: 'market-prices',
    group,
    summary: 'Shows what an item has sold for lately.',
    args: { item: ['item', 'Which one'], page },
    example: 'wood',
  }),

  title: '⚖️ Market',
  titleOf: (item) => `⚖️ Market: ${item}`,
  empty: 'Nobody is selling anything right now.',
  noneOfIt: 'Nobody is selling it right now.',
  cheapestOfEach: 'The cheapest listing of each item:',
  howTitle: 'How to use it',
  how: (say) =>
    lines(
      say.command('market browse <item>'),
      say.command('market buy <item> [amount]'),
      say.command('market sell <item> <price> [amount]'),
    ),
  each: (price) => `${price} each`,
  wear: (points) => `wear ${points}`,
  usual: (price) => `Usual price: ${price}.`,
  pricesOf: (item) => `📈 Recent sales: ${item}`,
  neverSold: 'It has not sold on the market yet.',
  ago: (time) => `${time} ago`,
  pickToBuy: 'Buy from a listing',
  pickToWithdraw: 'Withdraw a listing',
  pickItem: "See an item's listings",
  myStall: 'My stall',
  seePrices: 'Recent sales',
  seeListings: 'See listings',
  lookAgain: 'Look again',

  aboutToBuy: (goods, total) => `You are about to buy ${goods} for ${total}.`,
  moreListings: (count) => `• … and ${count} more`,
  buyThem: 'Buy',
  buyAll: 'All there is',
  onlyUnworn: "By name you buy only other people's unworn copies; worn ones are bought by their listing's id.",
  bought: (goods, total) => `You bought ${goods} for ${total}.`,

  aboutToList: (goods, price) => `You are about to list ${goods} at ${price} each.`,
  proceeds: (net, fee) => `If it all sells at once you get ${net}; the fee is ${fee}.`,
  listThem: 'List',
  ratherThese: (condition) => `Those at ${condition} instead`,
  listed: (offer, id, time) =>
    `On sale: ${offer}. The listing is ${id}, and what does not sell returns to your bag in ${time}.`,

  stallOf: (name) => `⚖️ ${name}'s stall`,
  emptyStall: (say) => `There are no listings. ${say.command('market sell')} makes one.`,
  places: (used, limit) => `Listings: ${used} of ${limit}`,
  endsIn: (time) => `expires in ${time}`,
  whichListing: 'You have several listings of that item. Pick the one to withdraw.',
  withdrawn: (goods, seller) => `Listing withdrawn. Back in ${seller}'s bag: ${goods}.`,

  soldTo: (seller, goods, buyer) => `⚖️ ${seller}, you sold ${goods} to ${buyer}.`,
  paid: (net, fee) => `You get ${net}; fee: ${fee}.`,
  stillListed: (units) => `Units still on sale: ${units}.`,
  expired: (seller, goods) => `⚖️ ${seller}, your listing has expired. Back in your bag: ${goods}.`,
  removed: (seller, goods) => `⚖️ ${seller}, an admin withdrew your listing. Back in your bag: ${goods}.`,
};

export const refusals: typeof es.refusals = {
  unknown_listing: ({ listing }, say) =>
    `I cannot find the listing "${listing}". Yours are in ${say.command('market stall')}, and all of them in ${say.command('market browse')}.`,
  listing_ended: ({ listing }, say) =>
    `The listing ${listing} has ended: it sold, expired or was withdrawn. ${say.command('history')} shows which.`,
  not_seller: ({ listing }, say) =>
    `The listing ${listing} is someone else's. Yours are in ${say.command('market stall')}.`,
  too_many_listings: ({ limit }, say) =>
    `You already have ${limit} listings, which is the most. Take one back with ${say.command('market withdraw')}.`,
  price_rose: ({ item, total, maxTotal }, say) =>
    `Those units of ${say.asset(item)} now cost ${say.lot({ asset: 'coins', quantity: total })} and you agreed to ${say.number(maxTotal)}, so you bought nothing.`,
};
