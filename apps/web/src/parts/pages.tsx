import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Page, Problem, Query } from '../api/client';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { type Reading, useReading } from './asking';

export interface Pages<T> {
  readonly rows?: readonly T[];
  readonly problem?: Problem;
  /** The buttons to the pages before and after, if there are any. */
  readonly turner: VNode | null;
}

export function usePages<T>(path: string, query: Query, limit: number): Pages<T> {
  const { data, problem, turner } = usePaged(path, query, limit, (page: Page<T>) => Promise.resolve(page));
  return { rows: data?.rows, problem, turner };
}

/** The same for a page that takes more reading before it can be shown. A new `version` reads it again. */
export function usePaged<P, D extends Page<unknown>>(
  path: string,
  query: Query,
  limit: number,
  complete: (page: P) => Promise<D>,
  version: unknown = 0,
): Reading<D> & Pick<Pages<unknown>, 'turner'> {
  const t = useTexts();
  const { client, changes } = useSession();
  const list = JSON.stringify([path, query]);
  const [walked, setWalked] = useState<{ list: string; cursors: readonly string[] }>();
  // A list to which one comes back, as by clearing a filter, starts at its first page.
  if (walked && walked.list !== list) setWalked(undefined);
  const cursors = walked?.list === list ? walked.cursors : [];
  const cursor = cursors.at(-1);
  const { data, problem } = useReading(
    () => client.get<P>(path, { ...query, cursor, limit }).then(complete),
    path,
    `${list} ${cursor} ${changes} ${t.language} ${String(version)}`,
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
  return { data, problem, turner };
}
