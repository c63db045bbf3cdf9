import type { VNode } from 'preact';
import type { ComputerLevel, Duel } from '../api/duel';
import { Alert } from '../parts/alert';
import type { Deed } from '../parts/asking';
import { useOrdering } from '../parts/ordering';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

type Terms = { readonly deck?: string; readonly level: ComputerLevel } | { readonly rematch: string };

interface ComputerDuel extends Omit<Deed, 'run'> {
  start(terms: Terms): void;
}

export function useComputerDuel(onDuel: (duel: Duel) => void): ComputerDuel {
  const { language } = useTexts();
  const path = useSession().playerPath('match/challenge-computer');
  const { busy, problem, run, post } = useOrdering();
  return { busy, problem, start: (terms) => run(async () => onDuel(await post(path, { ...terms, language }))) };
}

/** Plays the computer again, with the same deck and level. */
export function Rematch({ match, onDuel }: { readonly match: string; onDuel(duel: Duel): void }): VNode {
  const t = useTexts();
  const { start, busy, problem } = useComputerDuel(onDuel);
  return (
    <>
      <button class="button grow" aria-disabled={busy} onClick={() => start({ rematch: match })}>
        {t.duel.rematch}
      </button>
      <Alert problem={problem} />
    </>
  );
}
