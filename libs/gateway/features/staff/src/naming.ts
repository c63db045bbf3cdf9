import { ownerTag } from '@fragua/gateway/chat';
import type { PlayerId } from '@fragua/kernel';
import type { Chat } from './texts';

const SHORT_TOKEN = 8;

/** An erased person keeps a tag, so that their entries can still be told from another's. */
export function nameOf({ t, say, facts }: Chat, player: PlayerId): string {
  return facts.people.has(player) ? say.player(player) : t.staff.erasedPerson(ownerTag(player));
}

export function shortToken(id: string): string {
  return id.slice(0, SHORT_TOKEN);
}
