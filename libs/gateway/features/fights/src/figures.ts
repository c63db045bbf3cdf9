import type { combat, View } from '@fragua/contracts';
import { lines } from '@fragua/gateway/chat';
import type { Named } from '@fragua/kernel';
import type { Chat } from './texts';

export type StatName = keyof Chat['t']['stats'];
export const BLOW_STATS = ['attack', 'defense', 'speed'] as const;

type Pictured = Named & { readonly image: string | null };

const isAddress = (image: string): boolean => /^https?:\/\/\S+$/i.test(image) && URL.canParse(image);

/** A mob's `image` is either an emoji, which goes before its name, or the address of a picture. */
export function mobTitle({ say }: Pick<Chat, 'say'>, { name, image }: Pictured): string {
  return image && !isAddress(image) ? `${image} ${say.template(name)}` : say.template(name);
}

export function pictureOf({ say }: Pick<Chat, 'say'>, { name, image }: Pictured): View['image'] {
  return image && isAddress(image) ? { alt: say.template(name), url: image } : undefined;
}

/** Built-in abilities have a name in each language; a mob's own keep theirs. */
export function abilityName({ t, say }: Chat, ability: string): string {
  return new Map(Object.entries(t.fights.abilities)).get(ability) ?? say.template(ability);
}

/** `Ataque +5` */
export function statChange({ t, say }: Chat, stat: StatName, amount: number): string {
  return `${t.stats[stat]} ${amount < 0 ? '−' : '+'}${say.number(Math.abs(amount))}`;
}

export function statLine({ t, say }: Chat, stats: Omit<combat.Stats, 'hp'>): string {
  return BLOW_STATS.map((stat) => `${t.stats[stat]} ${say.number(stats[stat])}`).join(' · ');
}

export function gauges({ say }: Pick<Chat, 'say'>, { hp, maxHp, mana, maxMana }: combat.Vitals): string {
  return lines(`❤️ ${say.bar(hp, maxHp)}`, `🔷 ${say.bar(mana, maxMana)}`);
}

/** Under a third of full HP, which is worth a warning. */
export function isLow({ hp, maxHp }: combat.Vitals): boolean {
  return hp < maxHp / 3;
}

export function range({ say }: Chat, { min, max }: { min: number; max: number }): string {
  return min === max ? say.number(min) : `${say.number(min)}–${say.number(max)}`;
}

export function dotted(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** As many entries as one of Discord's fields holds, and how many are left out. */
export function fitting({ t }: Chat, entries: readonly string[], separator: string, room: number = 900): string {
  let length = 0;
  const shown = entries.filter((entry, place) => (length += entry.length + separator.length) <= room || place === 0);
  const left = entries.length - shown.length;
  return [...shown, ...(left > 0 ? [t.fights.world.more(left)] : [])].join(separator);
}

export function prizeText(chat: Chat, { goods, title, role }: combat.Prize, room?: number): string {
  const { t, say } = chat;
  const parts = [title !== null && t.fights.prize.title(title), role !== null && t.fights.prize.role];
  return fitting(chat, [...parts.filter((part) => part !== false), ...goods.map((lot) => say.lot(lot))], ', ', room);
}
