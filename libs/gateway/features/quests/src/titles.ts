import { type Control, progress } from '@fragua/contracts';
import {
  arg,
  type Chat as AnyChat,
  choiceOf,
  type Choices,
  COLORS,
  hidden,
  lines,
  optional,
  type Outcome,
  Pager,
} from '@fragua/gateway/chat';
import { allRows, unlessSlow } from '@fragua/gateway/core';
import type { PlayerId } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const PER_PAGE = 15;
const NONE: Choices<'none'> = { none: ['ninguno', 'none', 'quitar', 'nada', 'off'] };

/** By player, the title that they wear. With `progress` down nobody wears one, and an erased player never does. */
export async function titlesOf(chat: AnyChat, players: readonly PlayerId[]): Promise<Map<PlayerId, string>> {
  const known = players.filter((player) => chat.facts.people.has(player));
  const worn = await unlessSlow(chat.gateway.ask(progress.wornTitles, chat.guild, { players: known }));
  return new Map(worn?.status === 'done' ? worn.data.rows.map(({ player, title }) => [player, title]) : []);
}

function showTitles(chat: Chat, page: number | undefined): Promise<Outcome> {
  const texts = chat.t.quests;
  const pager = new Pager(page, PER_PAGE);
  return pager.answer(
    (paging) => chat.ask(progress.titles, { player: chat.player, ...paging }),
    ({ rows, total, worn }) => {
      const { footer, controls } = pager.navigation(chat, 'title', {}, { total });
      const options = rows.map(({ title }) => ({ label: title, action: chat.action('title', { title }) }));
      const own: Control[][] = [
        options.length > 0 ? [{ kind: 'menu', label: texts.chooseTitle, options }] : [],
        worn === null ? [] : [chat.button(texts.takeOff, 'title', { off: 1 })],
      ];
      return {
        title: texts.titlesTitle,
        text: lines(...rows.map((row) => `${row.worn ? '🎖️' : '▫️'} ${row.title}`)) || texts.noTitles,
        footer,
        color: COLORS.plain,
        controls: [...own.filter((row) => row.length > 0), ...controls],
        replaces: true,
      };
    },
  );
}

function wear(chat: Chat, title: string | null): Promise<Outcome> {
  const texts = chat.t.quests;
  return chat.answer(progress.wearTitle, { title }, (worn) => ({
    text: worn.title === null ? texts.wearingNone : texts.wearing(worn.title),
    color: COLORS.good,
  }));
}

/** A title may be called "None". Pressed, or typed exactly as it is printed, it is that title. */
async function meansNone(chat: Chat, typed: string): Promise<boolean> {
  if (chat.pressed || !choiceOf(NONE, typed)) return false;
  const own = await allRows((paging) => chat.ask(progress.titles, { player: chat.player, ...paging }));
  return own.status === 'refused' || !own.data.some((row) => row.title === typed);
}

export const title = chatCommand({
  id: 'title',
  topic: 'player',
  args: { title: optional(arg.name), page: hidden(arg.number), off: hidden(arg.number) },
  wording: (t) => t.quests.title,
  async run(chat, { title: typed, page, off }) {
    if (off !== undefined || (typed !== undefined && (await meansNone(chat, typed)))) return wear(chat, null);
    return typed === undefined ? showTitles(chat, page) : wear(chat, typed);
  },
});
