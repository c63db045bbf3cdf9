import type { Page } from '../api/client';
import { type LabelOf, readLabels } from '../goods/labels';
import type { Session } from '../session/session';

export const SLOTS = ['weapon', 'armor', 'accessory'] as const;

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

/** Each part has its own service, and is missing until that one has answered. */
export interface Holdings {
  readonly profile?: Profile;
  readonly wallet?: { readonly coins: number; readonly gems: number };
  readonly bag?: Bag;
  readonly jobs?: readonly Job[];
  readonly failure?: unknown;
  readonly labelOf: LabelOf;
}

async function readBag(session: Session, user: string): Promise<Bag> {
  const path = session.playerPath('inventory/bag', user);
  const bag = await session.client.get<Bag>(path, { limit: 500 });
  return bag.next === null ? bag : { ...bag, rows: await session.client.all(path) };
}

/** What cannot be read now is taken from the `last` reading. */
export async function readHoldings(session: Session, user: string, last?: Holdings): Promise<Holdings> {
  const { client } = session;
  let failure: unknown;
  const missing = (error: unknown): undefined => void (failure = error);
  const [profile = last?.profile, wallet = last?.wallet, bag = last?.bag, jobs = last?.jobs] = await Promise.all([
    client.get<Profile>(session.playerPath('profile', user)).catch(missing),
    client.get<Holdings['wallet']>(session.playerPath('wallet', user)).catch(missing),
    readBag(session, user).catch(missing),
    client.all<Job>(session.playerPath('crafting/jobs', user)).catch(missing),
  ]);
  const held = [...Object.values(profile?.equipment ?? {}), ...(bag?.rows ?? [])].map(({ item }) => item);
  const items = [...held, ...(jobs ?? []).map(({ product }) => product)];
  const labelOf = (await readLabels(session, items).catch(missing)) ?? last?.labelOf ?? (await readLabels(session, []));
  return { profile, wallet, bag, jobs, failure, labelOf };
}
