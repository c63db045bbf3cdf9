import type { VNode } from 'preact';
import { useContext, useEffect, useRef } from 'preact/hooks';
import { Admin } from '../admin/admin';
import type { CommandList } from '../api/chat';
import { Character } from '../character/character';
import { Chat } from '../chat/chat';
import { typedAs } from '../chat/suggestions';
import { useConversation } from '../chat/use-conversation';
import { Cards } from '../collection/cards';
import { Duels } from '../duel/duels';
import { useDuelRoom } from '../duel/under-way';
import { Market } from '../market/market';
import { useReading } from '../parts/asking';
import { Quests } from '../quests/quests';
import { Raid } from '../raid/raid';
import { CommunityContext } from '../session/community';
import { NewsContext } from '../session/news';
import { useSession } from '../session/session';
import { Switcher } from '../session/switcher';
import { Shop } from '../shop/shop';
import { useTexts } from '../texts';
import { go, usePlace } from './place';
import { Preferences } from './preferences';
import { type Room, ROOMS, Rooms } from './rooms';
import { Toast, useUnseen } from './toast';

/** One guild: the bar at the top, and the room that the address names. */
export function Hall({ onLeave }: { onLeave(): void }): VNode {
  const t = useTexts();
  const session = useSession();
  const { client, grant, guild, user, changes } = session;
  const conversation = useConversation();
  const { data: commands } = useReading(() => client.get<CommandList>(session.guildPath('commands')), guild, changes);
  const { connected } = useContext(NewsContext);

  const off = commands?.disabledTopics ?? [];
  const hasDuels = useDuelRoom(off.includes('duels'));
  const isOpen = (room: Room): boolean => {
    if (room === 'admin') return grant.scope !== 'player';
    if (user === null) return false;
    if (room === 'shop' || room === 'market') return !off.includes(room);
    if (room === 'raid') return !off.includes('raids');
    return room === 'duel' ? hasDuels : room !== 'cards' || !off.includes('duels');
  };
  const rooms = ROOMS.filter(isOpen);
  const [asked, ...within] = usePlace();
  const room = rooms.find((candidate) => candidate === asked) ?? rooms[0] ?? 'admin';
  const unseen = useUnseen(room);
  const main = useRef<HTMLElement>(null);
  useEffect(() => main.current?.scrollTo({ top: 0 }), [room]);
  useEffect(() => {
    document.title = `${t.rooms[room]} · Fragua`;
  }, [room, t]);

  const command = (id: string, rest?: string): void => {
    const text = typedAs(commands, id, rest);
    const isUnderWay = conversation.feed.some((post) => post.typed === text && post.unanswered && !post.failure);
    if (!isUnderWay) conversation.say(text);
    go('chat');
  };
  return (
    <CommunityContext.Provider value={commands}>
      <div class="hall">
        <header class="bar">
          <h1 class="brand">
            <img src="icon.svg" alt="" width="32" height="32" />
            Fragua
          </h1>
          <Rooms rooms={rooms} current={room} unread={unseen.any} />
          <Preferences />
          <Switcher onLeave={onLeave} />
        </header>
        {/* A raid may have no button to press, and a keyboard must still be able to scroll it. */}
        <main ref={main} class={`room in-${room}`} tabIndex={room === 'raid' ? 0 : undefined}>
          {!connected && (
            <p class="offline" role="status">
              {t.reconnecting}
            </p>
          )}
          {user !== null && (room === 'chat' || room === 'character') && (
            <>
              <Chat conversation={conversation} commands={commands} onCommand={command} />
              <section class="side" aria-label={t.rooms.character}>
                <Character user={user} onCommand={command} />
              </section>
            </>
          )}
          {room === 'shop' && <Shop key={user} place={within} />}
          {room === 'market' && <Market key={user} place={within} />}
          {room === 'quests' && <Quests key={user} place={within} onCommand={command} />}
          {room === 'raid' && <Raid key={user} onCommand={command} />}
          {room === 'cards' && <Cards key={user} place={within} onCommand={command} />}
          {room === 'duel' && <Duels key={user} place={within} />}
          {room === 'admin' && <Admin place={within} onCommand={command} />}
        </main>
        <Toast unseen={unseen} />
      </div>
    </CommunityContext.Provider>
  );
}
