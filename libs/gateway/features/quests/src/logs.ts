import { type Button, type Field, progress } from '@fragua/contracts';
import { arg, COLORS, lines, optional, Pager } from '@fragua/gateway/chat';
import { isItem, itemKeyOf, type PlayerId, secondsUntil } from '@fragua/kernel';
import { goalLines, rewardLine } from './goal-lines';
import { type Chat, chatCommand } from './texts';

const PER_PAGE = 5;
/** What Discord takes in a field. The description gives way first, as the goals are what a player came for. */
const MAX_FIELD = 1000;

const whose = { player: optional(arg.subject), page: optional(arg.number) };

function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, Math.max(0, most - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}

async function pursuitField(
  chat: Chat,
  pursuit: progress.Pursuit,
  label: string,
  note?: string | false,
): Promise<Field> {
  const { name, description, done, goals, rewards } = pursuit;
  const { say } = chat;
  // A retired item is left out of the payment, so it is not promised.
  const goods = rewards.goods.filter(
    ({ asset }) => done || !isItem(asset) || !chat.facts.items.get(itemKeyOf(asset))?.retired,
  );
  const reward = rewardLine(chat, { ...rewards, goods });
  const facts = lines(...(done ? [] : await goalLines(chat, goals)), reward, !done && note);
  const story = shortened(say.template(description), MAX_FIELD - facts.length);
  return {
    name: `${done ? '✅ ' : ''}${say.template(name)} · ${label}`,
    value: shortened(lines(story, facts), MAX_FIELD) || '—',
  };
}

function about(chat: Chat, player: PlayerId): { player?: string } {
  return player === chat.player ? {} : { player: chat.mention(player) };
}

function tab(chat: Chat, command: 'quests' | 'achievements', player: PlayerId): Button {
  return chat.button(chat.t.quests.buttons[command], command, about(chat, player));
}

export const quests = chatCommand({
  id: 'quests',
  topic: 'player',
  switchedWith: 'quests',
  args: whose,
  wording: (t) => t.quests.quests,
  run(chat, { player = chat.player, page }) {
    const { t, say } = chat;
    const pager = new Pager(page, PER_PAGE);
    return pager.answer(
      (paging) => chat.ask(progress.questLog, { player, ...paging }),
      async ({ rows, total, done }) => {
        const now = chat.gateway.clock.now();
        const fields = rows.map(({ type, endsAt, ...quest }) =>
          pursuitField(
            chat,
            quest,
            t.quests.types[type],
            endsAt !== null && t.quests.endsIn(say.duration(secondsUntil(endsAt, now))),
          ),
        );
        const { footer, controls } = pager.navigation(chat, 'quests', about(chat, player), { total });
        return {
          title: t.quests.questsOf(say.player(player)),
          text: lines(
            total > 0 && t.quests.questCount(say.number(total - done), say.number(done)),
            total === done && t.quests.noQuests,
          ),
          fields: await Promise.all(fields),
          footer,
          color: COLORS.plain,
          controls: [[tab(chat, 'achievements', player)], ...controls],
          replaces: true,
        };
      },
    );
  },
});

export const achievements = chatCommand({
  id: 'achievements',
  topic: 'player',
  args: whose,
  wording: (t) => t.quests.achievements,
  run(chat, { player = chat.player, page }) {
    const { t, say } = chat;
    const pager = new Pager(page, PER_PAGE);
    return pager.answer(
      (paging) => chat.ask(progress.achievementLog, { player, ...paging }),
      async ({ rows, total, done, hidden, points }) => {
        const { footer, controls } = pager.navigation(chat, 'achievements', about(chat, player), { total });
        const buttons = [
          tab(chat, 'quests', player),
          chat.button(t.quests.buttons.titles, 'title'),
          chat.button(t.quests.buttons.top, 'top', { board: 'points' }),
        ];
        return {
          title: t.quests.achievementsOf(say.player(player)),
          text: lines(
            total > 0
              ? t.quests.achievementCount(say.number(done), say.number(total + hidden), say.number(points))
              : t.quests.noAchievements,
            hidden > 0 && t.quests.hiddenCount(say.number(hidden)),
          ),
          fields: await Promise.all(
            rows.map((row) => pursuitField(chat, row, t.quests.points(say.number(row.points)))),
          ),
          footer,
          color: COLORS.plain,
          controls: [buttons, ...controls],
          replaces: true,
        };
      },
    );
  },
});
