import { allowanceOf, inventory, refuse, shareOf, whyLocked } from '@fragua/contracts';
import { done, type ExchangeKind, handle, itemAsset, type PlayerId } from '@fragua/kernel';
import { charged } from './allowance';
import { findHeld } from './items';
import { whyNoRoom } from './space';

/** What arrives is the very copies that left, with their wear. Both bags are here, so it closes in one transaction. */
export const gift: ExchangeKind<{ from: PlayerId; to: PlayerId }> = {
  name: 'gift',
  decide(work, { id, terms: { from, to }, taken }) {
    const goods = taken(from);
    work.announce(inventory.giftGiven, { exchange: id, from, to, goods });
    return Promise.resolve(done({ gives: [{ player: to, goods }], result: { goods } }));
  },
};

export const give = handle(inventory.give, async (work, { to, item: name, quantity: amount }) => {
  const from = work.player;
  if (to === from) return refuse('invalid_target', { reason: 'self' });
  const locked = await whyLocked(work, from);
  if (locked) return locked;
  const found = await findHeld(work, from, name);
  if (found.status === 'refused') return found;
  const asset = itemAsset(found.data.item.key);
  if (found.data.item.type === 'key_item') return refuse('key_item', { item: asset });
  const share = shareOf(from, asset, amount, found.data.held);
  if (share.status === 'refused') return share;

  const goods = [{ asset, quantity: share.data }];
  const full = await whyNoRoom(work, to, goods, []);
  return (
    full ??
    done({
      exchange: work.open(gift, {
        takes: await charged(work, from, goods, await allowanceOf(work)),
        gives: [{ player: to, goods }],
        terms: { from, to },
      }),
      to,
      goods,
    })
  );
});
