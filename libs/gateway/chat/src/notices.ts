import type { View } from '@fragua/contracts';
import type { Gateway, UserId } from '@fragua/gateway/core';
import type { PublishedEvent } from '@fragua/runtime';
import { Chat } from './chat';
import { type NoticeKind, NoticeKinds } from './notice';

export interface Notice {
  /** The same however often its event is delivered. */
  readonly id: string;
  readonly type: string;
  readonly user: UserId;
  readonly view: View;
  readonly ofMany?: true;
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

/** What players are to be told of a public event. A `prefix` stands in hints where the guild's would not work. */
export async function noticesOf(gateway: Gateway, event: PublishedEvent, prefix?: string): Promise<Notice[]> {
  const { guild, type } = event;
  const parsed = noticeKindOf(gateway, event);
  if (!parsed) return [];
  const { kind } = parsed;

  const notices: Notice[] = [];
  const ofMany = kind.isOfMany?.(parsed.data) ? ({ ofMany: true } as const) : {};
  const told = kind.to(parsed.data);
  if (told === 'everyone') {
    const chat = await Chat.forEveryone(gateway, guild, prefix);
    await chat.facts.learn(parsed.data);
    const view = await kind.show(chat, parsed.data);
    await chat.keepActions();
    return [{ id: event.id, type, user: '', everyone: true, view }];
  }
  const people = await gateway.people.behind(guild, told);
  // In one order however they were looked up, as a stream may resume between two notices of one event.
  for (const { user, player } of [...new Set(told)].flatMap((each) => people.get(each) ?? [])) {
    const id = `${event.id}.${player}`;
    const chat = await Chat.open(gateway, { guild, user, admin: false, id, prefix });
    await chat.facts.learn(parsed.data);
    notices.push({ id, type, user, view: { addressed: [user], ...(await kind.show(chat, parsed.data)) }, ...ofMany });
    await chat.keepActions();
  }
  return notices;
}
