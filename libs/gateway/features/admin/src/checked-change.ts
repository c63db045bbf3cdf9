import type { View } from '@fragua/contracts';
import { COLORS, findingLines, lines, type Outcome } from '@fragua/gateway/chat';
import { withReview } from '@fragua/gateway/worlds';
import type { Finding, Reply } from '@fragua/kernel';
import type { Chat } from './texts';

/** Makes a change to the world, and shows it with the warnings that it brought. */
export async function checkedChange<T extends object>(
  chat: Chat,
  change: () => Promise<Reply<T>>,
  show: (data: T) => View,
): Promise<Outcome> {
  const reply = await withReview(chat.gateway, chat.guild, chat.say.language, change);
  if (reply.status !== 'done') return reply;
  return { ...reply, view: withWarnings(chat, show(reply.data), reply.data.warnings) };
}

export function withWarnings({ t }: Chat, view: View, warnings: readonly Finding[]): View {
  if (warnings.length === 0) return view;
  const text = lines(view.text, t.admin.warnings(warnings.length), ...findingLines(warnings));
  return { ...view, text, color: COLORS.waiting };
}
