import { rewardEarned } from '@fragua/contracts';
import { COLORS, lines } from '@fragua/gateway/chat';
import { rewardLine } from './goal-lines';
import { noticeKind } from './texts';

const COMMANDS = { quest: 'quests', achievement: 'achievements', raid: 'raid', season: 'season' } as const;

export const rewardNotice = noticeKind({
  event: rewardEarned,
  // The fight's own report tells of a first win.
  to: ({ player, for: cause }) => (cause === 'first_win' ? [] : [player]),
  isOfMany: ({ bulk }) => bulk === true,
  show(chat, { player, for: cause, name, goods, title, role }) {
    const { t, say } = chat;
    const kind = cause === 'first_win' ? 'achievement' : cause;
    const command = COMMANDS[kind];
    const wear = title === null ? [] : [chat.button(t.quests.wearTitle, 'title', { title })];
    return {
      text: lines(
        t.quests.finished[kind](say.player(player), say.template(name)),
        rewardLine(chat, { goods, title, role }),
      ),
      color: COLORS.good,
      controls: [[chat.button(t.quests.buttons[command], command), ...wear]],
      addressed: [],
    };
  },
});
