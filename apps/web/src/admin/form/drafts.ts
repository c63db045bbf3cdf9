import { useState } from 'preact/hooks';
import { useSession } from '../../session/session';
import { recall, remember } from '../../session/stored';

export interface Kept<T> {
  readonly draft: T | undefined;
  /** Whether it is still the one that an earlier visit left. */
  readonly isRestored: boolean;
  keep(draft: T | undefined): void;
}

/** Unsaved work. It lies in the browser by guild, and not by tab or token, so it outlasts a link that expires. */
export function useDraft<T>(name: string): Kept<T> {
  const shelf = `draft.${useSession().guild}.${name}`;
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
