import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Character } from '../character/character';
import { readLabels } from '../goods/labels';
import { Mention } from '../chat/view-card';
import { DuelRecord } from '../duel/record';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { Avatar } from '../parts/avatar';
import { usePages } from '../parts/pages';
import { useSettled } from '../parts/time';
import { useMoney } from '../session/community';
import type { Person } from '../session/people';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import type { Commanding } from './bookkeeping';
import { PlayerActs } from './staff/player-acts';
import { InGuildZone, useDate } from './staff/zone';

interface LedgerLine {
  readonly at: number;
  readonly asset: string;
  readonly change: number;
  readonly cause: string;
  readonly party?: string;
  readonly by?: string;
  readonly exchange: string;
}

export function Players({ user, onCommand }: Partial<Commanding> & { readonly user: string | undefined }): VNode {
  const t = useTexts();
  const { guildPath, grant } = useSession();
  const [search, setSearch] = useState('');
  const { rows, problem, turner } = usePages<Person>(guildPath('players'), { search: useSettled(search.trim()) }, 50);
  return (
    <div class={`browser ${user ? 'opened' : ''}`}>
      <div class="card stack browser-list">
        <input
          type="search"
          maxLength={100}
          aria-label={t.admin.searchPlayers}
          placeholder={t.admin.searchPlayers}
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <Alert problem={problem} />
        {rows?.length === 0 && <p class="soft">{t.admin.nothing}</p>}
        <ul class="entries">
          {rows?.map((person) => (
            <li key={person.user}>
              <a href={hrefOf('admin', 'players', person.user)} aria-current={person.user === user}>
                <Avatar name={person.name ?? person.user} />
                <span class="grow">
                  {person.name ?? person.user} {person.name && <small class="soft">{person.user}</small>}
                </span>
              </a>
            </li>
          ))}
        </ul>
        {turner}
      </div>
      <div class="stack browser-detail">
        <a class="back" href={hrefOf('admin', 'players')}>
          ‹ {t.admin.players}
        </a>
        {user ? (
          <div key={user} class="pair">
            <Character user={user} />
            <div class="stack">
              <InGuildZone>
                <PlayerActs user={user} />
                {onCommand && (
                  <button class="button" onClick={() => onCommand('history', `@${user}`)}>
                    {t.admin.bookkeeping.history}
                  </button>
                )}
                {grant.scope !== 'read' && <Ledger user={user} service="economy" />}
                {grant.scope !== 'read' && <Ledger user={user} service="inventory" />}
              </InGuildZone>
              <DuelRecord user={user} />
            </div>
          </div>
        ) : (
          <p class="card soft">{t.admin.pickPlayer}</p>
        )}
      </div>
    </div>
  );
}

function Ledger({ user, service }: { readonly user: string; readonly service: 'economy' | 'inventory' }): VNode {
  const t = useTexts();
  const session = useSession();
  const { rows, problem, turner } = usePages<LedgerLine>(session.playerPath(`${service}/history`, user), {}, 8);
  const items = rows?.map(({ asset }) => asset).filter((asset) => asset.startsWith('item:')) ?? [];
  const { data: labelOf } = useReading(() => readLabels(session, items), items.join());
  const money = useMoney();
  const date = useDate();
  const causes: Partial<Record<string, string>> = t.admin.causes;
  return (
    <section class="card" aria-label={t.admin.ledgers[service]}>
      <h3>{t.admin.ledgers[service]}</h3>
      <Alert problem={problem} />
      {rows?.length === 0 && <p class="soft">{t.admin.nothing}</p>}
      <ul class="lines">
        {rows?.map(({ at, asset, change, cause, party, by, exchange }) => (
          <li>
            <span class="grow">
              {asset === 'coins' || asset === 'gems' ? money.title(asset) : labelOf?.(asset).name}{' '}
              {(by ?? party) && <Mention user={by ?? party ?? ''} />}
              <small class="soft">
                {causes[cause] ?? cause} · {date(at)} · {exchange}
              </small>
            </span>
            <strong class={change < 0 ? 'loss' : 'gain'}>{t.signed(change)}</strong>
          </li>
        ))}
      </ul>
      {turner}
    </section>
  );
}
