import { economy, refuse } from '@fragua/contracts';
import { arg, causeText, COLORS, hidden, lines, optional } from '@fragua/gateway/chat';
import { idSchema, type Transfer } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

function reversalText(chat: Chat, { cause, takes, gives, keptXp, restocks, role }: economy.Reversal): string {
  const { t, say } = chat;
  const line = (sign: string, { player, goods }: Transfer): string =>
    `${sign} ${say.player(player)}: ${say.goods(goods)}`;
  return lines(
    ...takes.map((take) => line('➖', take)),
    ...gives.map((give) => line('➕', give)),
    restocks && t.undo.restocks(restocks.offer, say.number(restocks.quantity)),
    role && t.undo.losesRole(chat.roleName(role.id), role.seconds === null ? undefined : say.duration(role.seconds)),
    cause === economy.PAYOUT && t.undo.keptRating,
    keptXp > 0 && t.undo.keptXp(say.number(keptXp)),
  );
}

export const undo = chatCommand({
  id: 'undo',
  topic: 'admin',
  admin: true,
  right: 'money',
  // An exchange never changes and is undone once, so the button needs no version.
  args: { exchange: arg.word, reason: optional(arg.reason), confirmed: hidden(arg.number) },
  wording: (t) => t.undo.undo,
  async run(chat, { exchange: typed, reason, confirmed }) {
    const { t } = chat;
    const exchange = typed.toLowerCase().replace(/^[#`]+|[`.,:]+$/g, '');
    if (!idSchema.safeParse(exchange).success) return refuse('unknown_exchange', { exchange: typed });
    const why = reason !== undefined && t.undo.reason(reason);
    if (confirmed) {
      return chat.answer(economy.undo, { exchange, reason }, (made) => ({
        title: t.undo.done(causeText(t.records.causes, made.cause)),
        text: lines(reversalText(chat, made), why),
        footer: made.exchange,
        color: COLORS.good,
        replaces: true,
      }));
    }
    return chat.answer(economy.previewUndo, { exchange }, (reversal) => ({
      title: t.undo.preview(causeText(t.records.causes, reversal.cause)),
      text: lines(reversalText(chat, reversal), why),
      footer: t.undo.nothingYet,
      color: COLORS.waiting,
      controls: [[chat.button(t.undo.confirm, 'undo', { exchange, reason, confirmed: 1 }, { style: 'danger' })]],
    }));
  },
});
