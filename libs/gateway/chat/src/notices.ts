import type { View } from '@fragua/contracts';
import type { Gateway, UserId } from '@fragua/gateway/core';
import type { Instant } from '@fragua/kernel';
import type { PublishedEvent } from '@fragua/runtime';
import { Chat } from './chat';
import { type NoticeKind, NoticeKinds } from './notice';

export interface Notice {
  /** The same however often its event is delivered. */
  readonly id: string;
  readonly type: string;
  readonly at: Instant;
  readonly user: UserId;
  readonly view: View;
  readonly ofMany?: true;
  readonly quiet?: true;
  /** Then `user` is empty. */
  readonly everyone?: true;
}

/** The kind of notice that tells of an event, with the event's data as that kind reads it. */
export function noticeKindOf(
  gateway: Gateway,
  { type, version, data }: PublishedEvent,
): { kind: NoticeKind; data: unknown } | undefined {
  const kind = gateway.get(NoticeKinds).all.find(({ event }) => event.name === type && event.version === version);
  const parsed = kind?.event.data.safeParse(data);
  return kind && parsed?.success ? { kind, data: parsed.data } : undefined;
}

/**
 * What players are to be told of a public event.
 * @param prefix stands in hints where the guild's would not work
 * @param isListening for the notice stream, which has more notices: says whose are worth putting into words
 */
export async function noticesOf(
  gateway: Gateway,
  event: PublishedEvent,
  prefix?: string,
  isListening?: (user: UserId) => boolean,
): Promise<Notice[]> {
  const { guild, type, at } = event;
  const parsed = noticeKindOf(gateway, event);
  if (!parsed) return [];
  const { kind } = parsed;

  const notices: Notice[] = [];
  const ofMany = kind.isOfMany?.(parsed.data) ? ({ ofMany: true } as const) : {};
  const posted = kind.to?.(parsed.data) ?? [];
  if (posted === 'everyone') {
    const chat = await Chat.forEveryone(gateway, guild, prefix);
    await chat.facts.learn(parsed.data);
    const view = await kind.show(chat, parsed.data);
    await chat.keepActions();
    return [{ id: event.id, type, at, user: '', everyone: true, view }];
  }
  const told = [...posted, ...((isListening && kind.toStream?.(parsed.data)) ?? [])];
  const people = await gateway.people.behind(guild, told);
  // In one order however they were looked up, as a stream may resume between two notices of one event.
  for (const { user, player } of [...new Set(told)].flatMap((each) => people.get(each) ?? [])) {
    const id = `${event.id}.${player}`;
    if (isListening?.(user) === false) {
      // It keeps its place, by which a stream resumes.
      notices.push({ id, type, at, user, view: {} });
      continue;
    }
    const quiet = kind.isQuietFor?.(player, parsed.data) ? ({ quiet: true } as const) : {};
    const chat = await Chat.open(gateway, { guild, user, admin: false, id, prefix });
    await chat.facts.learn(parsed.data);
    notices.push({
      id,
      type,
      at,
      user,
      view: { addressed: [user], ...(await kind.show(chat, parsed.data)) },
      ...ofMany,
      ...quiet,
    });
    await chat.keepActions();
  }
  return notices;
}
