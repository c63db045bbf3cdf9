import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Alert } from '../../parts/alert';
import { useReading } from '../../parts/asking';
import { Icon } from '../../parts/icon';
import { useSettled } from '../../parts/time';
import { findPeople, useName } from '../../session/people';
import { useSession } from '../../session/session';
import { hrefOf } from '../../shell/place';
import { useTexts } from '../../texts';

const SUGGESTED = 8;
const DISCORD_ID = /^\d{17,20}$/;

/** A name that leads to that player's desk. */
export function Who({ user }: { readonly user: string }): VNode {
  return (
    <a class="someone" href={hrefOf('admin', 'players', user)}>
      {useName(user)}
    </a>
  );
}

export function Chip({ label, onDrop }: { readonly label: string; onDrop(): void }): VNode {
  const { staff } = useTexts();
  return (
    <button type="button" class="button picked" aria-label={staff.drop(label)} onClick={onDrop}>
      {label} <Icon name="close" />
    </button>
  );
}

export function PersonChip({ user, onDrop }: { readonly user: string; onDrop(): void }): VNode {
  return <Chip label={useName(user)} onDrop={onDrop} />;
}

interface Props {
  readonly label: string;
  readonly taken?: readonly string[];
  onPick(user: string): void;
}

/** Finds someone by name. A whole Discord id is offered too, for a person whom the guild no longer knows. */
export function PersonSearch({ label, taken = [], onPick }: Props): VNode {
  const t = useTexts();
  const session = useSession();
  const id = useId();
  const [typed, setTyped] = useState('');
  const wanted = typed.trim().replace(/^<?@!?|>$/g, '');
  const search = useSettled(wanted);
  const { data, problem } = useReading(
    async () => (search === '' ? undefined : findPeople(session, search, SUGGESTED + taken.length)),
    search,
  );
  const known = search === wanted ? data : undefined;
  const found = (known?.length === 0 && DISCORD_ID.test(search) ? [{ user: search, name: null }] : known)
    ?.filter(({ user }) => !taken.includes(user))
    .slice(0, SUGGESTED);
  const pick = (user: string): void => {
    setTyped('');
    document.getElementById(id)?.focus();
    onPick(user);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const [only, another] = found ?? [];
    if (only && !another) pick(only.user);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="search"
        maxLength={100}
        autocomplete="off"
        placeholder={t.admin.searchPlayers}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      <div class="row" aria-live="polite">
        {found?.length === 0 && <p class="aside soft">{t.staff.nobody}</p>}
        {found?.map(({ user, name }) => (
          <button key={user} type="button" class="button" onClick={() => pick(user)}>
            {name ?? user} {name && <small class="soft">{user}</small>}
          </button>
        ))}
      </div>
      <Alert problem={problem} />
    </div>
  );
}
