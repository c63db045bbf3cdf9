import type { VNode } from 'preact';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { useSession } from '../session/session';
import { hrefOf } from '../shell/place';
import { useTexts } from '../texts';
import { Balance } from './balance';
import { Workbench } from './bench';
import { Bookkeeping, type Commanding } from './bookkeeping';
import { Content } from './content';
import { WorldMap } from './map/map';
import { Players } from './players';
import { type Kind, Kinds } from './sections';
import { Settings } from './settings';
import { StaffDesk, staffDesksOf } from './staff/desks';
import { World } from './world';

const OTHER_DESKS = ['settings', 'world', 'players'] as const;

/** Once it is in the document. The list of desks scrolls where it does not fit. */
function bringIntoView(link: HTMLElement | null): void {
  requestAnimationFrame(() => link?.scrollIntoView({ block: 'nearest', inline: 'center' }));
}

export function Admin({
  place: [asked, ...within],
  onCommand,
}: Commanding & { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const { client, grant, user, admin } = useSession();
  const { data, problem } = useReading(() => client.get<{ kinds: Kind[] }>('schemas/content'), 'kinds');
  if (!data) return <Alert problem={problem} />;
  const { kinds } = data;
  const chatsAsAdmin = user !== null && admin;
  const desks = [
    ...kinds.map(({ section }) => section),
    ...OTHER_DESKS,
    ...(grant.scope === 'read' ? [] : (['map', 'balance'] as const)),
    ...(chatsAsAdmin ? (['bookkeeping'] as const) : []),
    ...staffDesksOf(grant),
  ];
  const desk = desks.find((candidate) => candidate === asked) ?? 'items';
  const kind = kinds.find(({ section }) => section === desk);
  const names = {
    ...t.admin.sections,
    ...t.staff.desks,
    settings: t.admin.settings,
    world: t.admin.world,
    players: t.admin.players,
    map: t.map.title,
    balance: t.admin.balance.title,
    bookkeeping: t.admin.bookkeeping.title,
  };
  return (
    <div class="admin">
      <nav class="desks" aria-label={t.rooms.admin}>
        {desks.map((name) => (
          <a
            key={name}
            ref={name === desk ? bringIntoView : undefined}
            class={`to-${name}`}
            href={hrefOf('admin', name)}
            aria-current={name === desk ? 'page' : undefined}
          >
            {names[name]}
          </a>
        ))}
      </nav>
      <div class="desk">
        {desk === 'settings' ? (
          <Workbench key={desk} kinds={kinds}>
            <Settings />
          </Workbench>
        ) : desk === 'world' ? (
          <Kinds.Provider value={kinds}>
            <World />
          </Kinds.Provider>
        ) : desk === 'players' ? (
          <Players user={within[0]} onCommand={chatsAsAdmin ? onCommand : undefined} />
        ) : desk === 'map' ? (
          <WorldMap place={within} />
        ) : desk === 'balance' ? (
          <Balance />
        ) : desk === 'bookkeeping' ? (
          <Bookkeeping onCommand={onCommand} />
        ) : (
          kind && (
            <Workbench key={desk} kinds={kinds}>
              <Content kind={kind} place={within} />
            </Workbench>
          )
        )}
        <StaffDesk name={desk} place={within} />
      </div>
    </div>
  );
}
