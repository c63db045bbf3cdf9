import { economy, type Field, progress } from '@fragua/contracts';
import { type Choices, lines } from '@fragua/gateway/chat';
import { type Answer, done } from '@fragua/kernel';
import { partsText } from './parts';
import type { Chat } from './texts';

const MEDALS = ['🥇', '🥈', '🥉'];
const SHOWN_LOTS = 4;
const LEADERS = 5;

export const BOARDS: Choices<progress.Board> = {
  xp: ['xp', 'xp', 'exp', 'experiencia', 'nivel', 'level'],
  coins: ['monedas', 'coins', 'dinero', 'money'],
  duels: ['duelos', 'duels', 'duelo', 'duel'],
};

export function boardName({ t, say }: Chat, board: progress.Board): string {
  return (board === 'coins' && say.currencyTitle(board)) || t.seasons.boards[board];
}

export function placeText(place: number): string {
  return MEDALS[place - 1] ?? `#${place}`;
}

export function scoreText({ t, say }: Chat, board: progress.Board, score: number): string {
  return board === 'duels' ? t.seasons.wins(score) : say.lot({ asset: board, quantity: score });
}

export function placingLines(chat: Chat, board: progress.Board, rows: readonly progress.Placing[]): string {
  const line = ({ place, player, score }: progress.Placing): string =>
    `${placeText(place)} ${chat.say.player(player)} — ${scoreText(chat, board, score)}`;
  return lines(...rows.map(line)) || chat.t.seasons.nobody;
}

export function prizeLines({ t, say }: Chat, { prizes }: progress.SeasonPlan, board: progress.Board): string {
  const line = ({ place, rewards: { goods, title, role } }: progress.SeasonPlan['prizes'][number]): string =>
    `${placeText(place)} ${say.list([
      ...goods.slice(0, SHOWN_LOTS).map((lot) => say.lot(lot)),
      ...(goods.length > SHOWN_LOTS ? [`… (+${goods.length - SHOWN_LOTS})`] : []),
      ...(title === null ? [] : [t.seasons.aTitle(title)]),
      ...(role === null ? [] : [t.seasons.aRole]),
    ])}`;
  return lines(...prizes.filter((prize) => prize.board === board).map(line));
}

export function prizeFields(
  chat: Chat,
  plan: progress.SeasonPlan,
  boards: readonly progress.Board[] = progress.BOARDS,
): Field[] {
  const { prizesOf } = chat.t.seasons;
  return boards
    .map((board) => ({ name: prizesOf(boardName(chat, board)), value: prizeLines(chat, plan, board) }))
    .filter(({ value }) => value !== '');
}

export async function leaderFields(chat: Chat, number: number): Promise<Answer<Field[]>> {
  const fields: Field[] = [];
  for (const board of progress.BOARDS) {
    const found = await chat.ask(progress.standings, { number, board, limit: LEADERS });
    if (found.status === 'refused') return found;
    const value = lines(placingLines(chat, board, found.data.rows), found.data.next !== null && '…');
    fields.push({ name: boardName(chat, board), value });
  }
  return done(fields);
}

/** In the guild's zone, or in UTC while the economy, which keeps that, is down. */
export async function dateWriter(chat: Chat): Promise<(at: number) => string> {
  const settings = await chat.ask(economy.settings.get, {});
  return (at) => chat.say.date(at, settings.status === 'done' ? settings.data.timeZone : undefined);
}

/** When a season ends, and what that resets. */
export async function termsText(chat: Chat, { endAt, resets }: progress.SeasonPlan): Promise<string> {
  const texts = chat.t.seasons;
  return lines(
    endAt === null ? texts.openEnded : texts.endsAt((await dateWriter(chat))(endAt)),
    resets.length > 0 ? texts.willReset(partsText(chat, resets)) : texts.resetsNothing,
  );
}

export function titleOf({ t }: Chat, { number, name }: Pick<progress.Season, 'number' | 'name'>): string {
  return `🏆 ${t.seasons.title(number, name)}`;
}
