import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../api/client';
import { Alert } from '../parts/alert';

/** It stands by the button that caused it, and is brought into view. */
export function Refusal({ problem }: { readonly problem: Problem | undefined }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => problem && element.current?.scrollIntoView({ block: 'nearest' }), [problem]);
  return (
    <div ref={element} class="refusal" hidden={!problem}>
      <Alert problem={problem} />
    </div>
  );
}
