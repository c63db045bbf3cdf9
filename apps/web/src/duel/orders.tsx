import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../api/client';
import { Alert } from '../parts/alert';
import { type Deed, useDeed } from '../parts/asking';
import { useSession } from '../session/session';

export interface Orders extends Deed {
  order(route: string, body: object): void;
}

/** Sends the player's commands to the match service, and has the lobby read again after each. */
export function useOrders(): Orders {
  const { client, playerPath, changed } = useSession();
  const deed = useDeed();
  return {
    ...deed,
    order: (route, body) => deed.run(() => client.post(playerPath(`match/${route}`), body).finally(changed)),
  };
}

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
