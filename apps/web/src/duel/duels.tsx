import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { unless } from '../api/client';
import type { Duel } from '../api/duel';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { useTicks } from '../parts/time';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { Lobby } from './lobby';
import { Replay } from './replay';
import { Table } from './table';

/** A rival's single moves and challenges bring no notice, so they are looked for. */
const WATCH_MS = 2000;

export function Duels({ place: [part, match] }: { readonly place: readonly string[] }): VNode {
  return part === 'replay' && match ? <Replay key={match} match={match} /> : <OwnDuel />;
}

function OwnDuel(): VNode {
  const t = useTexts();
  const session = useSession();
  // The duel on the table. It stays there once it ends, until the player leaves it.
  const [shown, setShown] = useState<Duel>();
  const [left, setLeft] = useState<string>();
  const ticks = useTicks(shown?.status === 'finished' ? undefined : WATCH_MS);
  const { data, problem } = useReading(
    () => unless(['no_duel'], session.client.get<Duel>(session.playerPath('duel'))),
    'duel',
    `${session.changes} ${ticks}`,
  );

  // A look that set out before a move may come back after the move's own reply.
  const show = (duel: Duel): void =>
    setShown((current) => {
      if (current?.match === duel.match) return duel.version > current.version ? duel : current;
      return duel.match === left ? current : duel;
    });
  const current = data && (data.status === 'playing' || data.match === shown?.match) ? data : undefined;
  useEffect(() => current && show(current), [data]);

  const duel = shown ?? (current?.match === left ? undefined : current);
  const leave = (): void => {
    setLeft(duel?.match);
    setShown(undefined);
  };
  if (duel) return <Table key={duel.match} duel={duel} onDuel={show} onLeave={leave} />;
  if (data !== undefined) return <Lobby ticks={ticks} onDuel={show} />;
  return <div class="sheet">{problem ? <Alert problem={problem} onRetry={session.changed} /> : t.loading}</div>;
}
