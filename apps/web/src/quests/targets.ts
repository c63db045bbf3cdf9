import type { GOAL_KINDS, progress } from '@fragua/contracts';
import type { Named } from '@fragua/kernel';
import { unless } from '../api/client';
import { readLabels } from '../goods/labels';
import { useReading } from '../parts/asking';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

type Kinds = typeof GOAL_KINDS;

const TARGETS: { readonly [V in keyof Kinds]: Kinds[V]['target'] } = {
  defeat: 'mob',
  clear: 'area',
  gather: 'item',
  craft: 'item',
  smelt: 'item',
  mutate: 'item',
  buy: 'item',
  sell: 'item',
  open: 'item',
  use: 'item',
  equip: 'item',
  daily: null,
  duel_win: 'deck',
  raid: 'raid',
  earn: null,
  level: null,
};

const known = new Map<string, Promise<string | undefined>>();

/** The name of what a goal is about. What names no mob is a tag. */
export function useTargetName({ do: verb, target }: progress.GoalProgress): string | undefined {
  const t = useTexts();
  const session = useSession();
  const kind = TARGETS[verb];
  const id = `${session.guild} ${kind} ${target}`;
  const look = async (name: string): Promise<string | undefined> => {
    if (kind === 'item') return (await readLabels(session, [name]))(name).name;
    const path = session.guildPath(`${kind === 'deck' ? 'match' : 'combat'}/get-${kind}`);
    const found = await unless([`unknown_${kind}`, 'ambiguous'], session.client.get<Named>(path, { name }));
    return kind === 'mob' && found?.key.toLowerCase() !== name.toLowerCase() ? undefined : (found?.name ?? name);
  };
  const { data } = useReading(async () => {
    if (target === null || kind === null) return undefined;
    const asked = known.get(id) ?? look(target);
    known.set(id, asked);
    asked.catch(() => known.delete(id));
    return { name: await asked };
  }, id);
  if (target === null || kind === null) return undefined;
  return data ? (data.name ?? t.quests.tagged(target)) : '…';
}
