import type { economy } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BagRows, type Held } from '../goods/bag-rows';
import { AmountField, Dealing, useItem, useTyped } from '../goods/dealing';
import { Lots, Money, useGoodsWords } from '../goods/goods';
import { useReading } from '../parts/asking';
import { type Order, Outcome, useOrder } from '../parts/screen';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

/** What the shop pays for one unit of this value. */
function paidFor(value: number, percent: number): number {
  return Math.floor((value * percent) / 100);
}

export function Selling(): VNode {
  const t = useTexts();
  const { client, guildPath, changes } = useSession();
  const order = useOrder();
  const [held, setHeld] = useState<Held>();
  const percent = useReading(
    () => client.get<ReplyOf<typeof economy.settings.get>>(guildPath('economy/settings')),
    'settings',
    changes,
  ).data?.sellPercent;
  return (
    <>
      {percent !== undefined && <p class="soft">{t.shop.rate(t.number(percent))}</p>}
      <BagRows
        verb={t.goods.sell}
        priceOf={({ value }) => percent !== undefined && value > 0 && <Money amount={paidFor(value, percent)} />}
        onPick={setHeld}
      />
      {held && percent !== undefined ? (
        <Sale {...held} percent={percent} order={order} onClose={() => setHeld(undefined)} />
      ) : (
        <Outcome of={order} />
      )}
    </>
  );
}

function Sale({
  label,
  holding,
  percent,
  order,
  onClose,
}: Held & { percent: number; order: Order; onClose(): void }): VNode {
  const t = useTexts();
  const words = useGoodsWords();
  const { playerPath } = useSession();
  const typed = useTyped('1', holding.quantity);
  const { amount } = typed;
  const item = useItem(label.key);
  const value = item?.value;
  const proceeds = (['coins', 'gems'] as const)
    .map((asset) => ({ asset, quantity: paidFor(value?.[asset] ?? 0, percent) * (amount ?? 0) }))
    .filter(({ quantity }) => quantity > 0);
  const sell = async (): Promise<string> => {
    const body = { item: label.key, quantity: amount };
    const { sold, received } = await order.post<ReplyOf<typeof economy.sell>>(playerPath('economy/sell'), body);
    return t.goods.sold(
      words(sold, () => label),
      words(received),
    );
  };
  const isWorthless = value && amount !== undefined && proceeds.length === 0;
  return (
    <Dealing
      label={label}
      item={item}
      order={order}
      verb={t.goods.sell}
      sums={[[t.goods.youGet, proceeds.length > 0 ? <Lots goods={proceeds} labelOf={() => label} /> : undefined]]}
      act={proceeds.length > 0 ? sell : undefined}
      onClose={onClose}
    >
      <AmountField label={t.goods.quantity} typed={typed} hasAll />
      {isWorthless && <p class="soft">{t.shop.worthless}</p>}
      {(holding.copies?.length ?? 0) > 1 && <p class="soft">{t.goods.wornFirst}</p>}
    </Dealing>
  );
}
