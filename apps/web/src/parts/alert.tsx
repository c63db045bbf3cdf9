import type { VNode } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Problem } from '../api/client';
import { NewsContext } from '../session/news';
import { useTexts } from '../texts';

interface Props {
  readonly problem: Pick<Problem, 'code' | 'message'> | undefined;
  onRetry?(): void;
}

export function Alert({ problem, onRetry }: Props): VNode | null {
  const t = useTexts();
  const { connections } = useContext(NewsContext);
  const isBack = useMemo(() => connections, [problem]) < connections && problem?.code === 'unreachable';
  if (!problem || (isBack && !onRetry)) return null;
  return (
    <p class="alert" role="alert">
      {isBack ? t.wasUnreachable : problem.code === 'unreachable' ? t.unreachable : problem.message}{' '}
      {onRetry && (
        <button type="button" class="button small" onClick={onRetry}>
          {t.retry}
        </button>
      )}
    </p>
  );
}
