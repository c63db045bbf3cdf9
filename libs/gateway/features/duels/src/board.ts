import { type Button, type Control, type Field, match, type View } from '@fragua/contracts';
import { boardSvg, type Cell, legalMovesIn, type Move, type Seat, SEATS } from '@fragua/engine';
import { type ActionArgs, COLORS, lines } from '@fragua/gateway/chat';
import { firstLines, type MenuOption, menuRows } from './fitting';
import { cellLabel, humansOf, seatMark, seatName, shortName, unitLabel } from './naming';
import { standingOf, storyOf } from './narration';
import type { Chat } from './texts';

const MAX_UNIT_LIST = 700;

type UnitMove = Extract<Move, { from: Cell }>;

/** The hidden arguments by which a button is good for this moment of this duel only. */
export function madeFor({ match: m, version: v }: match.SeenDuel): ActionArgs {
  return { m, v };
}

export function pictureOf(chat: Chat, duel: match.SeenDuel): View['image'] {
  const names = [seatName(chat, duel, 0), seatName(chat, duel, 1)] as const;
  const leaders = duel.units.filter(({ leader }) => leader).map(({ cell }) => cellLabel(chat, duel, cell));
  return {
    alt: chat.t.duels.pictureAlt(duel.round, leaders.join('; ')),
    svg: boardSvg(match.boardOf(match.forSpectators(duel)), { language: chat.say.language, names }),
  };
}

/** The board in a picture and in words, with nothing to press. */
export function sceneOf(chat: Chat, duel: match.SeenDuel, text: string): View {
  const { t, say } = chat;
  const levelNote = duel.level && t.duels.levelNote(t.duels.levels[duel.level], duel.level !== 'easy');
  return {
    title: t.duels.versus(seatName(chat, duel, 0), seatName(chat, duel, 1)),
    text,
    fields: SEATS.map((seat) => sideOf(chat, duel, seat)),
    footer: duel.stake > 0 ? t.duels.pot(say.lot({ asset: 'coins', quantity: 2 * duel.stake })) : levelNote,
    color: duel.result ? COLORS.good : COLORS.plain,
    image: pictureOf(chat, duel),
  };
}

function sideOf(chat: Chat, duel: match.SeenDuel, seat: Seat): Field {
  const { deck, handSize, pileSize } = duel.seats[seat];
  const units = duel.units.filter((unit) => unit.seat === seat).map((unit) => unitLabel(chat, unit));
  const { shown, left } = firstLines(units, MAX_UNIT_LIST);
  return {
    name: `${seatMark(duel, seat)} ${seatName(chat, duel, seat)} · ${shortName(chat, deck)}`,
    value: lines(chat.t.duels.holds(handSize, pileSize), ...shown, left > 0 && `… (+${left})`),
    inline: true,
  };
}

/** The public board. With `picked`, its menus are that unit's moves and attacks. */
export function boardView(chat: Chat, seen: match.SeenDuel, steps: readonly match.Step[], picked?: Cell): View {
  const duel = match.forSpectators(seen);
  const text = [storyOf(chat, duel, steps), standingOf(chat, duel)].filter(Boolean).join('\n\n');
  return { ...sceneOf(chat, duel, text), controls: controlsOf(chat, duel, picked), subject: `duel:${duel.match}` };
}

/** Shows the board as it is now, in a message of its own. */
export function boardButton(chat: Chat, id: string): Button {
  return chat.button(chat.t.duels.buttons.board, 'board', { m: id }, { for: 'anyone' });
}

function controlsOf(chat: Chat, duel: match.SeenDuel, picked: Cell | undefined): Control[][] {
  const { buttons } = chat.t.duels;
  if (duel.active === null) {
    const again =
      duel.level && chat.button(buttons.rematch, 'duel-rematch', { m: duel.match }, { for: humansOf(duel) });
    return [
      [chat.button(buttons.replay, 'replay', { match: duel.match }, { for: 'anyone' }), ...(again ? [again] : [])],
    ];
  }

  const players = { for: humansOf(duel) };
  const own = unitMovesIn(duel).filter(({ from }) => from === picked);
  return [
    ...(own.length > 0 ? unitMenus(chat, duel, own) : boardMenus(chat, duel)),
    [
      chat.button(buttons.hand, 'hand', {}, { ...players, style: 'primary' }),
      chat.button(buttons.pass, 'pass', madeFor(duel), { for: [duel.active], style: 'success' }),
      chat.button(buttons.surrender, 'duel-give-up', { m: duel.match }, { ...players, style: 'danger' }),
      chat.button(own.length > 0 ? buttons.back : buttons.refresh, 'duel-board', { m: duel.match }, players),
    ],
  ];
}

/** What units can do follows from the board alone, so these menus may be public. */
function unitMovesIn(duel: match.SeenDuel): UnitMove[] {
  const moves = legalMovesIn({ ...match.boardOf(duel), viewer: duel.activeSeat, hand: [] });
  return moves.filter((move) => move.type === 'move' || move.type === 'attack');
}

function actionOf(chat: Chat, duel: match.SeenDuel, command: string, args: ActionArgs): string {
  return chat.action(command, args, { for: [duel.seats[duel.activeSeat].player] });
}

function optionOf(chat: Chat, duel: match.SeenDuel, { type, from, to }: UnitMove, label: string): MenuOption {
  return { label, action: actionOf(chat, duel, type === 'move' ? 'move' : 'strike', { from, to, ...madeFor(duel) }) };
}

function boardMenus(chat: Chat, duel: match.SeenDuel): Control[][] {
  const { menus, unitCan } = chat.t.duels;
  const moves = unitMovesIn(duel);
  const units = duel.units.flatMap((unit): MenuOption[] => {
    const can = (type: Move['type']): boolean => moves.some((move) => move.from === unit.cell && move.type === type);
    if (!can('move') && !can('attack')) return [];
    const action = actionOf(chat, duel, 'duel-board', { m: duel.match, unit: unit.cell });
    return [{ label: unitLabel(chat, unit), description: unitCan(can('move'), can('attack')), action }];
  });
  const attacks = moves
    .filter(({ type }) => type === 'attack')
    .map((move) => ({
      ...optionOf(chat, duel, move, `${move.from} → ${cellLabel(chat, duel, move.to)}`),
      description: cellLabel(chat, duel, move.from),
    }));
  // A short cut: when the attacks outgrow one menu, each is still reached through its unit.
  const shortCut = menuRows(menus.attack, attacks);
  return [...menuRows(menus.unit, units), ...(shortCut.length > 1 ? [] : shortCut)];
}

function unitMenus(chat: Chat, duel: match.SeenDuel, moves: readonly UnitMove[]): Control[][] {
  const { menus } = chat.t.duels;
  return (['move', 'attack'] as const).flatMap((type) => {
    const some = moves.filter((move) => move.type === type);
    const options = some.map((move) => optionOf(chat, duel, move, cellLabel(chat, duel, move.to)));
    return some[0] ? menuRows((type === 'move' ? menus.moveTo : menus.attackWith)(some[0].from), options) : [];
  });
}
