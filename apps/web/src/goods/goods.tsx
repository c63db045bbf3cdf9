import type { combat, economy } from '@fragua/contracts';
import type { Goods, Lot, ReplyOf } from '@fragua/kernel';
import type { ComponentChildren, VNode } from 'preact';
import { useReading } from '../parts/asking';
import { Icon } from '../parts/icon';
import { Written } from '../parts/written';
import { useMoney } from '../session/community';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import type { Label, LabelOf } from './labels';

export type Wallet = ReplyOf<typeof economy.wallet>;

export function useWallet(): Wallet | undefined {
  const { client, playerPath, changes } = useSession();
  return useReading(() => client.get<Wallet>(playerPath('wallet')), 'wallet', changes).data;
}

export function Money({ of = 'coins', amount }: { readonly of?: economy.Currency; readonly amount: number }): VNode {
  const money = useMoney();
  const emoji = money.emoji(of);
  return (
    <span class="lot money" title={money.title(of)}>
      {emoji ? <span aria-hidden="true">{emoji}</span> : <Icon name={of} />} {useTexts().number(amount)}
      <span class="hidden"> {money.word(of, amount)}</span>
    </span>
  );
}

export function Purse({ wallet }: { readonly wallet: Wallet | undefined }): VNode {
  return (
    <p class="pocket">
      <span class="hidden">{useTexts().goods.purse}: </span>
      {wallet && (
        <>
          <Money amount={wallet.coins} /> <Money of="gems" amount={wallet.gems} />
        </>
      )}
    </p>
  );
}

export function ItemIcon({ label: { icon, rarity } }: { readonly label: Label }): VNode {
  return (
    <span class={`item-icon ${rarity}`} aria-hidden="true">
      {icon ?? '◆'}
    </span>
  );
}

export function ItemName({ label }: { readonly label: Label }): VNode {
  return <Written text={label.name} item={label} />;
}

interface Shown {
  readonly labelOf: LabelOf;
  readonly children?: ComponentChildren;
}

export function Lots({ goods, labelOf, children }: Shown & { readonly goods: Goods }): VNode {
  const t = useTexts();
  const shown = ({ asset, quantity }: Lot): VNode => {
    if (asset === 'coins' || asset === 'gems') return <Money of={asset} amount={quantity} />;
    if (asset === 'xp') return <span class="lot">{t.number(quantity)} XP</span>;
    const label = labelOf(asset);
    return (
      <span class="lot">
        <span aria-hidden="true">{label.icon}</span> <ItemName label={label} />
        &nbsp;×{t.number(quantity)}
      </span>
    );
  };
  return (
    <span class="lots">
      {goods.map(shown)}
      {children}
    </span>
  );
}

export function Prize({ prize: { goods, title, role }, labelOf }: Shown & { readonly prize: combat.Prize }): VNode {
  const t = useTexts();
  return (
    <Lots goods={goods} labelOf={labelOf}>
      {title !== null && <span class="lot">🎖️ {t.goods.aTitle(title)}</span>}
      {role !== null && <span class="lot">{t.goods.aRole}</span>}
    </Lots>
  );
}

/** Puts goods into a sentence. */
export function useGoodsWords(): (goods: Goods, labelOf?: LabelOf) => string {
  const t = useTexts();
  const money = useMoney();
  return (goods, labelOf) => {
    const totals = new Map<Lot['asset'], number>();
    for (const { asset, quantity } of goods) totals.set(asset, (totals.get(asset) ?? 0) + quantity);
    const words = [...totals].map(([asset, quantity]) => {
      if (asset === 'coins' || asset === 'gems') return `${t.number(quantity)} ${money.word(asset, quantity)}`;
      return asset === 'xp' ? `${t.number(quantity)} XP` : `${labelOf?.(asset).name ?? asset} ×${t.number(quantity)}`;
    });
    return new Intl.ListFormat(t.language).format(words) || t.goods.nothing;
  };
}
