import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { CommandList } from '../api/chat';
import { may, useSession } from '../session/session';
import { useTexts } from '../texts';
import { Composer } from './composer';
import { seenBy } from './feed';
import { Message } from './message';
import { typedAs } from './suggestions';
import type { Conversation } from './use-conversation';
import { ViewForm } from './view-form';

const FIRST_STEPS = ['daily', 'shop', 'areas', 'help'] as const;
const NEAR_END_PX = 80;

interface Commanding {
  readonly commands: CommandList | undefined;
  onCommand(id: string, rest?: string): void;
}

export function Chat({
  conversation,
  commands,
  onCommand,
}: Commanding & { readonly conversation: Conversation }): VNode {
  const t = useTexts();
  const { user } = useSession();
  const { feed, form } = conversation;
  const posts = seenBy(feed, user);
  const scroller = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const toEnd = (): void => {
    if (following.current) scroller.current?.scrollTo({ top: scroller.current.scrollHeight });
  };

  // One's own new message brings the end into sight; a notice or an edit does not move someone who is reading above.
  const last = posts.at(-1);
  useLayoutEffect(() => {
    if (last?.typed !== undefined || last?.pressed) following.current = true;
    toEnd();
  }, [last?.id]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(toEnd);
    for (const element of [scroller.current, scroller.current?.firstElementChild])
      if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const lastTop = useRef(0);
  const onScroll = ({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void => {
    const nearEnd = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
    if (nearEnd || scrollTop < lastTop.current) following.current = nearEnd;
    lastTop.current = scrollTop;
  };

  return (
    <section class="chat" aria-label={t.rooms.chat}>
      <div class="feed" ref={scroller} onScroll={(event) => onScroll(event.currentTarget)}>
        <div class="posts">
          <Welcome commands={commands} onCommand={onCommand} />
          <div role="log" aria-label={t.chat.messages}>
            {posts.map((post) => (
              <Message key={post.id} post={post} conversation={conversation} />
            ))}
          </div>
        </div>
      </div>
      <Composer commands={commands} history={feed.flatMap(({ typed }) => typed ?? [])} onSend={conversation.say} />
      {form && <ViewForm key={form.form.action} open={form} conversation={conversation} />}
    </section>
  );
}

function Welcome({ commands, onCommand }: Commanding): VNode {
  const t = useTexts();
  const { guild, admin, grant } = useSession();
  const isListed = (id: string): boolean => commands?.commands.some((command) => command.id === id) ?? true;
  return (
    <div class="welcome">
      <h2>{t.chat.welcome}</h2>
      <p class="soft">{t.chat.intro}</p>
      <div class="first-steps">
        {FIRST_STEPS.filter(isListed).map((id) => (
          <button key={id} onClick={() => onCommand(id)}>
            <code>{typedAs(commands, id)}</code> <span class="soft">{t.chat.firstSteps[id]}</span>
          </button>
        ))}
      </div>
      {admin && may(grant, 'content') && (
        <p class="row soft">
          {t.chat.guideOffer}
          <button class="button small" onClick={() => onCommand('setup')}>
            {t.chat.guide}
          </button>
        </p>
      )}
      {commands && commands.language !== t.language && (
        <p class="row soft">
          {t.chat.otherLanguage(guild)}
          {admin && may(grant, 'content') && (
            <button class="button small" onClick={() => onCommand('config', `language ${t.language}`)}>
              {t.chat.changeLanguage}
            </button>
          )}
        </p>
      )}
    </div>
  );
}
