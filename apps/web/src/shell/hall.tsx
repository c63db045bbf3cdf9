import type { VNode } from 'preact';
import { useContext, useEffect } from 'preact/hooks';
import { Admin } from '../admin/admin';
import type { CommandList } from '../api/chat';
import { Character } from '../character/character';
import { Chat } from '../chat/chat';
import { typedAs } from '../chat/suggestions';
import { useConversation } from '../chat/use-conversation';
import { Duels } from '../duel/duels';
import { useDuelRoom } from '../duel/under-way';
import { useReading } from '../parts/asking';
import { Icon } from '../parts/icon';
import { CommunityContext } from '../session/community';
import { NewsContext } from '../session/news';
import { useSession } from '../session/session';
import { Switcher } from '../session/switcher';
import { useTexts } from '../texts';
import { go, hrefOf, usePlace } from './place';
import { Preferences } from './preferences';

type Room = 'chat' | 'character' | 'duel' | 'admin';

/** One guild: the bar at the top, and the room that the address names. */
export function Hall({ onLeave }: { onLeave(): void }): VNode {
  const t = useTexts();
  const session = useSession();
  const { client, grant, guild, user, changes } = session;
  const conversation = useConversation();
  const { data: commands } = useReading(() => client.get<CommandList>(session.guildPath('commands')), guild, changes);
  const { connected } = useContext(NewsContext);

  const duels: Room[] = useDuelRoom(commands?.disabledTopics.includes('duels') ?? false) ? ['duel'] : [];
  const playing: Room[] = user === null ? [] : ['chat', 'character', ...duels];
  const rooms: Room[] = grant.scope === 'player' ? playing : [...playing, 'admin'];
  const [asked, ...within] = usePlace();
  const room = rooms.find((candidate) => candidate === asked) ?? rooms[0] ?? 'admin';
  useEffect(() => {
    document.title = `${t.rooms[room]} · Fragua`;
  }, [room, t]);

  const command = (id: string, rest?: string): void => {
    conversation.say(typedAs(commands, id, rest));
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
          <nav class="rooms" aria-label={t.navigation}>
            {rooms.map((name) => (
              <a key={name} class={`to-${name}`} href={hrefOf(name)} aria-current={name === room ? 'page' : undefined}>
                <Icon name={name} />
                {t.rooms[name]}
              </a>
            ))}
          </nav>
          <Preferences />
          <Switcher onLeave={onLeave} />
        </header>
        <main class={`room in-${room}`}>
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
          {room === 'duel' && <Duels key={user} place={within} />}
          {room === 'admin' && <Admin place={within} onCommand={command} />}
        </main>
      </div>
    </CommunityContext.Provider>
  );
}
