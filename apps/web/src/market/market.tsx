import type { VNode } from 'preact';
import { Purse, useWallet } from '../goods/goods';
import { ItemSearch } from '../goods/item-search';
import { Screen } from '../parts/screen';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { Listings } from './listings';
import { Offering } from './offering';
import { Prices } from './prices';

export function Market({ place: [part, item] }: { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const { guildPath, playerPath } = useSession();
  const wallet = useWallet();
  const current = part === 'sell' || part === 'stall' ? part : 'buy';
  return (
    <Screen
      title={t.rooms.market}
      tabs={{ room: 'market', current, names: t.market.tabs }}
      corner={<Purse wallet={wallet} />}
    >
      {current === 'sell' && <Offering />}
      {current === 'stall' && (
        <Listings title={t.market.tabs.stall} path={playerPath('listings')} empty={t.market.emptyStall} />
      )}
      {current === 'buy' && <ItemSearch room="market" />}
      {current === 'buy' &&
        (part === 'item' && item !== undefined ? (
          <div key={item} class="item-market">
            <Prices item={item} />
            <Listings
              title={t.market.cheapestFirst}
              path={guildPath('listings')}
              item={item}
              empty={t.market.noneOfIt}
            />
          </div>
        ) : (
          <Listings title={t.market.newest} path={guildPath('inventory/newest-listings')} empty={t.market.empty} />
        ))}
    </Screen>
  );
}
