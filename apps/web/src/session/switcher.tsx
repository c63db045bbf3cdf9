import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Avatar } from '../parts/avatar';
import { Dialog } from '../parts/dialog';
import { useTexts } from '../texts';
import { useName } from './people';
import { ID_PATTERN, type Identity, useSession } from './session';

/** Offered until the operator has a second player of their own. */
const COMPANION = 'bruno';

export function Switcher({ onLeave }: { onLeave(): void }): VNode {
  const t = useTexts();
  const { grant, guild, user } = useSession();
  const name = useName(user ?? '');
  const [open, setOpen] = useState(false);
  const shown = user === null ? t.who.scopes[grant.scope] : name;
  const close = (): void => setOpen(false);
  return (
    <>
      <button class="who" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Avatar name={shown} />
        <span class="who-names">
          <span class="hidden">{t.who.title}: </span>
          <strong>{shown}</strong> <small>{guild}</small>
        </span>
      </button>
      {open && (
        <Dialog title={t.who.title} onClose={close}>
          {grant.scope === 'operator' ? (
            <IdentityForm onDone={close} />
          ) : (
            <p>{t.who.bound(t.who.scopes[grant.scope], guild)}</p>
          )}
          <button class="button quiet" onClick={onLeave}>
            {t.who.leave}
          </button>
        </Dialog>
      )}
    </>
  );
}

function IdentityForm({ onDone }: { onDone(): void }): VNode {
  const t = useTexts();
  const session = useSession();
  const [draft, setDraft] = useState({ guild: session.guild, user: session.user ?? '', admin: session.admin });
  const others = [...new Set([...session.played, COMPANION])].filter((user) => user !== session.user);
  const become = (identity: Partial<Identity>): void => {
    session.become(identity);
    onDone();
  };
  const idField = (name: 'guild' | 'user'): VNode => (
    <label class="field grow">
      {t.who[name]}
      <input
        required
        pattern={ID_PATTERN}
        title={t.who.idRule}
        autocapitalize="none"
        value={draft[name]}
        onInput={(event) => setDraft({ ...draft, [name]: event.currentTarget.value })}
      />
    </label>
  );
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        become(draft);
      }}
    >
      <p class="soft">{t.who.help}</p>
      <div class="row">
        {others.map((user) => (
          <button key={user} type="button" class="button" onClick={() => become({ user })}>
            {t.who.playAs(user)}
          </button>
        ))}
      </div>
      <div class="row">
        {idField('user')}
        {idField('guild')}
      </div>
      <label class="check">
        <input
          type="checkbox"
          checked={draft.admin}
          onChange={(event) => setDraft({ ...draft, admin: event.currentTarget.checked })}
        />
        {t.who.asAdmin}
      </label>
      <button class="button primary">{t.who.change}</button>
    </form>
  );
}
