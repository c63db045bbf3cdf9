import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Alert } from '../parts/alert';
import { useReading } from '../parts/asking';
import { useSession } from '../session/session';
import { useTexts } from '../texts';
import { Balance } from './balance';
import { Workbench } from './bench';
import { Bookkeeping, type Commanding } from './bookkeeping';
import { Content } from './content';
import { DeskList, desksOf } from './desk-list';
import { WorldMap } from './map/map';
import { InOwnMoney } from './own-money';
import { Players } from './players';
import { type Kind, Kinds, opensContent } from './sections';
import { Settings } from './settings';
import { StaffDesk } from './staff/desks';
import { World } from './world';

export function Admin({
  place: [asked, ...rest],
  onCommand,
}: Commanding & { readonly place: readonly string[] }): VNode {
  const t = useTexts();
  const session = useSession();
  const { client, grant, user, admin } = session;
  const [tries, setTries] = useState(0);
  const { data, problem } = useReading(() => client.get<{ kinds: Kind[] }>('schemas/content'), 'kinds', tries);
  if (!data) return <Alert problem={problem} onRetry={() => setTries(tries + 1)} />;
  const { kinds } = data;
  const desks = desksOf(t, session, kinds);
  const desk = desks.find(({ name }) => name === asked)?.name ?? (opensContent(grant) ? 'items' : 'players');
  const within = desk === asked ? rest : [];
  const kind = kinds.find(({ section }) => section === desk);
  return (
    <div class="admin">
      <DeskList desks={desks} current={desk} />
      <div class="desk">
        <InOwnMoney>
          {(kind || desk === 'settings' || desk === 'balance') && (
            <Workbench key={desk} kinds={kinds}>
              {kind ? <Content kind={kind} place={within} /> : desk === 'settings' ? <Settings /> : <Balance />}
            </Workbench>
          )}
          {desk === 'world' && (
            <Kinds.Provider value={kinds}>
              <World />
            </Kinds.Provider>
          )}
          {desk === 'players' && (
            <Players user={within[0]} onCommand={user !== null && admin ? onCommand : undefined} />
          )}
          {desk === 'map' && <WorldMap place={within} />}
          {desk === 'bookkeeping' && <Bookkeeping onCommand={onCommand} />}
          <StaffDesk name={desk} place={within} />
        </InOwnMoney>
      </div>
    </div>
  );
}
