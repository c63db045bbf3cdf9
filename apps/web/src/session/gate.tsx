import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Preferences } from '../shell/preferences';
import { useTexts } from '../texts';
import { tokenIn } from './token';

interface Props {
  readonly reason: 'missing' | 'expired' | 'erased' | 'granting' | 'unreachable';
  onToken(token: string): void;
  onRetry(): void;
}

/** What is shown in place of the game when there is no way in. */
export function Gate({ reason, onToken, onRetry }: Props): VNode {
  const t = useTexts();
  const [typed, setTyped] = useState('');
  const [unreadable, setUnreadable] = useState(false);
  const submit = (event: Event): void => {
    event.preventDefault();
    const token = tokenIn(typed);
    setUnreadable(!token);
    if (token) onToken(token);
  };
  return (
    <main class="gate">
      <div class="gate-card">
        <img src="icon.svg" alt="Fragua" width="64" height="64" />
        <h1>{t.gate[reason].title}</h1>
        <p class="soft">{t.gate[reason].text}</p>
        {reason === 'unreachable' ? (
          <button class="button primary" onClick={onRetry}>
            {t.retry}
          </button>
        ) : reason === 'erased' ? null : (
          <>
            <dl class="gate-ways">
              <dt>{t.gate.player}</dt>
              <dd>
                {t.gate.playerWay} <code>/web</code>.
              </dd>
              <dt>{t.gate.operator}</dt>
              <dd>
                {t.gate.operatorWay} <code>npm start</code>.
              </dd>
              <dt>{t.gate.admin}</dt>
              <dd>
                {t.gate.adminWay} <code>!panel</code>.
              </dd>
            </dl>
            <form class="row bottom" onSubmit={submit}>
              <label class="field grow">
                {t.gate.paste}
                <input
                  type="password"
                  autocomplete="off"
                  required
                  value={typed}
                  onInput={(event) => setTyped(event.currentTarget.value)}
                />
              </label>
              <button class="button primary">{t.gate.enter}</button>
            </form>
            {unreadable && (
              <p class="alert" role="alert">
                {t.gate.unreadable}
              </p>
            )}
          </>
        )}
      </div>
      <Preferences />
    </main>
  );
}
