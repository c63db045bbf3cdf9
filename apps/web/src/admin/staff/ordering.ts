import { useRef, useState } from 'preact/hooks';
import { asProblem, newKey } from '../../api/client';
import { type Deed, useDeed } from '../../parts/asking';
import { useSession } from '../../session/session';

export interface Ordering extends Deed {
  /** The server has it, and has not finished. */
  readonly pending: boolean;
  post<T>(path: string, body: object): Promise<T>;
}

/** A deed that keeps its key while its outcome is unknown, so that pressing again after a lost reply acts once. */
export function useOrdering(): Ordering {
  const { client, changed } = useSession();
  const deed = useDeed();
  const [pending, setPending] = useState(false);
  const unanswered = useRef(new Map<string, string>()).current;
  return {
    ...deed,
    pending,
    async post<T>(path: string, body: object): Promise<T> {
      const order = JSON.stringify([path, body]);
      const key = unanswered.get(order) ?? newKey();
      unanswered.set(order, key);
      try {
        const reply = await client.post<T>(path, body, { key, onPending: () => setPending(true) });
        unanswered.delete(order);
        return reply;
      } catch (error) {
        if (!asProblem(error).passing) unanswered.delete(order);
        throw error;
      } finally {
        setPending(false);
        changed();
      }
    },
  };
}
