import { match, refuse } from '@fragua/contracts';
import type { Cell } from '@fragua/engine';
import { arg, COLORS, hidden, lines, optional, type Outcome, refusalView } from '@fragua/gateway/chat';
import type { Reply } from '@fragua/kernel';
import { boardButton, boardView } from './board';
import { humansOf, usersOf } from './naming';
import { recapOf, stepsSince } from './narration';
import { type Chat, chatCommand } from './texts';

/** The match and the version that a button was made for. The names are short, as an action holds few characters. */
const MADE_FOR = { m: hidden(arg.word), v: hidden(arg.number) };

interface Telling {
  readonly steps: (duel: match.SeenDuel) => readonly match.Step[];
  /** Whether the button that was pressed is on the public board, which the new one then replaces. */
  readonly onBoard: boolean;
}

/** A board that is edited in place tells the whole turn so far, as its earlier text is gone. */
function ownStep(chat: Chat, onBoard: boolean, count: number = 1): Telling {
  return {
    onBoard,
    steps: (duel) => (chat.pressed && onBoard ? stepsSince(duel, duel.turn) : duel.steps.slice(-count)),
  };
}

/** The reply to a move is for the whole channel, so the mover's hand is left out of its data too. */
async function told(
  chat: Chat,
  reply: Reply<match.SeenDuel>,
  id: string | undefined,
  telling: Telling,
): Promise<Outcome> {
  if (reply.status === 'refused') {
    if (reply.code !== 'stale' || id === undefined) return reply;
    return { ...reply, view: { ...(await refusalView(chat, reply)), controls: [[boardButton(chat, id)]] } };
  }
  if (!reply.data) return { status: 'pending' };
  const duel = match.forSpectators(reply.data);
  // Pending with data: the duel is over, and its pot has not reached the wallet yet.
  if (reply.status === 'pending') await chat.facts.learn(duel);
  const board = boardView(chat, duel, telling.steps(duel));
  const view = {
    ...board,
    text: lines(board.text, reply.status === 'pending' && chat.t.duels.potOnItsWay),
    replaces: telling.onBoard,
    sequel: chat.pressed && !telling.onBoard ? chat.action('duel-hand') : undefined,
    addressed: duel.result
      ? usersOf(
          chat,
          humansOf(duel).filter((player) => player !== chat.player),
        )
      : [],
  };
  return reply.status === 'done' ? { status: 'done', data: duel, view } : { status: 'pending', data: duel, view };
}

const play = chatCommand({
  id: 'play',
  topic: 'duels',
  outlasts: true,
  args: { card: arg.card, cell: optional(arg.cell), target: optional(arg.cell), ...MADE_FOR },
  wording: (t) => t.duels.commands.play,
  run: async (chat, { m, v, ...played }) =>
    told(chat, await chat.send(match.playCard, { ...played, match: m, version: v }), m, ownStep(chat, false)),
});

const move = chatCommand({
  id: 'move',
  topic: 'duels',
  outlasts: true,
  args: { from: arg.cell, to: arg.cell, attack: optional(arg.cell), ...MADE_FOR },
  wording: (t) => t.duels.commands.move,
  async run(chat, { m, v, ...cells }) {
    const reply = await chat.send(match.moveUnit, { ...cells, match: m, version: v });
    return told(chat, reply, m, ownStep(chat, true, cells.attack ? 2 : 1));
  },
});

const strike = chatCommand({
  id: 'strike',
  topic: 'duels',
  outlasts: true,
  args: { from: arg.cell, to: arg.cell, ...MADE_FOR },
  wording: (t) => t.duels.commands.strike,
  run: async (chat, { m, v, ...cells }) =>
    told(chat, await chat.send(match.attackUnit, { ...cells, match: m, version: v }), m, ownStep(chat, true)),
});

const pass = chatCommand({
  id: 'pass',
  topic: 'duels',
  outlasts: true,
  args: MADE_FOR,
  wording: (t) => t.duels.commands.pass,
  run: async (chat, { m, v }) =>
    told(chat, await chat.send(match.passTurn, { match: m, version: v }), m, { steps: recapOf, onBoard: true }),
});

/** Its button names the match and no version: surrender is open whatever the rival does meanwhile. */
const surrender = chatCommand({
  id: 'surrender',
  topic: 'duels',
  outlasts: true,
  args: { m: MADE_FOR.m },
  wording: (t) => t.duels.commands.surrender,
  run: async (chat, { m }) => told(chat, await chat.send(match.surrender, { match: m }), m, ownStep(chat, false)),
});

/** The button sits beside Pass, so a slip of the thumb must not lose the duel. */
const confirmSurrender = chatCommand({
  id: 'duel-give-up',
  topic: 'duels',
  answers: 'private',
  args: { m: MADE_FOR.m },
  async run(chat, { m }) {
    const found = await chat.ask(match.watchDuel, {});
    if (found.status === 'refused') return found;
    if (found.data.match !== m || found.data.result) return refuse('stale', {});
    const { buttons, sureToSurrender } = chat.t.duels;
    const controls = [[chat.button(buttons.reallySurrender, 'surrender', { m }, { style: 'danger' })]];
    return { ...found, view: { text: sureToSurrender, color: COLORS.waiting, controls, private: true } };
  },
});

function showBoard(
  chat: Chat,
  which: { match?: string; player?: string },
  replaces: boolean,
  unit?: Cell,
): Promise<Outcome> {
  return chat.answer(match.watchDuel, which, (duel) => ({ ...boardView(chat, duel, recapOf(duel), unit), replaces }));
}

const board = chatCommand({
  id: 'board',
  topic: 'duels',
  outlasts: true,
  args: { player: optional(arg.subject), m: MADE_FOR.m },
  wording: (t) => t.duels.commands.board,
  run: (chat, { player, m }) => showBoard(chat, { match: m, player }, false),
});

/** The public board again in its own place, with one unit's menus if one was picked. */
const withinBoard = chatCommand({
  id: 'duel-board',
  topic: 'duels',
  args: { m: MADE_FOR.m, unit: hidden(arg.cell) },
  run: (chat, { m, unit }) => showBoard(chat, { match: m }, true, unit),
});

export const moveCommands = [board, withinBoard, play, move, strike, pass, surrender, confirmSurrender];
