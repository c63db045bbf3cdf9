import { useRef, useState } from 'preact/hooks';
import { asProblem, newKey, Problem, type Sending } from '../api/client';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { type Deed, useDeed } from './asking';

export interface Ordering extends Deed {
  /** The server has it, and has not finished. */
  readonly pending: boolean;
  /** `seen` adds to the body what the screen showed, which the order itself may change. It is sent again as it first was. */
  post<T>(path: string, body: object, seen?: object): Promise<T>;
  delete<T>(path: string): Promise<T>;
}

/**
 * A deed for whatever spends something. It keeps an order's key while the outcome is unknown, so that pressing again after
 * a lost reply acts once. Whatever comes of an order, the game is then read afresh.
 */
export function useOrdering(): Ordering {
  const t = useTexts();
  const { client, changed } = useSession();
  const deed = useDeed();
  const [pending, setPending] = useState(false);
  const unanswered = useRef(new Map<string, { key: string; seen: object }>()).current;

  async function send<T>(order: string, seen: object, ask: (sending: Sending, seen: object) => Promise<T>): Promise<T> {
    const first = unanswered.get(order) ?? { key: newKey(), seen };
    unanswered.delete(order);
    try {
      return await ask({ key: first.key, onPending: () => setPending(true) }, first.seen);
    } catch (error) {
      const { status, code, passing } = asProblem(error);
      if (passing) unanswered.set(order, first);
      throw passing && code === 'unreachable' ? new Problem(status, 'unanswered', t.unanswered) : error;
    } finally {
      setPending(false);
      changed();
    }
  }

  return {
    ...deed,
    pending,
    post: (path, body, seen = {}) =>
      send(JSON.stringify([path, body]), seen, (sending, first) => client.post(path, { ...body, ...first }, sending)),
    delete: (path) => send(path, {}, (sending) => client.delete(path, sending)),
  };
}
