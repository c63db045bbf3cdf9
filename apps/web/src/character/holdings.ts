import type { Page } from '../api/client';
import { plain } from '../chat/marks';
import type { Session } from '../session/session';

export const SLOTS = ['weapon', 'armor', 'accessory'] as const;
/** So many keys of the longest kind still fit in one address. */
const KEYS_PER_ASK = 50;

interface Worn {
  readonly item: string;
  readonly durability: number | null;
  readonly maxDurability: number | null;
}

type Figure =
  'level' | 'xp' | 'levelXp' | 'nextLevelXp' | 'hp' | 'maxHp' | 'mana' | 'maxMana' | 'attack' | 'defense' | 'speed';

export interface Profile extends Readonly<Record<Figure, number>> {
  /** In duels; null while their service is down. */
  readonly rating: number | null;
  readonly equipment: Partial<Record<(typeof SLOTS)[number], Worn>>;
  readonly fight: { readonly mob: { readonly name: string; readonly hp: number; readonly maxHp: number } } | null;
}

export interface Bag extends Page<{ readonly item: string; readonly quantity: number }> {
  readonly slotsUsed: number;
  readonly slots: number;
}

export interface Job {
  readonly job: number;
  readonly product: string;
  readonly quantity: number;
  readonly startedAt: number;
  readonly endsAt: number;
}

export interface Label {
  readonly key: string;
  readonly name: string;
  readonly icon: string | null;
  readonly type: string;
  readonly rarity: string;
}

/** Each part has its own service, and is missing while that one is down. */
export interface Holdings {
  readonly profile?: Profile;
  readonly wallet?: { readonly coins: number; readonly gems: number };
  readonly bag?: Bag;
  readonly jobs?: readonly Job[];
  readonly failure?: unknown;
  labelOf(item: string): Label;
}

export async function readLabels(session: Session, items: readonly string[]): Promise<Holdings['labelOf']> {
  const keyOf = (item: string): string => item.replace(/^item:/, '');
  const keys = [...new Set(items.map(keyOf))];
  const labels = new Map<string, Label>();
  for (let start = 0; start < keys.length; start += KEYS_PER_ASK) {
    const query = { keys: keys.slice(start, start + KEYS_PER_ASK) };
    const found = await session.client.get<{ items: Label[] }>(session.guildPath('inventory/labels'), query);
    // A custom emoji cannot be shown, and its name would not fit where an icon goes.
    for (const label of found.items)
      labels.set(label.key, {
        ...label,
        name: plain(label.name),
        icon: label.icon?.startsWith('<') ? null : label.icon,
      });
  }
  return (item) => labels.get(keyOf(item)) ?? { key: keyOf(item), name: keyOf(item), icon: null, type: '', rarity: '' };
}

async function readBag(session: Session, user: string): Promise<Bag> {
  const path = session.playerPath('inventory/bag', user);
  const bag = await session.client.get<Bag>(path, { limit: 500 });
  return bag.next === null ? bag : { ...bag, rows: await session.client.all(path) };
}

export async function readHoldings(session: Session, user: string): Promise<Holdings> {
  const { client } = session;
  let failure: unknown;
  const missing = (error: unknown): undefined => void (failure = error);
  const [profile, wallet, bag, jobs] = await Promise.all([
    client.get<Profile>(session.playerPath('profile', user)).catch(missing),
    client.get<Holdings['wallet']>(session.playerPath('wallet', user)).catch(missing),
    readBag(session, user).catch(missing),
    client.all<Job>(session.playerPath('crafting/jobs', user)).catch(missing),
  ]);
  const held = [...Object.values(profile?.equipment ?? {}), ...(bag?.rows ?? [])].map(({ item }) => item);
  const items = [...held, ...(jobs ?? []).map(({ product }) => product)];
  const labelOf = (await readLabels(session, items).catch(missing)) ?? (await readLabels(session, []));
  return { profile, wallet, bag, jobs, failure, labelOf };
}
