import type { inventory } from '@fragua/contracts';
import { type Goods, secondsUntil } from '@fragua/kernel';
import type { Chat } from './texts';

const SHOWN_WEARS = 3;

export function coins({ say }: Chat, quantity: number): string {
  return say.lot({ asset: 'coins', quantity });
}

/** Durability left, as the bag prints it. */
export function condition({ t, say }: Chat, wear: number = 0, maxDurability?: number): string {
  if (maxDurability === undefined) return t.market.wear(say.number(wear));
  return `${say.number(Math.max(0, maxDurability - wear))}/${say.number(maxDurability)}`;
}

/** Copies of one item, with their durability if it has any. */
export function copiesText(chat: Chat, copies: Goods, maxDurability?: number): string {
  const goods = chat.say.goods(copies);
  if (maxDurability === undefined && copies.every(({ wear }) => !wear)) return goods;
  const wears = copies.slice(0, SHOWN_WEARS).map(({ wear }) => condition(chat, wear, maxDurability));
  return `${goods} (${wears.join(', ')}${copies.length > SHOWN_WEARS ? ', …' : ''})`;
}

export function offerText(chat: Chat, { copies, maxDurability, price }: inventory.Listing): string {
  return `${copiesText(chat, copies, maxDurability)} · ${chat.t.market.each(coins(chat, price))}`;
}

export function timeLeft(chat: Chat, { expiresAt }: inventory.Listing): string {
  return chat.say.duration(secondsUntil(expiresAt, chat.gateway.clock.now()));
}
