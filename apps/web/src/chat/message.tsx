import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { serverNow } from '../api/clock';
import { Alert } from '../parts/alert';
import { Avatar } from '../parts/avatar';
import { Icon } from '../parts/icon';
import { useTicks } from '../parts/time';
import { useName } from '../session/people';
import { useTexts } from '../texts';
import type { Post } from './feed';
import type { Conversation } from './use-conversation';
import { Mention, ViewCard } from './view-card';

export function Message({ post, conversation }: { readonly post: Post; readonly conversation: Conversation }): VNode {
  const t = useTexts();
  const { id, user, at, typed, attached, pressed, view, failure } = post;
  const name = useName(user);
  const isNotice = typed === undefined && !pressed;
  const busy = conversation.feed.some((other) => other.pressed?.on === id && other.unanswered && !other.failure);
  const form = view?.form;
  const left = view?.awaits && (post.settled ? 0 : view.awaits.until - serverNow());
  const isClosed = left !== undefined && left <= 0;
  useTicks(left === undefined || isClosed ? undefined : 1000);

  // A view that is edited in place tells its news at the top, which a long one has out of sight.
  const element = useRef<HTMLElement>(null);
  const shown = useRef(view);
  useLayoutEffect(() => {
    if (shown.current && shown.current !== view)
      element.current?.querySelector('.post-head')?.scrollIntoView({ block: 'nearest' });
    shown.current = view;
  }, [view]);
  return (
    <article class="post" ref={element}>
      {isNotice ? <img class="avatar" src="icon.svg" alt="" /> : <Avatar name={name} />}
      <div class="post-body">
        <p class="post-head">
          <strong>{isNotice ? 'Fragua' : name}</strong> {typed !== undefined && <code>{typed}</code>}
          {pressed && <span class="soft">› {pressed.label}</span>}
          {attached && (
            <span class="soft">
              <Icon name="attach" /> {attached}
            </span>
          )}
          {view?.addressed?.map((addressee) => (
            <Mention key={addressee} user={addressee} />
          ))}
          <time class="soft">{t.time(at)}</time>
        </p>
        {view && (
          <ViewCard
            view={
              isClosed
                ? { ...view, controls: [], color: undefined, footer: post.settled ? t.chat.settled : t.chat.lapsed }
                : view
            }
            busy={busy}
            onPress={(...pressed) => conversation.press(id, ...pressed)}
          />
        )}
        {form && (
          <div class="controls">
            <button class="button primary" onClick={() => conversation.showForm({ form, on: id })}>
              {form.title}
            </button>
          </div>
        )}
        {view?.private && <small class="soft">{t.chat.private}</small>}
        {!view && !failure && <p class="waiting soft">{post.slow ? t.chat.pending : t.chat.sending}</p>}
        <Alert problem={failure} onRetry={post.unanswered && (() => conversation.retry(post))} />
      </div>
    </article>
  );
}
