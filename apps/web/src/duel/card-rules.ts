import type { Card } from '../api/duel';
import { useReading } from '../parts/asking';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

const known = new Map<string, Promise<{ rules: string[] }>>();

/** What a card really does, which its description may not say. The server words the very effects that it holds. */
export function useRules({ type, effects }: Pick<Card, 'type' | 'effects'>): readonly string[] {
  const { client, guildPath, changes } = useSession();
  const query = { type, effects: effects.map((effect) => JSON.stringify(effect)) };
  const key = JSON.stringify([useTexts().language, query]);
  const read = async (): Promise<string[]> => {
    if (effects.length === 0) return [];
    const asked = known.get(key) ?? client.get<{ rules: string[] }>(guildPath('card-rules'), query);
    known.set(key, asked);
    asked.catch(() => known.delete(key));
    return (await asked).rules;
  };
  return useReading(read, key, changes).data ?? [];
}
