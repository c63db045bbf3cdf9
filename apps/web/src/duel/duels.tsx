import type { VNode } from 'preact';
import { Alert } from '../parts/alert';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { Lobby } from './lobby';
import { Replay } from './replay';
import { useSitting } from './sitting';
import { Table } from './table';

export function Duels({ place: [part, match] }: { readonly place: readonly string[] }): VNode {
  return part === 'replay' && match ? <Replay key={match} match={match} /> : <OwnDuel />;
}

function OwnDuel(): VNode {
  const t = useTexts();
  const session = useSession();
  const { duel, problem, guidance, show, guide, leave } = useSitting();
  if (duel)
    return <Table key={duel.match} duel={duel} guidance={guidance} onGuidance={guide} onDuel={show} onLeave={leave} />;
  if (duel === null) return <Lobby onDuel={show} />;
  return <div class="sheet">{problem ? <Alert problem={problem} onRetry={session.changed} /> : t.loading}</div>;
}
