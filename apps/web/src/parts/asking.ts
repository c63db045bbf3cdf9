import { useEffect, useRef, useState } from 'preact/hooks';
import { asProblem, pause, type Problem } from '../api/client';

/** A reading skips so many of a command's first, short pauses. */
const QUICK_PAUSES = 3;

export interface Reading<T> {
  readonly data?: T;
  readonly problem?: Problem;
}

/**
 * Reads from the server. A new `subject` drops what was read; a new `version` reads again and shows the old answer
 * meanwhile. An answer that a later one has overtaken is ignored. After a passing failure it keeps the old answer, and
 * tries again by itself.
 */
export function useReading<T>(read: () => Promise<T>, subject: string, version: unknown = 0): Reading<T> {
  const [state, setState] = useState<Reading<T> & { subject?: string; turn: number }>({ turn: 0 });
  const turns = useRef(0);
  useEffect(() => {
    const turn = ++turns.current;
    const settle = (outcome: Reading<T>): void =>
      setState((last) =>
        last.turn > turn ? last : { data: last.subject === subject ? last.data : undefined, ...outcome, subject, turn },
      );
    let wanted = true;
    const ask = async (tries: number): Promise<void> => {
      try {
        settle({ data: await read() });
      } catch (error) {
        const problem = asProblem(error);
        settle({ problem });
        if (problem.passing) await pause(tries + QUICK_PAUSES);
        if (problem.passing && wanted) void ask(tries + 1);
      }
    };
    void ask(0);
    return () => void (wanted = false);
  }, [subject, version]);
  return state.subject === subject ? state : {};
}

export interface Deed {
  readonly busy: boolean;
  readonly problem?: Problem;
  /** Does nothing while the last one runs, so that a double click acts once. */
  run(act: () => Promise<unknown>): void;
}

export function useDeed(): Deed {
  const [state, setState] = useState<Omit<Deed, 'run'>>({ busy: false });
  const running = useRef(false);
  return {
    ...state,
    run(act) {
      if (running.current) return;
      running.current = true;
      setState({ busy: true });
      void act()
        .then(() => undefined, asProblem)
        .then((problem) => {
          running.current = false;
          setState({ busy: false, problem });
        });
    },
  };
}
