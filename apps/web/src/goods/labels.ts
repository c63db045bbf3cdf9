import type { inventory } from '@fragua/contracts';
import type { ReplyOf } from '@fragua/kernel';
import type { Page, Query } from '../api/client';
import { plain } from '../chat/marks';
import type { Reading } from '../parts/asking';
import { type Pages, usePaged } from '../parts/pages';
import { type Session, useSession } from '../session/session';

/** So many keys of the longest kind still fit in one address. */
const KEYS_PER_ASK = 50;

export type Label = inventory.ItemLabel;
/** Takes an item's key, or its asset. */
export type LabelOf = (item: string) => Label;
export type Labelled<T> = T & { readonly labelOf: LabelOf };

export function keyOf(item: string): string {
  return item.replace(/^item:/, '');
}

function unknown(key: string): Label {
  return { key, name: key, icon: null, type: 'material', rarity: 'common', value: 0, retired: false, held: 0 };
}

/** `held` is what the player at the keyboard holds. */
export async function readLabels(session: Session, items: readonly string[]): Promise<LabelOf> {
  const keys = [...new Set(items.map(keyOf))];
  const labels = new Map<string, Label>();
  for (let start = 0; start < keys.length; start += KEYS_PER_ASK) {
    const query = { keys: keys.slice(start, start + KEYS_PER_ASK), player: session.user ?? undefined };
    const found = await session.client.get<ReplyOf<typeof inventory.labels>>(
      session.guildPath('inventory/labels'),
      query,
    );
    for (const { name, icon, ...label } of found.items)
      labels.set(label.key, {
        ...label,
        name: label.twin ? `${plain(name)} (${label.key})` : plain(name),
        // A custom emoji cannot be shown, and its name would not fit where an icon goes.
        icon: icon?.startsWith('<') ? null : icon,
      });
  }
  return (item) => labels.get(keyOf(item)) ?? unknown(keyOf(item));
}

function itemsIn(data: unknown): string[] {
  if (typeof data === 'string') return /^item:.{1,200}$/.test(data) ? [data] : [];
  return typeof data === 'object' && data !== null ? Object.values(data).flatMap(itemsIn) : [];
}

/** A reply, with the labels of every item asset in it. */
export async function labelled<T extends object>(session: Session, data: T): Promise<Labelled<T>> {
  return { ...data, labelOf: await readLabels(session, itemsIn(data)) };
}

export function useLabelledPages<P extends Page<unknown>>(
  path: string,
  query: Query,
  limit: number,
  version?: unknown,
): Reading<Labelled<P>> & Pick<Pages<unknown>, 'turner'> {
  const session = useSession();
  return usePaged(path, query, limit, (page: P) => labelled(session, page), version);
}
