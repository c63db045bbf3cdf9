import { type Button, refuse, type View } from '@fragua/contracts';
import { COLORS, type Outcome, refusalView } from '@fragua/gateway/chat';
import type { Contract, InputOf, ReplyOf } from '@fragua/kernel';
import type { Chat } from './texts';

const TICKET_LENGTH = 10;

/** Names one preview. Its buttons carry it. */
export function ticketOf({ gateway, speaker }: Chat): string {
  return gateway.hash('market-ticket', speaker.id).slice(0, TICKET_LENGTH);
}

/**
 * Sends what a preview showed. The command's id comes from the preview and not from the click, so however often its
 * buttons are pressed, it acts once. A refusal is final too, and comes with a button for a new preview.
 */
export async function confirm<C extends Contract>(
  chat: Chat,
  { ticket, again }: { readonly ticket: string; readonly again: Button },
  contract: C,
  input: InputOf<C>,
  show: (data: ReplyOf<C>) => Pick<View, 'text' | 'controls'>,
): Promise<Outcome> {
  const { gateway, guild, actor, speaker } = chat;
  const reply = await gateway.call(contract, { guild, actor, id: gateway.hash(speaker.user, 'market', ticket) }, input);
  if (reply.status === 'pending') return reply;
  if (reply.status === 'refused') {
    if (reply.code === 'idempotency_conflict') return refuse('stale', {});
    return { ...reply, view: { ...(await refusalView(chat, reply)), controls: [[again]] } };
  }
  await chat.facts.learn(reply.data);
  return { ...reply, view: { ...show(reply.data), color: COLORS.good, replaces: true } };
}
