import { combat, economy, match, progress } from '@fragua/contracts';
import { titlesOf } from '@fragua/features/quests';
import {
  arg,
  type Choices,
  COLORS,
  CURRENCIES,
  firstWhere,
  lines,
  optional,
  Pager,
  withoutPlayers,
} from '@fragua/gateway/chat';
import { Absences, offBoards, Servers } from '@fragua/gateway/core';
import { type Answer, done, type Page, type PlayerId } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const PLACES_PER_PAGE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

const BOARD_NAMES = ['coins', 'gems', 'level', 'duels', 'points'] as const;
type Board = (typeof BOARD_NAMES)[number];
const BOARDS: Choices<Board> = {
  ...CURRENCIES,
  level: ['nivel', 'level', 'niveles', 'xp'],
  duels: ['duelos', 'duels', 'duelo', 'duel'],
  points: ['logros', 'achievements', 'puntos', 'points'],
};

/** `worth` is what the board is ordered by. */
interface Standing {
  readonly player: PlayerId;
  readonly worth: number;
  readonly score: string;
  /** As the service gave it. */
  readonly given: unknown;
}

type Standings = Page<Standing>;
type Reader = (paging: Pager['paging']) => Promise<Answer<Standings>>;

function boardName({ t, say }: Chat, board: Board): string {
  return ((board === 'coins' || board === 'gems') && say.currencyTitle(board)) || t.records.boards[board];
}

function scored<R extends { player: PlayerId }>(
  answer: Answer<Page<R>>,
  score: (row: R) => [worth: number, text: string],
): Answer<Standings> {
  if (answer.status === 'refused') return answer;
  const rows = answer.data.rows.map((row) => {
    const [worth, text] = score(row);
    return { player: row.player, worth, score: text, given: row };
  });
  return done({ rows, next: answer.data.next });
}

async function standingsOf(chat: Chat, board: Board, paging: Pager['paging']): Promise<Answer<Standings>> {
  const { t, say } = chat;
  if (board === 'level')
    return scored(await chat.ask(combat.strongest, paging), ({ level, xp }) => [xp, t.records.level(level)]);
  if (board === 'points')
    return scored(await chat.ask(progress.mostAccomplished, paging), ({ points }) => [
      points,
      t.records.points(say.number(points)),
    ]);
  if (board === 'duels')
    return scored(await chat.ask(match.bestDuelists, paging), (row) => [
      row.rating,
      t.records.rating(say.number(row.rating), row),
    ]);
  return scored(await chat.ask(economy.richest, { currency: board, ...paging }), ({ amount }) => [
    amount,
    say.lot({ asset: board, quantity: amount }),
  ]);
}

/** This page of those who are still in the server and not blocked. Discord is asked about them, and about those who may be back. */
async function membersPage(chat: Chat, board: Board, pager: Pager): Promise<{ read: Reader; page: Answer<Standings> }> {
  const { gateway, guild } = chat;
  const fetchPage = async (): ReturnType<typeof membersPage> => {
    const read = withoutPlayers((paging) => standingsOf(chat, board, paging), await offBoards(gateway, guild));
    return { read, page: await pager.fetch(read) };
  };
  const before = await gateway.get(Absences).in(guild);
  const first = await fetchPage();
  if (first.page.status === 'refused') return first;
  const shown = first.page.data.rows.flatMap(({ player }) => chat.userOf(player) ?? []);
  await gateway.get(Servers).callRoll(guild, [...shown, ...before.keys()]);
  const after = await gateway.get(Absences).in(guild);
  return after === before ? first : fetchPage();
}

/** Equals share a place, also with those on earlier pages. Places count from 0. */
async function placesOf(read: Reader, skipped: number, rows: readonly Standing[]): Promise<number[]> {
  const tiesWithFirst = async (row: number): Promise<boolean> => {
    const found = await read({ cursor: String(row), limit: 1 });
    return found.status === 'done' && found.data.rows[0]?.worth === rows[0]?.worth;
  };
  const first =
    skipped > 0 && (await tiesWithFirst(skipped - 1)) ? await firstWhere(skipped - 1, tiesWithFirst) : skipped;
  return rows.map(({ worth }) => {
    const row = rows.findIndex((other) => other.worth === worth);
    return row === 0 ? first : skipped + row;
  });
}

export const top = chatCommand({
  id: 'top',
  topic: 'player',
  args: { board: optional(arg.choice(BOARDS)), page: optional(arg.number) },
  wording: (t) => t.records.top,
  async run(chat, { board = 'coins', page }) {
    const { t, say } = chat;
    const pager = new Pager(page, PLACES_PER_PAGE);
    const { read, page: standings } = await membersPage(chat, board, pager);
    if (standings.status === 'refused') return standings;
    const { rows, next } = standings.data;
    const shared = await placesOf(read, pager.skipped, rows);
    const titles = await titlesOf(
      chat,
      rows.map(({ player }) => player),
    );
    const places = rows.map(({ player, score }, row) => {
      const place = shared[row] ?? row;
      const title = titles.get(player);
      return `${MEDALS[place] ?? `#${place + 1}`} ${say.player(player)}${title === undefined ? '' : ` «${title}»`} — ${score}`;
    });
    const { footer, controls } = pager.navigation(chat, 'top', { board }, standings.data);
    const tabs = BOARD_NAMES.map((other) =>
      chat.button(boardName(chat, other), 'top', { board: other }, { disabled: other === board }),
    );
    const title = t.records.topTitle(boardName(chat, board));
    return {
      status: 'done',
      data: { rows: rows.map(({ given }) => given), next },
      view: {
        title,
        text: lines(...places) || t.records.nobodyYet,
        footer,
        color: COLORS.plain,
        controls: [tabs, ...controls],
        replaces: true,
      },
    };
  },
});
