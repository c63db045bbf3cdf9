import { type Control, match, progress, type View } from '@fragua/contracts';
import { COLORS, lines } from '@fragua/gateway/chat';
import { done } from '@fragua/kernel';
import { z } from 'zod';
import { partsText } from './parts';
import { leaderFields, prizeFields, termsText, titleOf } from './season-text';
import { type Chat, liveView, noticeKind } from './texts';

function boardsButton(chat: Chat, number: number): Control[][] {
  return [[chat.button(chat.t.seasons.buttons.boards, 'season', { number }, { for: 'anyone' })]];
}

export async function startedView(chat: Chat, season: progress.Season): Promise<View> {
  return {
    title: titleOf(chat, season),
    text: lines(chat.t.seasons.begins, await termsText(chat, season)),
    fields: prizeFields(chat, season),
    color: COLORS.good,
    controls: boardsButton(chat, season.number),
  };
}

export async function endView(
  chat: Chat,
  season: Pick<progress.Season, 'number' | 'name' | 'status' | 'resets'>,
): Promise<View> {
  const texts = chat.t.seasons;
  const { number, status, resets } = season;
  const title = titleOf(chat, season);
  if (status !== 'ended') return { title, text: texts.settling, color: COLORS.waiting };
  const leaders = await leaderFields(chat, number);
  return {
    title,
    text: lines(texts.isOver, resets.length > 0 && texts.wasReset(partsText(chat, resets))),
    fields: leaders.status === 'done' ? leaders.data : [],
    color: COLORS.good,
    controls: boardsButton(chat, number),
  };
}

export const seasonNotices = [
  noticeKind({
    event: progress.seasonStarted,
    to: () => 'everyone',
    async show(chat, data) {
      const text = lines(chat.t.seasons.begins, await termsText(chat, { ...data, prizes: [] }));
      return { title: titleOf(chat, data), text, color: COLORS.good, controls: boardsButton(chat, data.number) };
    },
  }),
  noticeKind({
    event: progress.seasonClosed,
    to: () => 'everyone',
    show: (chat, data) => endView(chat, { ...data, status: 'ending', resets: [] }),
  }),
  noticeKind({
    event: progress.seasonEnded,
    to: () => 'everyone',
    show: (chat, data) => endView(chat, { ...data, status: 'ended' }),
  }),
  noticeKind({
    event: match.potReturned,
    to: ({ players }) => players,
    show: (chat, { stake }) => ({
      text: chat.t.seasons.stakeBack(chat.say.player(chat.player), chat.say.lot({ asset: 'coins', quantity: stake })),
      color: COLORS.plain,
    }),
  }),
];

/** The start has one message, and the end another, which shows the winners once all is settled. */
export const seasonMessages = liveView({
  name: 'season',
  events: [progress.seasonStarted, progress.seasonClosed, progress.seasonEnded],
  // Only the start tells of `endAt`.
  data: progress.seasonClosed.data.extend({ endAt: z.number().nullish() }),
  changeOf: ({ number, endAt, by }) => ({ id: `${number}.${endAt === undefined ? 'end' : 'start'}`, by }),
  async show(chat, id) {
    const [number, moment] = id.split('.');
    const season = await chat.ask(progress.season, { number: Number(number) });
    return season.status === 'done'
      ? done(await (moment === 'end' ? endView : startedView)(chat, season.data))
      : season;
  },
});
