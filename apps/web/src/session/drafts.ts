import { useState } from 'preact/hooks';
import { useSession } from './session';
import { recall, remember } from './stored';

export interface Kept<T> {
  readonly draft: T | undefined;
  /** Whether it is still the one that an earlier visit left. */
  readonly isRestored: boolean;
  keep(draft: T | undefined): void;
}

/**
 * Unsaved work. It lies in the browser by guild, and not by tab or token, so it outlasts a link that expires. A player's own
 * is kept apart from other players', and goes when they are erased.
 */
export function useDraft<T>(name: string, owner: 'guild' | 'player' = 'guild'): Kept<T> {
  const { guild, user } = useSession();
  const shelf = owner === 'guild' ? `draft.${guild}.${name}` : `own.${name}.${guild}.${user}`;
  const [left] = useState(() => recall<T>('localStorage', shelf));
  const [draft, setDraft] = useState(left);
  return {
    draft,
    isRestored: draft !== undefined && draft === left,
    keep(changed) {
      remember('localStorage', shelf, changed);
      setDraft(changed);
    },
  };
}
