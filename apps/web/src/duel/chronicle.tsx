import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Duel, Step } from '../api/duel';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { joined, linesOf } from './narration';
import type { Names } from './seats';

export interface History {
  readonly steps: readonly Step[];
  /** While they do not reach back to the deal. */
  readonly readEarlier?: () => void;
}

/** A duel brings its last turns. Those before are read once, a page of them, and again if a gap opens. */
export function useHistory({ match, steps: recent }: Duel): History {
  const { client, guildPath } = useSession();
  const kept = useRef<readonly Step[]>([]);
  const [page, setPage] = useState<readonly Step[]>([]);
  const steps = useMemo(() => (kept.current = joined(joined(kept.current, recent), page)), [recent, page]);
  const first = steps[0]?.step ?? 1;
  // After a failure the button is still there.
  const readEarlier = (): void =>
    void client.get<{ steps: Step[] }>(guildPath('match/duel-log'), { match, before: first }).then(
      (reply) => setPage(reply.steps),
      () => undefined,
    );
  useEffect(() => {
    if (first > 1 && first !== page[0]?.step) readEarlier();
  }, [first]);
  return { steps, readEarlier: first > 1 ? readEarlier : undefined };
}

export function Chronicle({ steps, readEarlier, names }: History & { readonly names: Names }): VNode {
  const t = useTexts();
  const scroller = useRef<HTMLDivElement>(null);
  const fromEnd = useRef(0);
  const toEnd = (short: number): void => {
    const box = scroller.current;
    box?.scrollTo({ top: box.scrollHeight - box.clientHeight - short });
  };
  useLayoutEffect(() => toEnd(fromEnd.current), [steps[0]?.step]);
  useLayoutEffect(() => toEnd(0), [steps.at(-1)?.step]);
  // The close-up above it grows and shrinks with the unit in it.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => toEnd(fromEnd.current));
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);
  const told = useMemo(
    () =>
      steps.map((step) => (
        <div key={step.step}>
          {linesOf(step, names, t).map(({ type, text }, place) => (
            <p key={place} class={`told-${type}`}>
              {text}
            </p>
          ))}
          {step.omitted > 0 && <p>{t.duel.log.omitted(step.omitted)}</p>}
        </div>
      )),
    [steps, t, ...names],
  );
  return (
    <div
      class="chronicle card"
      ref={scroller}
      role="log"
      aria-label={t.duel.chronicle}
      tabIndex={0}
      onScroll={({ currentTarget: box }) => (fromEnd.current = box.scrollHeight - box.clientHeight - box.scrollTop)}
    >
      {readEarlier && (
        <button class="button small" onClick={readEarlier}>
          {t.duel.log.earlier}
        </button>
      )}
      {told}
    </div>
  );
}
