import { progress } from '@fragua/contracts';
import { arg, COLORS, lines, optional, Pager } from '@fragua/gateway/chat';
import {
  boardName,
  BOARDS,
  dateWriter,
  placeText,
  placingLines,
  prizeFields,
  scoreText,
  termsText,
  titleOf,
} from './season-text';
import { type Chat, chatCommand } from './texts';

const ROWS_PER_PAGE = 10;
const LAST_NUMBER = 1e9;

async function stateText(chat: Chat, season: progress.Season): Promise<string> {
  if (season.endedAt === null) return termsText(chat, season);
  const texts = chat.t.seasons;
  return season.status === 'ending' ? texts.settling : texts.endedAt((await dateWriter(chat))(season.endedAt));
}

async function ownLine(chat: Chat, number: number, board: progress.Board): Promise<string | false> {
  const own = await chat.ask(progress.placings, { player: chat.player, number });
  const row = own.status === 'done' && own.data.rows.find((each) => each.board === board);
  if (!row) return false;
  return chat.t.seasons.yours(scoreText(chat, board, row.score), row.place === null ? null : placeText(row.place));
}

const season = chatCommand({
  id: 'season',
  topic: 'player',
  args: { board: optional(arg.choice(BOARDS)), number: optional(arg.number), page: optional(arg.number) },
  wording: (t) => t.seasons.view,
  async run(chat, { board = 'xp', number: typed, page }) {
    const texts = chat.t.seasons;
    const found = await chat.ask(progress.season, { number: typed ? Math.min(typed, LAST_NUMBER) : undefined });
    if (found.status === 'refused') return found;
    const { number } = found.data;
    const pager = new Pager(page, ROWS_PER_PAGE);
    const [standings, state, own] = await Promise.all([
      pager.fetch((paging) => chat.ask(progress.standings, { number, board, ...paging })),
      stateText(chat, found.data),
      ownLine(chat, number, board),
    ]);
    if (standings.status === 'refused') return standings;
    const { footer, controls } = pager.navigation(chat, 'season', { board, number }, standings.data);
    const tabs = progress.BOARDS.map((other) =>
      chat.button(boardName(chat, other), 'season', { board: other, number }, { disabled: other === board }),
    );
    return {
      status: 'done',
      data: { ...found.data, ...standings.data },
      view: {
        title: titleOf(chat, found.data),
        text: lines(state, own),
        fields: [
          { name: boardName(chat, board), value: placingLines(chat, board, standings.data.rows) },
          ...prizeFields(chat, found.data, [board]),
        ],
        footer,
        color: COLORS.plain,
        controls: [[...tabs, chat.button(texts.buttons.all, 'seasons')], ...controls],
        replaces: true,
      },
    };
  },
});

const seasons = chatCommand({
  id: 'seasons',
  topic: 'player',
  args: { page: optional(arg.number) },
  wording: (t) => t.seasons.list,
  async run(chat, { page }) {
    const texts = chat.t.seasons;
    const pager = new Pager(page, ROWS_PER_PAGE);
    const date = await dateWriter(chat);
    return pager.answer(
      (paging) => chat.ask(progress.seasons, paging),
      (found) => {
        const rows = found.rows.map(({ number, name, endedAt }) => ({
          label: texts.title(number, name),
          description: endedAt === null ? texts.running : texts.endedAt(date(endedAt)),
          action: chat.action('season', { number }),
        }));
        const menu = { kind: 'menu', label: texts.buttons.choose, options: rows } as const;
        const { footer, controls } = pager.navigation(chat, 'seasons', {}, found);
        return {
          title: texts.listTitle,
          text: lines(...rows.map(({ label, description }) => `${label} · ${description}`)) || texts.noneYet(chat.say),
          footer,
          color: COLORS.plain,
          controls: [...(rows.length > 0 ? [[menu]] : []), ...controls],
          replaces: true,
        };
      },
    );
  },
});

export const viewingCommands = [season, seasons];
