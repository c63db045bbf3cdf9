import type { inventory } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { BagRows, type Held } from '../goods/bag-rows';
import { AmountField, Dealing, MAX_AMOUNT, useItem, useTyped } from '../goods/dealing';
import { Money, useGoodsWords } from '../goods/goods';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { type Order, Outcome, useOrder } from '../parts/screen';
import { useSettled } from '../parts/time';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { usePrices } from './prices';

type Preview = ReplyOf<typeof inventory.previewListing>;

export function Offering(): VNode {
  const t = useTexts();
  const order = useOrder();
  const [held, setHeld] = useState<Held>();
  return (
    <>
      <p class="soft">{t.market.howToSell}</p>
      <BagRows verb={t.market.offer} onPick={setHeld} />
      {held ? <Terms {...held} order={order} onClose={() => setHeld(undefined)} /> : <Outcome of={order} />}
    </>
  );
}

function Terms({ label, holding, order, onClose }: Held & { readonly order: Order; onClose(): void }): VNode {
  const t = useTexts();
  const words = useGoodsWords();
  const { client, guildPath, playerPath } = useSession();
  const item = label.key;
  const { copies = [] } = holding;
  const [place, setPlace] = useState(copies.length - 1);
  const copy = copies.length > 1 ? copies[place] : undefined;
  const [quantity, price] = [useTyped('1', copy?.quantity ?? holding.quantity), useTyped('', MAX_AMOUNT)];
  const usual = usePrices(item).data?.usual;
  const cheapest = useReading(
    () => client.get<ReplyOf<typeof inventory.listings>>(guildPath('listings'), { item, limit: 1 }),
    item,
  ).data?.rows[0]?.price;

  const terms = {
    item,
    quantity: quantity.amount,
    price: price.amount,
    wear: copy && copy.maxDurability - copy.durability,
  };
  const total = quantity.amount && price.amount && quantity.amount * price.amount;
  const wanted = JSON.stringify(terms);
  const settled = useSettled(wanted) === wanted;
  const { data: preview, problem } = useReading(
    async () => (total && settled ? client.get<Preview>(playerPath('inventory/preview-listing'), terms) : undefined),
    `${wanted} ${settled}`,
  );
  const list = async (): Promise<string> => {
    const made = await order.post<inventory.Listing>(playerPath('listings'), terms);
    return t.market.listed(
      words(made.copies, () => label),
      words([{ asset: 'coins', quantity: made.price }]),
    );
  };
  return (
    <Dealing
      label={label}
      item={useItem(item)}
      order={order}
      verb={t.market.list}
      sums={[
        [t.market.usual, usual && <Money amount={usual} />],
        [t.market.cheapestNow, cheapest && <Money amount={cheapest} />],
        [t.market.fee(preview && t.number(preview.feePercent)), preview && <Money amount={preview.fee} />],
        [t.market.proceeds, preview && total && <Money amount={total - preview.fee} />],
      ]}
      act={preview && list}
      onClose={onClose}
    >
      {copy && (
        <label class="field">
          {t.market.condition}
          <select value={place} onChange={(event) => setPlace(event.currentTarget.selectedIndex)}>
            {copies.map(({ durability, maxDurability, quantity: count }, each) => (
              <option value={each}>
                {t.goods.durability(durability, maxDurability)} (×{t.number(count)})
              </option>
            ))}
          </select>
        </label>
      )}
      <AmountField label={t.goods.quantity} typed={quantity} hasAll />
      <AmountField label={t.market.unitPrice} typed={price} />
      <Alert problem={problem} />
    </Dealing>
  );
}
