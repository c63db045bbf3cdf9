import { economy, refuse } from '@fragua/contracts';
import { arg, COLORS, readGoods } from '@fragua/gateway/chat';
import { type Amounts, isItem, itemKeyOf, type Lot, quantityOf, sumGoods } from '@fragua/kernel';
import { chatCommand } from './texts';

function amountsOf(lots: Lot[]): Amounts {
  const items = sumGoods(lots).flatMap(({ asset, quantity }) =>
    isItem(asset) ? [[itemKeyOf(asset), quantity] as const] : [],
  );
  return {
    coins: quantityOf(lots, 'coins'),
    gems: quantityOf(lots, 'gems'),
    xp: quantityOf(lots, 'xp'),
    items: Object.fromEntries(items),
  };
}

const grant = chatCommand({
  id: 'grant',
  topic: 'admin',
  admin: true,
  args: { player: arg.player, goods: arg.text },
  wording: (t) => t.admin.grant,
  async run(chat, { player, goods: typed }) {
    const named = await readGoods(chat, typed);
    if (named.status === 'refused') return named;
    const lots = named.data.flatMap(({ asset, quantity }) =>
      typeof quantity === 'number' ? [{ asset, quantity }] : [],
    );
    // There is no "all" of what is yet to be created.
    if (lots.length < named.data.length)
      return { ...refuse('invalid_amount', {}), view: { text: chat.t.admin.grantNeedsNumber, color: COLORS.bad } };
    return chat.answer(economy.grant, { player, ...amountsOf(lots) }, ({ goods }) => ({
      text: chat.t.admin.granted(chat.say.goods(goods), chat.say.player(player)),
      color: COLORS.good,
    }));
  },
});

const remove = chatCommand({
  id: 'remove',
  topic: 'admin',
  admin: true,
  args: { player: arg.player, goods: arg.text },
  wording: (t) => t.admin.remove,
  async run(chat, { player, goods: typed }) {
    const named = await readGoods(chat, typed);
    if (named.status === 'refused') return named;
    const [lot, another] = named.data;
    if (!lot || another || lot.asset === 'xp') {
      const refusal = refuse('invalid_argument', { command: chat.t.admin.remove.name, typed: typed.slice(0, 100) });
      return { ...refusal, view: { text: chat.t.admin.removeOneThing, color: COLORS.bad } };
    }
    return chat.answer(economy.remove, { player, asset: lot.asset, amount: lot.quantity }, ({ goods }) => ({
      text: chat.t.admin.removed(chat.say.goods(goods), chat.say.player(player)),
      color: COLORS.good,
    }));
  },
});

export const goodsCommands = [grant, remove];
