import { judgesOneTry } from '@fragua/gateway/core';
import type { Refusal } from '@fragua/kernel';

export const MAX_PLAYERS = 25;

/** One after another, so that a limit is met at the same player each time. */
export async function forEach<P, R>(players: readonly P[], act: (player: P) => Promise<R>): Promise<R[]> {
  const replies: R[] = [];
  for (const player of players) replies.push(await act(player));
  return replies;
}

/** Whether some player's part has no verdict yet. Repeating the request finishes it, and repeats nobody's. */
export function isUnfinished(replies: readonly (Refusal | { status: 'done' | 'pending' })[]): boolean {
  return replies.some(
    (reply) =>
      reply.status === 'pending' ||
      (reply.status === 'refused' && judgesOneTry(reply) && reply.code !== 'idempotency_conflict'),
  );
}
