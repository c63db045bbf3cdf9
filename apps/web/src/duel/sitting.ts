import { useEffect, useRef, useState } from 'preact/hooks';
import { watchChanges } from '../api/changes';
import { type Problem, unless } from '../api/client';
import type { Duel } from '../api/duel';
import { useReading } from '../parts/asking';
import { useSession } from '../session/session';
import { recall, remember } from '../session/stored';

export type Guidance = 'welcome' | 'lessons';

/** The duel on the table. It stays there once it ends, through a reload too, until the player leaves it. */
interface Seated {
  readonly match: string;
  readonly guidance?: Guidance;
  readonly left?: true;
}

export interface Sitting {
  /** Null for the lobby, and undefined until that is known. */
  readonly duel: Duel | null | undefined;
  readonly problem: Problem | undefined;
  readonly guidance: Guidance | undefined;
  /** Takes the reply to a command. */
  show(duel: Duel, guidance?: Guidance): void;
  guide(guidance: Guidance | undefined): void;
  leave(): void;
}

/** The player's duel, which is read again whenever the server tells of a step that is not yet on show. */
export function useSitting(): Sitting {
  const { client, playerPath, guild, user, changes, changed } = useSession();
  const shelf = `table.${guild}.${user}`;
  const [seated, setSeated] = useState(() => recall<Seated>('sessionStorage', shelf));
  const [replied, setReplied] = useState<Duel>();
  const [pushes, setPushes] = useState(0);
  const look = async (): Promise<{ duel: Duel | null; after: Duel | undefined }> => ({
    duel: await unless(['no_duel'], client.get<Duel>(playerPath('duel'))),
    after: replied,
  });
  const { data, problem } = useReading(look, 'duel', `${changes} ${pushes}`);

  // A look that set out before a command may come back after the command's own reply.
  const looked = data?.duel;
  const isAhead = looked?.match === replied?.match && (looked?.version ?? 0) > (replied?.version ?? 0);
  const latest = replied && data?.after !== replied && !isAhead ? replied : looked;
  const isSeated = latest?.match === seated?.match;
  const duel = latest && (latest.status === 'playing' || (isSeated && !seated?.left) ? latest : null);

  const known = useRef(latest);
  known.current = latest;
  useEffect(
    () =>
      watchChanges(({ match, version }) => {
        if (match !== known.current?.match || version > known.current.version) setPushes((count) => count + 1);
      }),
    [],
  );
  const sit = (next: Seated): void => {
    remember('sessionStorage', shelf, next);
    setSeated(next);
  };
  useEffect(() => {
    if (duel && !isSeated) sit({ match: duel.match });
    // Its end has moved coins and ratings.
    if (duel?.status === 'finished') changed();
  }, [duel?.match, duel?.status]);

  return {
    duel,
    problem,
    guidance: isSeated ? seated?.guidance : undefined,
    show(reply, guidance) {
      setReplied(reply);
      if (reply.match !== seated?.match || guidance) sit({ match: reply.match, guidance });
    },
    guide: (guidance) => seated && sit({ ...seated, guidance }),
    leave: () => seated && sit({ ...seated, left: true }),
  };
}
