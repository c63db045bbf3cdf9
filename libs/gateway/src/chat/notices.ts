import type { PublishedEvent } from '@fragua/runtime';
import type { Gateway } from '../gateway';
import type { UserId } from '../identity/people';
import { Chat } from './chat';
import { COMMANDS, NOTICE_KINDS } from './commands';
import type { View } from './view';

export interface Notice {
  /** The same however often its event is delivered. */
  readonly id: string;
  readonly type: string;
  readonly user: UserId;
  readonly view: View;
}

/** What players are to be told of a public event. A `prefix` stands in hints where the guild's would not work. */
export async function noticesOf(gateway: Gateway, event: PublishedEvent, prefix?: string): Promise<Notice[]> {
  const { guild, type, version } = event;
  const kind = NOTICE_KINDS.find((candidate) => candidate.event.name === type && candidate.event.version === version);
  const parsed = kind?.event.data.safeParse(event.data);
  if (!kind || !parsed?.success) return [];

  const notices: Notice[] = [];
  for (const { user, player } of (await gateway.people.behind(guild, kind.to(parsed.data))).values()) {
    const id = `${event.id}.${player}`;
    const chat = await Chat.open(gateway, COMMANDS, { guild, user, admin: false, id, prefix });
    await chat.facts.learn(parsed.data);
    notices.push({ id, type, user, view: { addressed: [user], ...(await kind.show(chat, parsed.data)) } });
    await chat.keepActions();
  }
  return notices;
}
