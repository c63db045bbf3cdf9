import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Words } from '../../chat/view-card';
import { Alert } from '../../parts/alert';
import { usePages } from '../../parts/pages';
import { useSession } from '../../session/session';
import { go } from '../../shell/place';
import { useTexts } from '../../texts';
import { DeskHead, Segments } from './controls';
import { Chip, PersonChip, PersonSearch, Who } from './people';
import { useDate } from './zone';

const PER_PAGE = 20;
const ROLES = ['involving', 'author', 'player'] as const;

interface Entry {
  readonly id: string;
  readonly at: number;
  readonly author: string | null;
  readonly token: string | null;
  readonly tokenLabel: string | null;
  readonly reason: string | null;
  readonly confirmed: boolean;
  readonly text: string;
}

/** The person is in the address, so that other desks can lead here. */
export function Log({ place: [user] }: { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const texts = t.staff.log;
  const { guildPath, changed } = useSession();
  const date = useDate();
  const [role, setRole] = useState<(typeof ROLES)[number]>('involving');
  const [token, setToken] = useState<{ id: string; name: string }>();
  const filter = { [role]: user, token: token?.id };
  const { rows, problem, turner } = usePages<Entry>(guildPath('staff-log'), filter, PER_PAGE);
  const tokenButton = (id: string, label: string | null): VNode => {
    const name = id === 'operator' ? t.who.scopes.operator : texts.token(id.slice(0, 8), label);
    return (
      <button class="button small" title={texts.onlyThisToken} onClick={() => setToken({ id, name })}>
        {name}
      </button>
    );
  };
  return (
    <>
      <DeskHead title={t.staff.desks.log} help={texts.help}>
        <PersonSearch label={texts.person} onPick={(picked) => go('admin', 'log', picked)} />
        <div class="row">
          {user && <PersonChip user={user} onDrop={() => go('admin', 'log')} />}
          {user && (
            <Segments
              label={texts.which}
              options={ROLES}
              value={role}
              nameOf={(own) => texts.roles[own]}
              onValue={setRole}
            />
          )}
          {token && <Chip label={token.name} onDrop={() => setToken(undefined)} />}
          <button class="button" onClick={changed}>
            {t.staff.refresh}
          </button>
        </div>
      </DeskHead>
      <section class="card" aria-label={texts.entries}>
        <h3>{texts.entries}</h3>
        <Alert problem={problem} />
        {rows?.length === 0 && <p class="soft">{t.admin.nothing}</p>}
        <ul class="lines">
          {rows?.map(({ id, at, author, token, tokenLabel, reason, confirmed, text }) => (
            <li key={id}>
              <div class="grow">
                <p class="soft">
                  {author && <Who user={author} />} {date(at)}{' '}
                  {!confirmed && <span class="tag">{texts.unconfirmed}</span>}
                </p>
                <p>
                  <Words text={text} />
                </p>
                {reason && <p class="soft">{t.staff.because(reason)}</p>}
              </div>
              {token && tokenButton(token, tokenLabel)}
            </li>
          ))}
        </ul>
        {turner}
      </section>
    </>
  );
}
