import { COLORS, lines, type Outcome } from '@fragua/gateway/chat';
import { reviewWorld } from '@fragua/gateway/worlds';
import type { Finding } from '@fragua/kernel';
import type { Chat } from './texts';

const MAX_SHOWN_LENGTH = 3000;

const lineOf = ({ path, message }: Finding): string => (path ? `• ${path}: ${message}` : `• ${message}`);

/** The warnings that fit in a message. When some do not, all of them come as a file too. */
export async function review(chat: Chat, file: Uint8Array | string | undefined): Promise<Outcome> {
  const { balance, admin } = chat.t;
  const reviewed = await reviewWorld(chat.gateway, chat.guild, chat.say.language, file);
  if (reviewed.status === 'refused') return reviewed;
  const all = reviewed.data.warnings.map(lineOf);
  let length = 0;
  const shown = all.filter((line) => (length += line.length + 1) <= MAX_SHOWN_LENGTH);
  const isCut = shown.length < all.length;
  const view = {
    title: balance.checkTitle,
    text: lines(
      file !== undefined && balance.notStored,
      all.length === 0 ? balance.noWarnings : admin.warnings(all.length),
      ...shown,
      isCut && balance.restInFile,
    ),
    ...(isCut && { file: { name: 'check.txt', content: lines(...all) } }),
    color: all.length === 0 ? COLORS.good : COLORS.waiting,
  };
  return { ...reviewed, view };
}
