import { combat, economy, refuse } from '@fragua/contracts';
import { COLORS, type Outcome, type TypedLot } from '@fragua/gateway/chat';
import { type Amounts, isItem, itemKeyOf, type Lot, type PlayerId, quantityOf, sumGoods } from '@fragua/kernel';
import { z } from 'zod';
import { carryOut, ORDER_ARGS, readOrder } from './goods-order';
import { type Chat, chatCommand } from './texts';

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
  right: 'money',
  args: ORDER_ARGS,
  wording: (t) => t.admin.grant,
  async run(chat, given) {
    const order = await readOrder(chat, 'grant', given);
    if (order.status === 'refused') return order;
    const { lots: named, reason } = order.data;
    const lots = named.flatMap(({ asset, quantity }) => (typeof quantity === 'number' ? [{ asset, quantity }] : []));
    // There is no "all" of what is yet to be created.
    if (lots.length < named.length)
      return { ...refuse('invalid_amount', {}), view: { text: chat.t.admin.grantNeedsNumber, color: COLORS.bad } };
    return carryOut(chat, order.data, (each, player) =>
      each.answer(economy.grant, { player, ...amountsOf(lots), reason }, ({ goods }) => ({
        text: chat.t.admin.granted(chat.say.goods(goods), chat.say.player(player)),
        color: COLORS.good,
      })),
    );
  },
});

const shortfallSchema = z.object({ missing: z.tuple([z.object({ needed: z.number(), held: z.number() })]) });

/** A worn copy goes last. Each step rests on the replies before it alone, so a repeated request takes the same ones. */
async function removeLot(
  chat: Chat,
  player: PlayerId,
  { asset, quantity }: TypedLot,
  reason?: string,
): Promise<Outcome> {
  const fromHoldings = (): Promise<Outcome> =>
    chat.answer(economy.remove, { player, asset, amount: quantity, reason }, ({ goods }) => ({
      text: chat.t.admin.removed(chat.say.goods(goods), chat.say.player(player)),
      color: COLORS.good,
    }));
  if (!isItem(asset)) return fromHoldings();
  const first = quantity === 'all' ? undefined : await fromHoldings();
  if (first) {
    const [short] = (first.status === 'refused' && shortfallSchema.safeParse(first.details).data?.missing) || [];
    if (!short || quantity === 'half' || short.needed - short.held > 1) return first;
  }
  const stripped = await chat.send(combat.strip, { player, item: asset });
  if (stripped.status === 'done') return fromHoldings();
  if (stripped.status === 'pending' || stripped.code !== 'not_equipped') return stripped;
  return first ?? fromHoldings();
}

const remove = chatCommand({
  id: 'remove',
  topic: 'admin',
  admin: true,
  right: 'money',
  args: ORDER_ARGS,
  wording: (t) => t.admin.remove,
  async run(chat, given) {
    const order = await readOrder(chat, 'remove', given);
    if (order.status === 'refused') return order;
    const { lots, typed, reason } = order.data;
    const [lot, another] = lots;
    if (!lot || another || lot.asset === 'xp') {
      const refusal = refuse('invalid_argument', { command: chat.t.admin.remove.name, typed: typed.slice(0, 100) });
      return { ...refusal, view: { text: chat.t.admin.removeOneThing, color: COLORS.bad } };
    }
    return carryOut(chat, order.data, (each, player) => removeLot(each, player, lot, reason));
  },
});

export const goodsCommands = [grant, remove];
