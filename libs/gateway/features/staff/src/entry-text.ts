import { economy } from '@fragua/contracts';
import { type Chat as AnyChat, cut, lines } from '@fragua/gateway/chat';
import { isPlayerId, type StaffEntry } from '@fragua/gateway/core';
import { OPERATOR } from '@fragua/gateway/http';
import { ACTS } from './acts';
import { nameOf, shortToken } from './naming';
import { type Chat, inOwnWords } from './texts';

/** Characters for who acted, for what they did, and for why. The HTTP route has all three whole. */
const ROOM = { who: 130, what: 260, why: economy.MAX_REASON };

/** A name can be anyone's, so the author is also mentioned. */
function authorOf(chat: Chat, { author, token, tokenLabel }: StaffEntry): string | undefined {
  const { staff } = chat.t;
  const known = author === null ? undefined : chat.facts.people.get(author);
  const person =
    author &&
    (known?.name ? `${cut(known.name, 32)} (<@${known.user}>)` : known ? `<@${known.user}>` : nameOf(chat, author));
  if (token === null) return person ?? undefined;
  if (token === OPERATOR.id) return person ? staff.byOperator(person) : staff.operator;
  const named = staff.token(`${shortToken(token)}${tokenLabel ? ` «${tokenLabel}»` : ''}`);
  return person ? staff.through(person, named) : named;
}

export function actText(chat: Chat, { act, details }: StaffEntry): string {
  const named = (_name: string, value: unknown): unknown =>
    typeof value === 'string' && isPlayerId(value) ? nameOf(chat, value) : value;
  return ACTS[act]?.(chat, details) ?? `${act} ${JSON.stringify(details, named)}`;
}

export function learnEntries(chat: Chat, entries: readonly StaffEntry[]): Promise<void> {
  return chat.facts.learn(entries.map(({ author, details }) => [author, details]));
}

/** Each entry as when and who, what, and why. */
export async function entryTexts(anyChat: AnyChat, entries: readonly StaffEntry[]): Promise<string[]> {
  const chat = inOwnWords(anyChat);
  const { t, say } = chat;
  const [settings] = await Promise.all([chat.ask(economy.settings.get, {}), learnEntries(chat, entries)]);
  const zone = settings.status === 'done' ? settings.data.timeZone : undefined;
  return entries.map((entry) => {
    const head = [
      say.date(entry.at, zone),
      cut(authorOf(chat, entry) ?? '', ROOM.who),
      !entry.confirmed && `⏳ ${t.staff.unconfirmed}`,
    ];
    return lines(
      head.filter(Boolean).join(' · '),
      cut(actText(chat, entry).replace(/\s+/g, ' '), ROOM.what),
      entry.reason && t.staff.reason(cut(entry.reason, ROOM.why)),
    );
  });
}
