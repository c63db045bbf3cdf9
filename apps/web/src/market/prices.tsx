import type { inventory } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { VNode } from 'preact';
import { ItemFacts, useItem } from '../goods/dealing';
import { ItemName, Money } from '../goods/goods';
import { type Labelled, labelled } from '../goods/labels';
import { type Reading, useReading } from '../parts/asking';
import { State } from '../parts/screen';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

const SHOWN_SALES = 5;

type PriceList = ReplyOf<typeof inventory.marketPrices>;

export function usePrices(item: string): Reading<Labelled<PriceList>> {
  const session = useSession();
  const read = async (): Promise<Labelled<PriceList>> =>
    labelled(session, await session.client.get<PriceList>(session.guildPath('inventory/market-prices'), { item }));
  return useReading(read, item, session.changes);
}

export function Prices({ item }: { readonly item: string }): VNode {
  const t = useTexts();
  const prices = usePrices(item);
  const described = useItem(item);
  if (!prices.data) return <State of={prices} />;
  const { sales, usual, labelOf } = prices.data;
  const label = labelOf(prices.data.item);
  const paid = sales.map(({ price }) => price);
  const figures = [
    [t.market.lowest, Math.min(...paid)],
    [t.market.usual, usual],
    [t.market.highest, Math.max(...paid)],
  ] as const;
  return (
    <section class="card stack" aria-label={t.market.prices}>
      <h2>
        <ItemName label={label} />
      </h2>
      <ItemFacts label={label} item={described} />
      <h3>{t.market.prices}</h3>
      {sales.length === 0 ? (
        <p class="soft">{t.market.noSales}</p>
      ) : (
        <>
          <dl class="stats">
            {figures.map(([name, amount]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{amount === null ? '—' : <Money amount={amount} />}</dd>
              </div>
            ))}
          </dl>
          {sales.length > 1 && <Bars sales={sales.toReversed()} />}
          <dl class="sums plain">
            {sales.slice(0, SHOWN_SALES).map(({ at, quantity, price, wear }) => (
              <div>
                <dt>
                  {t.date(at)} · ×{t.number(quantity)} {wear ? `· ${t.market.worn}` : ''}
                </dt>
                <dd>
                  <Money amount={price} />
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </section>
  );
}

/** A bar for each sale, from zero, the oldest first. */
function Bars({ sales }: { readonly sales: readonly inventory.PastSale[] }): VNode {
  const t = useTexts();
  const highest = Math.max(...sales.map(({ price }) => price));
  return (
    <div
      class="price-bars"
      role="img"
      aria-label={t.market.chart(sales.map(({ price }) => t.number(price)).join('; '))}
    >
      {sales.map(({ at, price, wear }) => (
        <span
          class={wear ? 'worn' : ''}
          style={{ '--share': String(price / highest) }}
          title={`${t.number(price)} · ${t.date(at)}`}
        />
      ))}
    </div>
  );
}
