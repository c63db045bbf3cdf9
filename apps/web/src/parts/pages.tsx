import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page, Problem, Query } from '../api/client';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { useReading } from './asking';

export interface Pages<T> {
  readonly rows?: readonly T[];
  readonly problem?: Problem;
  /** The buttons to the pages before and after, if there are any. */
  readonly turner: VNode | null;
}

export function usePages<T>(path: string, query: Query, limit: number): Pages<T> {
  const t = useTexts();
  const { client, changes } = useSession();
  const list = JSON.stringify([path, query]);
  const [walked, setWalked] = useState<{ list: string; cursors: readonly string[] }>();
  const cursors = walked?.list === list ? walked.cursors : [];
  const cursor = cursors.at(-1);
  const { data, problem } = useReading(
    () => client.get<Page<T>>(path, { ...query, cursor, limit }),
    path,
    `${list} ${cursor} ${changes}`,
  );
  const next = data?.next ?? undefined;
  const turner =
    (cursor ?? next) === undefined ? null : (
      <div class="row turner" data-repeats>
        <button
          class="button small"
          disabled={cursor === undefined}
          onClick={() => setWalked({ list, cursors: cursors.slice(0, -1) })}
        >
          {t.previous}
        </button>
        <button
          class="button small"
          disabled={next === undefined}
          onClick={() => next && next !== cursor && setWalked({ list, cursors: [...cursors, next] })}
        >
          {t.next}
        </button>
      </div>
    );
  return { rows: data?.rows, problem, turner };
}
