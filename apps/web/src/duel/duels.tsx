import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Alert } from '../parts/alert';
import { useShowing } from '../session/news';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { Lobby } from './lobby';
import { Replay } from './replay';
import { useSitting } from './sitting';
import { Table } from './table';

export function Duels({ place: [part, match] }: { readonly place: readonly string[] }): VNode {
  return part === 'replay' && match ? <Replay key={match} match={match} /> : <OwnDuel toLobby={part === 'lobby'} />;
}

/** `toLobby` leaves a finished duel, whose verdict would hide a new challenge. */
function OwnDuel({ toLobby }: { readonly toLobby: boolean }): VNode {
  const t = useTexts();
  const session = useSession();
  const { duel, problem, guidance, show, guide, leave } = useSitting();
  useShowing('turn_started', 'match_ended', 'challenge_closed');
  useEffect(() => {
    if (!toLobby || duel === undefined) return;
    if (duel?.status === 'finished') leave();
    location.replace(hrefOf('duel'));
  }, [toLobby, duel]);
  if (duel)
    return <Table key={duel.match} duel={duel} guidance={guidance} onGuidance={guide} onDuel={show} onLeave={leave} />;
  if (duel === null) return <Lobby onDuel={show} />;
  return <div class="sheet">{problem ? <Alert problem={problem} onRetry={session.changed} /> : t.loading}</div>;
}
