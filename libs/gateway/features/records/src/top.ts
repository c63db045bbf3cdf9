import { combat, economy, match } from '@fragua/contracts';
import { arg, type Choices, COLORS, CURRENCIES, lines, optional, Pager } from '@fragua/gateway/chat';
import { type Answer, done, type Page, type PlayerId } from '@fragua/kernel';
import { type Chat, chatCommand } from './texts';

const PLACES_PER_PAGE = 10;
const MEDALS = ['🥇', '🥈', '🥉'];

const BOARD_NAMES = ['coins', 'gems', 'level', 'duels'] as const;
type Board = (typeof BOARD_NAMES)[number];
const BOARDS: Choices<Board> = {
  ...CURRENCIES,
  level: ['nivel', 'level', 'niveles', 'xp'],
  duels: ['duelos', 'duels', 'duelo', 'duel'],
};

interface Standings {
  readonly data: Page<{ readonly player: PlayerId }>;
  readonly scores: readonly string[];
}

function scored<R extends { player: PlayerId }>(answer: Answer<Page<R>>, score: (row: R) => string): Answer<Standings> {
  return answer.status === 'refused' ? answer : done({ data: answer.data, scores: answer.data.rows.map(score) });
}

async function standingsOf(chat: Chat, board: Board, { paging }: Pager): Promise<Answer<Standings>> {
  const { t, say } = chat;
  if (board === 'level') return scored(await chat.ask(combat.strongest, paging), ({ level }) => t.records.level(level));
  if (board === 'duels')
    return scored(await chat.ask(match.bestDuelists, paging), (row) => t.records.rating(say.number(row.rating), row));
  return scored(await chat.ask(economy.richest, { currency: board, ...paging }), ({ amount }) =>
    say.lot({ asset: board, quantity: amount }),
  );
}

export const top = chatCommand({
  id: 'top',
  topic: 'player',
  args: { board: optional(arg.choice(BOARDS)), page: optional(arg.number) },
  wording: (t) => t.records.top,
  async run(chat, { board = 'coins', page }) {
    const { t, say } = chat;
    const pager = new Pager(page, PLACES_PER_PAGE);
    const standings = await standingsOf(chat, board, pager);
    if (standings.status === 'refused') return standings;
    const { data, scores } = standings.data;
    const places = data.rows.map(
      ({ player }, row) =>
        `${MEDALS[pager.skipped + row] ?? `#${pager.skipped + row + 1}`} ${say.player(player)} — ${scores[row]}`,
    );
    const { footer, controls } = pager.navigation(chat, 'top', { board }, data);
    const tabs = BOARD_NAMES.map((other) =>
      chat.button(t.records.boards[other], 'top', { board: other }, { disabled: other === board }),
    );
    const title = t.records.topTitle(t.records.boards[board]);
    return {
      status: 'done',
      data,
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
