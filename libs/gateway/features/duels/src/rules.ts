import { type Button, match, type View } from '@fragua/contracts';
import { DUEL_RULES } from '@fragua/engine';
import { arg, COLORS, hidden } from '@fragua/gateway/chat';
import { type Chat, chatCommand } from './texts';

export function rulesButton(chat: Chat): Button {
  return chat.button(chat.t.duels.buttons.rules, 'rules', {}, { for: 'anyone' });
}

function pageOf(chat: Chat, part: 1 | 2, turnSeconds: number): View {
  const { t, say } = chat;
  const { rules } = t.duels;
  const figures = { ...DUEL_RULES, turn: say.duration(turnSeconds) };
  const [page, other] = part === 1 ? [rules.game, rules.details] : [rules.details, rules.game];
  return {
    title: page.title,
    text: page.text,
    fields: page.sections(figures, say).map(([name, ...said]) => ({ name, value: said.join('\n') })),
    footer: rules.part(part),
    color: COLORS.plain,
    controls: [[chat.button(other.title, 'rules', { part: 3 - part }, { for: 'anyone' })]],
  };
}

/** A button answers in private, so that reading the rules does not push a board out of sight. */
export const rules = chatCommand({
  id: 'rules',
  topic: 'duels',
  outlasts: true,
  args: { part: hidden(arg.number) },
  wording: (t) => t.duels.commands.rules,
  async run(chat, { part }) {
    const settings = await chat.ask(match.settings.get, {});
    if (settings.status === 'refused') return settings;
    const { turnSeconds } = settings.data;
    const page = pageOf(chat, part === 2 ? 2 : 1, turnSeconds);
    return {
      status: 'done',
      data: { ...DUEL_RULES, turnSeconds },
      view: chat.pressed ? { ...page, private: true, replaces: part !== undefined } : page,
    };
  },
});
