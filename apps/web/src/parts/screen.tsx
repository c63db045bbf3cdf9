import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Problem } from '../api/client';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { Alert } from './alert';
import { type Ordering, useOrdering } from './ordering';

const TOLD_MS = 6000;

interface Props {
  readonly title: string;
  /** Each has its own address within the room. */
  readonly tabs?: { readonly room: string; readonly current: string; readonly names: Readonly<Record<string, string>> };
  /** What stands beside the title. */
  readonly corner?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Screen({ title, tabs, corner, children }: Props): VNode {
  return (
    <div class="screen stack">
      <div class="screen-head">
        <h2 class="title">{title}</h2>
        {tabs && (
          <nav class="tabs" aria-label={title}>
            {Object.entries(tabs.names).map(([tab, name]) => (
              <a key={tab} href={hrefOf(tabs.room, tab)} aria-current={tab === tabs.current ? 'page' : undefined}>
                {name}
              </a>
            ))}
          </nav>
        )}
        {corner}
      </div>
      {children}
    </div>
  );
}

interface StateProps {
  readonly of: { readonly data?: unknown; readonly problem?: Problem };
  /** What to say when it has been read and holds nothing. */
  readonly empty?: string | false;
}

/** Says that a reading has failed, is still to come, or is empty. */
export function State({ of: { data, problem }, empty }: StateProps): VNode | null {
  const t = useTexts();
  const { changed } = useSession();
  if (problem) return <Alert problem={problem} onRetry={changed} />;
  const text = data === undefined ? t.loading : empty;
  return text ? <p class="nothing soft">{text}</p> : null;
}

export interface Order extends Ordering {
  readonly told?: string;
  /** One at a time. `act` gives the sentence that says what came of it; whatever does, the game is then read afresh. */
  run(act: () => Promise<string>): void;
}

export function useOrder(): Order {
  const { changed } = useSession();
  const ordering = useOrdering();
  const { busy, problem, run } = ordering;
  const [told, setTold] = useState<string>();
  const [faded, setFaded] = useState(false);
  useEffect(() => {
    setFaded(false);
    // What may or may not have been done stays in sight.
    const timer =
      busy || problem?.code === 'unanswered'
        ? undefined
        : setTimeout(() => setFaded(true), problem ? 2 * TOLD_MS : TOLD_MS);
    return () => clearTimeout(timer);
  }, [busy, problem, told]);
  return {
    ...ordering,
    problem: faded ? undefined : problem,
    told: faded ? undefined : told,
    run: (act) =>
      run(async () => {
        setTold(undefined);
        setTold(await act().finally(changed));
      }),
  };
}

/** It floats, so that it is in sight wherever the button was, and moves nothing. */
export function Outcome({ of: { problem, told } }: { readonly of: Pick<Order, 'problem' | 'told'> }): VNode {
  return (
    <div class="outcome" role="status">
      {told && <p class="done">{told}</p>}
      <Alert problem={problem} />
    </div>
  );
}
