import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { ChatMessage, ChatReply, Form, Attachment, View } from '../api/chat';
import { asProblem, newKey, Problem } from '../api/client';
import { serverNow } from '../api/clock';
import { useNotices } from '../session/news';
import { useSession } from '../session/session';
import { recall, remember } from '../session/stored';
import { amended, type Feed, inDoubt, type Post, withNotice, without, withPost, withReply } from './feed';

/** These say that one try had no effect, which says nothing of an earlier try under the same key. */
const NO_VERDICT = ['unavailable', 'overloaded', 'internal_error'];

export interface OpenForm {
  readonly form: Form;
  /** The post that it came from, which its reply may replace. */
  readonly on: string;
  readonly refusal?: View;
}

export type Filled = Pick<ChatMessage, 'values' | 'upload'>;

export interface Conversation {
  readonly feed: Feed;
  readonly form: OpenForm | undefined;
  say(text: string, attachment?: Attachment): void;
  press(on: string, label: string, action: string, values?: ChatMessage['values']): void;
  submit(open: OpenForm, filled: Filled): Promise<void>;
  showForm(open: OpenForm | undefined): void;
  retry(post: Post): void;
}

function tellsOfErasure(data: unknown): boolean {
  return typeof data === 'object' && data !== null && 'erased' in data && data.erased === true;
}

/** The guild's one channel in this tab. All whom the operator plays as share it, and so can answer each other. */
export function useConversation(): Conversation {
  const session = useSession();
  const shelf = `feed.${session.grant.id}.${session.guild}`;
  const [feed, setFeed] = useState<Feed>(() => recall('sessionStorage', shelf) ?? []);
  const [form, showForm] = useState<OpenForm>();
  useLayoutEffect(() => remember('sessionStorage', shelf, feed), [feed]);
  useNotices((notice) => setFeed((posts) => withNotice(posts, notice)));

  async function ask(id: string, message: ChatMessage): Promise<ChatReply> {
    const onPending = (): void => setFeed((posts) => amended(posts, id, { slow: true }));
    const reply = await session.client.post<ChatReply>(session.guildPath('chat'), message, { key: id, onPending });
    if (reply.code && NO_VERDICT.includes(reply.code)) throw new Problem(503, reply.code, reply.view.text ?? '');
    return reply;
  }

  async function deliver({ id, pressed, unanswered }: Post, from?: OpenForm): Promise<void> {
    if (!unanswered) return;
    try {
      const { status, data, view } = await ask(id, unanswered);
      if (session.grant.user !== null && tellsOfErasure(data)) return session.erased();
      // A refused form stays open, so that nothing typed into it is lost.
      const staysOpen = from && status === 'refused' && !view.form && !view.replaces;
      const onlyForm = pressed && view.form;
      setFeed((posts) => (staysOpen || onlyForm ? without(posts, id) : withReply(posts, id, view)));
      if (staysOpen) showForm({ ...from, refusal: view });
      else if (view.form) showForm({ form: view.form, on: pressed?.on ?? id });
      else if (from) showForm(undefined);
      if (pressed && view.sequel) void send({ ...unanswered, action: view.sequel }, { user: unanswered.user, pressed });
    } catch (error) {
      const { code, message, passing } = asProblem(error);
      setFeed((posts) =>
        amended(posts, id, { failure: { code, message }, unanswered: passing ? unanswered : undefined }),
      );
      if (from) showForm(passing ? undefined : { ...from, refusal: { text: message } });
    }
    session.changed();
  }

  function send(message: Partial<ChatMessage>, shown: Partial<Post>, from?: OpenForm): Promise<void> {
    const user = session.user ?? '';
    const unanswered = { user, admin: session.admin, ...message };
    const id = inDoubt(feed, unanswered)?.id ?? newKey();
    const post = { id, user, at: serverNow(), attached: message.upload?.name, ...shown, unanswered };
    setFeed((posts) => withPost(without(posts, id), post));
    return deliver(post, from);
  }

  // What a reload cut short is asked for again. What had failed waits for its button, as it may no longer be wanted.
  useEffect(() => feed.filter(({ failure }) => !failure).forEach((post) => void deliver(post)), []);

  return {
    feed,
    form,
    showForm,
    say: (text, attachment) => void send({ text, upload: attachment }, { typed: text }),
    press: (on, label, action, values) => void send({ action, values }, { pressed: { label, on } }),
    submit: (open, filled) =>
      send({ action: open.form.action, ...filled }, { pressed: { label: open.form.title, on: open.on } }, open),
    retry(post) {
      setFeed((posts) => amended(posts, post.id, { failure: undefined, slow: true }));
      void deliver(post);
    },
  };
}
