import type { VNode } from 'preact';
import type { Problem } from '../api/client';
import { useTexts } from '../texts';

interface Props {
  readonly problem: Pick<Problem, 'code' | 'message'> | undefined;
  onRetry?(): void;
}

export function Alert({ problem, onRetry }: Props): VNode | null {
  const t = useTexts();
  if (!problem) return null;
  return (
    <p class="alert" role="alert">
      {problem.code === 'unreachable' ? t.unreachable : problem.message}{' '}
      {onRetry && (
        <button type="button" class="button small" onClick={onRetry}>
          {t.retry}
        </button>
      )}
    </p>
  );
}
