import { progress, refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, lines, optional, type Outcome } from '@fragua/gateway/chat';
import { done } from '@fragua/kernel';
import { endView } from './notices';
import { partsText } from './parts';
import { leaderFields, prizeFields } from './season-text';
import { type Chat, chatCommand } from './texts';
import { isSettledInTime } from './waiting';

async function preview(chat: Chat, reason: string | undefined): Promise<Outcome> {
  const { seasons: texts, resets: resetTexts } = chat.t;
  const found = await chat.ask(progress.season, {});
  if (found.status === 'refused') return found;
  const { number, name, status, resets } = found.data;
  if (status !== 'running') return refuse(status === 'ending' ? 'season_ending' : 'no_season', {});
  const leaders = await leaderFields(chat, number);
  if (leaders.status === 'refused') return leaders;
  return {
    ...done(found.data),
    view: {
      title: texts.endQuestion(name),
      text: lines(
        resets.length > 0 ? texts.resetsEveryone(partsText(chat, resets)) : texts.resetsNothing,
        texts.endingDoes,
        reason && resetTexts.reason(reason),
      ),
      fields: [...leaders.data, ...prizeFields(chat, found.data)],
      footer: resetTexts.nothingYet,
      color: COLORS.waiting,
      controls: [[chat.button(texts.buttons.end, 'season-end', { number, reason }, { style: 'danger' })]],
    },
  };
}

export const endSeason = chatCommand({
  id: 'season-end',
  topic: 'admin',
  admin: true,
  right: 'money',
  // The button names its season, so an old one cannot end the next.
  args: { reason: optional(arg.reason), number: hidden(arg.number) },
  wording: (t) => t.seasons.end,
  async run(chat, { reason, number }) {
    if (number === undefined) return preview(chat, reason);
    const closed = await chat.send(progress.endSeason, { number, reason });
    if (closed.status !== 'done') return closed;
    const isSettled = await isSettledInTime(chat.gateway, chat.guild, number);
    const season = { ...closed.data, status: isSettled ? ('ended' as const) : closed.data.status };
    return { ...done(season), view: { ...(await endView(chat, season)), replaces: true } };
  },
});
