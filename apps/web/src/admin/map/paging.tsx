import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Icon } from '../../parts/icon';
import { useTexts } from '../../texts';

export interface Paging {
  /** From 0. */
  readonly page: number;
  readonly turner: VNode | null;
  of<T>(all: readonly T[]): T[];
}

/** Pages of a list that is at hand. They go round, so that no button is lost from under the focus. */
export function usePaging(total: number, size: number, name: string): Paging {
  const t = useTexts();
  const [turns, setTurns] = useState(0);
  const pages = Math.max(1, Math.ceil(total / size));
  const page = turns % pages;
  const button = (way: 'previous' | 'next', step: number): VNode => (
    <button class="icon-button" aria-label={`${t[way]}: ${name}`} onClick={() => setTurns(page + step)}>
      <Icon name={way} />
    </button>
  );
  return {
    page,
    of: (all) => all.slice(page * size, (page + 1) * size),
    turner:
      pages === 1 ? null : (
        <div class="row paging" data-repeats>
          {button('previous', pages - 1)}
          <span role="status">
            {t.map.range(t.number(page * size + 1), t.number(Math.min(total, (page + 1) * size)), t.number(total))}
          </span>
          {button('next', 1)}
        </div>
      ),
  };
}
