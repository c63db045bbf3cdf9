import {
  allowanceOf,
  economy,
  inventory,
  isVouchedFor,
  refuse,
  shareOf,
  shortfall,
  whyLocked,
} from '@fragua/contracts';
import {
  type Amount,
  type Answer,
  type Asset,
  done,
  type ExchangeKind,
  type Goods,
  handle,
  isItem,
  itemAsset,
  itemKeysIn,
  type Listing,
  type PlayerId,
  readCatalogue,
  type Refusal,
  sumGoods,
  type Work,
} from '@fragua/kernel';
import { charged, whyOverLimit } from './allowance';
import { countOf, pick, readBag } from './bag';
import { items } from './items';
import { meant, proposals, proposedTo, TRADE_LIFE, waiting } from './proposals';
import { whyNoRoom } from './space';

const ID_LENGTH = 6;
const PARTNERS_AT_A_TIME = 200;

export const trade: ExchangeKind<inventory.Trade> = {
  name: 'trade',
  async decide(work, { id, terms, taken }) {
    const stream = await work.load(proposals, terms.to);
    // Accepted in time, it no longer lapses; but it may have been withdrawn, or accepted twice at once.
    if (!stream.state.some((each) => each.open && each.trade.trade === terms.trade)) return refuse('no_trade', {});
    stream.append({ type: 'TradeAccepted', trade: terms.trade, exchange: id });
    const gives = [
      { player: terms.to, goods: taken(terms.from) },
      { player: terms.from, goods: taken(terms.to) },
    ];
    return done({ gives });
  },
  closed(work, { id, terms, outcome }) {
    if (outcome.status === 'done') work.announce(inventory.tradeMade, { exchange: id, ...terms });
  },
};

async function walletOf(
  work: Work,
  player: PlayerId,
  goods: readonly { asset: Asset }[],
): Promise<Answer<{ coins: number; gems: number }>> {
  return goods.every(({ asset }) => isItem(asset)) ? done({ coins: 0, gems: 0 }) : work.ask(economy.wallet, { player });
}

async function whyUntradable(work: Work, goods: readonly { asset: Asset }[]): Promise<Refusal | undefined> {
  const catalogue = await readCatalogue(work, items);
  for (const key of itemKeysIn(goods.map(({ asset }) => ({ asset, quantity: 1 })))) {
    const item = catalogue.get(key)?.definition;
    if (!item) return refuse('unknown_item', { name: key, suggestions: [] });
    if (item.type === 'key_item') return refuse('key_item', { item: itemAsset(key) });
  }
  return undefined;
}

/** One side of a trade as the very goods that its player would hand over now. */
async function sideOf(
  work: Work,
  player: PlayerId,
  named: readonly { asset: Asset; quantity: Amount }[],
): Promise<Answer<Goods>> {
  const [bag, wallet] = await Promise.all([readBag(work, player), walletOf(work, player, named)]);
  if (wallet.status === 'refused') return wallet;
  const held = (asset: Asset): number =>
    asset === 'coins' || asset === 'gems' ? wallet.data[asset] : countOf(bag, asset);
  const lots: Goods = [];
  for (const { asset, quantity } of named) {
    const share = shareOf(player, asset, quantity, held(asset));
    if (share.status === 'refused') return share;
    lots.push({ asset, quantity: share.data });
  }
  const copies =
    shortfall(player, lots, held) ?? pick(player, bag, sumGoods(lots.filter(({ asset }) => isItem(asset))));
  if (copies.status === 'refused') return copies;
  return done(
    sumGoods(
      lots.filter(({ asset }) => !isItem(asset)),
      copies.data.map((lot) => ({ wear: 0, ...lot })),
    ),
  );
}

async function whyCannotReceive(
  work: Work,
  player: PlayerId,
  adding: Goods,
  removing: Goods,
): Promise<Refusal | undefined> {
  const ceiling = adding.every(({ asset }) => isItem(asset))
    ? undefined
    : await work.ask(economy.checkCeiling, { player, adding });
  return ceiling?.status === 'refused' ? ceiling : whyNoRoom(work, player, adding, removing);
}

