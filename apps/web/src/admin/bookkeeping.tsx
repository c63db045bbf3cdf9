import type { VNode } from 'preact';
import { may, useSession } from '../session/session';
import { useTexts } from '../texts';

const COMMANDS = ['economy', 'revisions', 'undo', 'balances-import'] as const;
const FOR_MONEY: readonly string[] = ['undo', 'balances-import'];
/** These need an id or a file, so the chat is asked how they are used. */
const EXPLAINED: readonly string[] = ['undo', 'balances-import'];

export interface Commanding {
  /** Types a command in the chat, and goes there. */
  onCommand(id: string, rest?: string): void;
}

/** The way to the tools whose previews, charts and buttons are the chat's. */
export function Bookkeeping({ onCommand }: Commanding): VNode {
  const { bookkeeping } = useTexts().admin;
  const { grant } = useSession();
  return (
    <div class="card stack narrow">
      <h2 class="title">{bookkeeping.title}</h2>
      <ul class="lines">
        {COMMANDS.filter((id) => may(grant, 'money') || !FOR_MONEY.includes(id)).map((id) => (
          <li key={id}>
            <span class="grow">{bookkeeping.tools[id].help}</span>
            <button class="button" onClick={() => (EXPLAINED.includes(id) ? onCommand('help', id) : onCommand(id))}>
              {bookkeeping.tools[id].name}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
