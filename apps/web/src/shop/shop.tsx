import type { VNode } from 'preact';
import { Purse, useWallet } from '../goods/goods';
import { Screen } from '../parts/screen';
import { useTexts } from '../texts';
import { Offers } from './offers';
import { Selling } from './selling';

export function Shop({ place: [part, item] }: { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const wallet = useWallet();
  const current = part === 'sell' ? 'sell' : 'buy';
  return (
    <Screen
      title={t.rooms.shop}
      tabs={{ room: 'shop', current, names: t.shop.tabs }}
      corner={<Purse wallet={wallet} />}
    >
      {current === 'sell' ? <Selling /> : <Offers item={part === 'item' ? item : undefined} wallet={wallet} />}
    </Screen>
  );
}
