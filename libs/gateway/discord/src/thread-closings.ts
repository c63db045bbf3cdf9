import { Chat, noticeKindOf } from '@fragua/gateway/chat';
import { DAY, MINUTE } from '@fragua/kernel';
import { type PublishedEvent, publishedEventSchema } from '@fragua/runtime';
import type { Bot } from './bot';
import { amend, unlessClosed } from './channels';
import type { Courier, DeliveryKind } from './deliveries';
import { hintPrefix } from './speakers';

/** Any message reopens an archived thread, so the last notices and the players' parting words come first. */
const LINGER = MINUTE;

export const CLOSING: DeliveryKind<PublishedEvent> = { name: 'closing', parcel: publishedEventSchema, life: DAY };

/** If the event ends a subject that has a thread, sees to it that the thread is closed. */
export async function queueClosing({ gateway, threads, deliveries }: Bot, event: PublishedEvent): Promise<void> {
  const { guild } = event;
  const told = noticeKindOf(gateway, event);
  if (!told?.kind.epilogue || !(await threads.of(guild, told.kind.about?.(told.data)))) return;
  const delivery = { id: gateway.hash('closing', event.id), guild, player: '', parcel: event };
  await deliveries.add(CLOSING, delivery, event.at + LINGER);
}

/** Buttons may not work in an archived thread, so the outcome goes into the message that it hangs from. */
export function closingCourier(bot: Bot): Courier<PublishedEvent> {
  const { gateway, threads, rest } = bot;
  return async ({ guild, parcel: event }) => {
    const told = noticeKindOf(gateway, event);
    const row = await threads.of(guild, told?.kind.about?.(told.data));
    if (!told || !row) return 'delivered';
    if (await threads.isShared(row)) {
      await threads.forget(guild, row.subject);
      // Asked again, so that of two that end at once, one closes it.
      if (await threads.isShared(row)) return 'delivered';
    }
    const chat = await Chat.forEveryone(gateway, guild, hintPrefix(bot));
    const view = await told.kind.epilogue?.(chat, told.data);
    if (!view) return 'later';
    await chat.keepActions();
    const payload = await bot.render(view, { guild });
    await unlessClosed(() => amend(rest, row.channel, row.thread, payload));
    await unlessClosed(() => threads.archive(row.thread));
    await threads.forget(guild, row.subject);
    return 'delivered';
  };
}
