import type { ChatReply } from '../api/chat';
import type { Card } from '../api/duel';
import { useReading } from '../parts/asking';
import { type Session, useSession } from '../session/session';

const BULLET = '• ';

const known = new Map<string, Promise<string[]>>();

/** The server words a card's effects, in the `card` command. It finds cards by name, so it may find a namesake. */
async function askRules({ client, user, guildPath }: Session, card: Card): Promise<string[]> {
  const message = { user, text: `card ${card.name}` };
  const { status, data, view } = await client.post<ChatReply<{ card: Card }>>(guildPath('chat'), message);
  if (status !== 'done' || JSON.stringify(data.card.effects) !== JSON.stringify(card.effects)) return [];
  return (view.text ?? '').split('\n').flatMap((line) => (line.startsWith(BULLET) ? line.slice(BULLET.length) : []));
}

/** What a card really does, which its description may not say. */
export function useRules(card: Card): readonly string[] {
  const session = useSession();
  const key = JSON.stringify([session.guild, card.name, card.effects]);
  const { data = [] } = useReading(async () => {
    if (card.effects.length === 0) return [];
    const asked = known.get(key) ?? askRules(session, card);
    known.set(key, asked);
    asked.catch(() => known.delete(key));
    return asked;
  }, key);
  return data;
}
