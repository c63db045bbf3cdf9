import { economy } from '@fragua/contracts';
import { COLORS, lines } from '@fragua/gateway/chat';
import { chatCommand } from './texts';

const MAX_LINES = 15;

export const collect = chatCommand({
  id: 'collect',
  topic: 'player',
  args: {},
  wording: (t) => t.roles.collect,
  run: (chat) =>
    chat.answer(economy.collect, {}, ({ goods, paid, waiting }) => {
      const { t, say } = chat;
      const rows = [
        ...paid.map((each) => t.roles.paid(say.template(each.name), say.goods(each.goods), say.duration(each.seconds))),
        ...waiting.map((each) => t.roles.waiting(say.template(each.name), say.duration(each.seconds))),
      ];
      const more = rows.length - MAX_LINES;
      return {
        text: lines(t.roles.collected(say.goods(goods)), ...rows.slice(0, MAX_LINES), more > 0 && `… (+${more})`),
        color: COLORS.good,
      };
    }),
});
