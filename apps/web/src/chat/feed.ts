import type { ChatMessage, Notice, View } from '../api/chat';

const MAX_POSTS = 100;

/** A message, with the reply to it once there is one; or a notice, which is a reply to nothing. */
export interface Post {
  /** Also the message's `Idempotency-Key`. */
  readonly id: string;
  readonly user: string;
  readonly at: number;
  readonly typed?: string;
  readonly attached?: string;
  /** The label of the button, option or form, and the post that had it. */
  readonly pressed?: { readonly label: string; readonly on: string };
  /** Kept until the reply comes, so that it can be asked for again, after a reload too. */
  readonly unanswered?: ChatMessage;
  readonly slow?: boolean;
  readonly failure?: { readonly code: string; readonly message: string };
  readonly view?: View;
  /** The proposal that its view awaits has been answered. */
  readonly settled?: boolean;
}

export type Feed = readonly Post[];

export function withPost(feed: Feed, post: Post): Feed {
  if (feed.some(({ id }) => id === post.id)) return feed;
  return [...feed.filter(({ unanswered }, place) => unanswered || place > feed.length - MAX_POSTS), post];
}

/** Whoever plays both sides of a proposal has its card already. */
export function withNotice(feed: Feed, { id, user, at, view, quiet }: Notice): Feed {
  const { awaits, settles } = view;
  const posts = feed.map((post) =>
    settles && post.view?.awaits?.proposal === settles ? { ...post, settled: true } : post,
  );
  const isShown = posts.some(
    (post) =>
      (awaits && post.view?.awaits?.proposal === awaits.proposal) || (settles && post.view?.settles === settles),
  );
  return quiet || isShown ? posts : withPost(posts, { id, user, at, view });
}

/** The post of this very message, if it failed with its outcome unknown. Sending it again must not make it a second one. */
export function inDoubt(feed: Feed, message: ChatMessage): Post | undefined {
  return feed.find(({ failure, unanswered }) => failure && JSON.stringify(unanswered) === JSON.stringify(message));
}

export function amended(feed: Feed, id: string, change: Partial<Post>): Feed {
  return feed.map((post) => (post.id === id ? { ...post, ...change } : post));
}

export function without(feed: Feed, id: string): Feed {
  return feed.filter((post) => post.id !== id);
}

/** As in Discord, a reply to a button may take the place of the view that had it, unless fewer people may see it. */
export function withReply(feed: Feed, id: string, view: View): Feed {
  const pressedOn = feed.find((post) => post.id === id)?.pressed?.on;
  const earlier = feed.find((post) => post.id === pressedOn);
  if (view.replaces && earlier && (earlier.view?.private || !view.private))
    return amended(without(feed, id), earlier.id, { view: { ...view, private: earlier.view?.private } });
  const sameSubject = view.sequel && view.subject && feed.findLast((post) => post.view?.subject === view.subject);
  if (sameSubject) return amended(without(feed, id), sameSubject.id, { view });
  return amended(feed, id, { view, unanswered: undefined, slow: undefined, failure: undefined });
}

/** A press shows nothing until it is answered, as its reply may belong in an earlier post. */
export function seenBy(feed: Feed, user: string | null): Feed {
  return feed.filter((post) => {
    if (post.view) return !post.view.private || post.user === user;
    return !post.pressed || post.slow || post.failure;
  });
}
