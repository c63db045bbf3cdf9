import type { View } from '@fragua/contracts';
import { type ChatReply, COLORS, LongActions } from '@fragua/gateway/chat';
import type { Bot, Reader } from './bot';

const REPLAY = /^\^(\w+)\^(.*)$/s;

/**
 * A public stand-in for a private view or a form, which Discord shows only in answer to a click. Its button asks again.
 * For a private view it asks under the first request's id, so that a command which changed something is not run twice.
 */
export async function doorTo(bot: Bot, reply: ChatReply, reader: Reader, request: string): Promise<View> {
  const { view, reopen, status } = reply;
  const { discord } = await bot.textsOf(reader.guild);
  const text = view.form ? discord.formBehind : discord.privateBehind;
  if (reopen === undefined) return { text: discord.askAgain, color: COLORS.plain };
  const label = view.form ? discord.openForm : discord.showPrivate;
  let action = reopen;
  if (!view.form && status === 'done') {
    const replay = `^${request}^${reopen}`;
    await bot.gateway.get(LongActions).keep(new Set([replay]));
    action = LongActions.idOf(replay);
  }
  return { text, color: COLORS.plain, controls: [[{ kind: 'button', label, action, style: 'primary' }]] };
}

/** The action behind a button, with the id to run it under if it is a door's. */
export async function throughDoor(bot: Bot, pressed: string): Promise<{ action: string; id?: string }> {
  const [, id, action = pressed] = REPLAY.exec((await bot.gateway.get(LongActions).expand(pressed)) ?? '') ?? [];
  return { action, id };
}