/** Those to whom a player has made a proposal that has not lapsed. */
async function partnersOf(work: Work, player: PlayerId, most: number = Infinity): Promise<PlayerId[]> {
  const partners: PlayerId[] = [];
  for (let after: Listing['after']; ;) {
    const rows = await work.list(proposedTo, { group: player, limit: PARTNERS_AT_A_TIME, after });
    const live = rows.filter(({ rank }) => rank > work.now);
    partners.push(...live.map(({ data }) => data));
    if (live.length < PARTNERS_AT_A_TIME || partners.length >= most) return partners;
    after = live.at(-1);
  }
}

export const tradeHandlers = [
  handle(inventory.proposeTrade, async (work, { to, ...sides }) => {
    const from = work.player;
    if (to === from) return refuse('invalid_target', { reason: 'self' });
    const locked = await whyLocked(work, from);
    if (locked) return locked;
    const untradable = await whyUntradable(work, [...sides.offered, ...sides.wanted]);
    if (untradable) return untradable;
    const [offered, wanted] = await Promise.all([sideOf(work, from, sides.offered), sideOf(work, to, sides.wanted)]);
    if (offered.status === 'refused') return offered;
    if (wanted.status === 'refused') return wanted;
    const over = await whyOverLimit(work, await charged(work, from, offered.data, await allowanceOf(work)));
    if (over) return over;

    const proposed = {
      trade: work.newId().slice(0, ID_LENGTH),
      from,
      to,
      offered: offered.data,
      wanted: wanted.data,
      lapsesAt: work.now + TRADE_LIFE,
    };
    const stream = await work.load(proposals, to);
    for (const earlier of waiting(stream.state, work.now).filter((each) => each.from === from))
      work.announce(inventory.tradeCancelled, { ...earlier, why: 'replaced' });
    stream.append({ type: 'TradeProposed', trade: proposed });
    work.announce(inventory.tradeProposed, proposed);
    return done(proposed);
  }),

  handle(inventory.acceptTrade, async (work, { trade: id }) => {
    const found = meant(await work.read(proposals, work.player), id, work.now);
    if (found.status === 'refused') return found;
    const { from, to, offered, wanted } = found.data;
    if (!isVouchedFor(work, from)) return refuse('no_trade', {});
    const obstacle =
      (await whyLocked(work, to, from)) ??
      (await whyUntradable(work, [...offered, ...wanted])) ??
      (await whyCannotReceive(work, to, offered, wanted)) ??
      (await whyCannotReceive(work, from, wanted, offered));
    if (obstacle) return obstacle;
    const today = await allowanceOf(work);
    const takes = [...(await charged(work, from, offered, today)), ...(await charged(work, to, wanted, today))];
    return done({ ...found.data, exchange: work.open(trade, { takes, terms: found.data }) });
  }),

  handle(inventory.declineTrade, async (work, { trade: id, to = work.player }) => {
    const stream = await work.load(proposals, to);
    const own = to === work.player;
    const visible = stream.state.filter((each) => each.open && (own || each.trade.from === work.player));
    const found = meant(visible, id, work.now);
    if (found.status === 'refused') return found;
    stream.append({ type: own ? 'TradeDeclined' : 'TradeWithdrawn', trade: found.data.trade });
    work.announce(inventory.tradeCancelled, { ...found.data, why: own ? 'declined' : 'withdrawn' });
    return found;
  }),

  handle(inventory.withdrawTrades, async (work, { player }) => {
    const receivers = [player, ...(await partnersOf(work, player))];
    let withdrawn = 0;
    for (const stream of await Promise.all(receivers.map((to) => work.load(proposals, to)))) {
      const theirs = stream.state.filter(({ open, trade: { from, to } }) => open && [from, to].includes(player));
      for (const each of theirs) {
        stream.append({ type: 'TradeWithdrawn', trade: each.trade.trade, why: 'blocked' });
        if (work.now < each.trade.lapsesAt) work.announce(inventory.tradeCancelled, { ...each.trade, why: 'removed' });
      }
      withdrawn += theirs.length;
    }
    return done({ withdrawn });
  }),

  handle(inventory.trades, async (work) => {
    const { player, now } = work;
    const waitingFor = async (to: PlayerId): Promise<inventory.Trade[]> => waiting(await work.read(proposals, to), now);
    const others = await Promise.all((await partnersOf(work, player, PARTNERS_AT_A_TIME)).map(waitingFor));
    return done({ trades: await waitingFor(player), sent: others.flat().filter(({ from }) => from === player) });
  }),
];
