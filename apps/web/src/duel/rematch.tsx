import type { VNode } from 'preact';
import type { Duel } from '../api/duel';
import { Alert } from '../parts/alert';
import { useDeed } from '../parts/asking';
import { useSession } from '../session/session';
import { useTexts } from '../texts';

/** Plays the computer again, with the same deck and level. */
export function Rematch({ match, onDuel }: { readonly match: string; onDuel(duel: Duel): void }): VNode {
  const t = useTexts();
  const { client, playerPath } = useSession();
  const deed = useDeed();
  const body = { rematch: match, language: t.language };
  const start = async (): Promise<void> =>
    onDuel(await client.post<Duel>(playerPath('match/challenge-computer'), body));
  return (
    <>
      <button class="button grow" aria-disabled={deed.busy} onClick={() => deed.run(start)}>
        {t.duel.rematch}
      </button>
      <Alert problem={deed.problem} />
    </>
  );
}
