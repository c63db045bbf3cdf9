import { type Button, type Control, type Field, match, type View } from '@fragua/contracts';
import { boardSvg, type Cell, type Seat, SEATS } from '@fragua/engine';
import { COLORS, lines } from '@fragua/gateway/chat';
import { firstLines } from './fitting';
import { cellLabel, humansOf, madeFor, seatMark, seatName, shortName, subjectOf, unitLabel } from './naming';
import { standingOf, storyOf } from './narration';
import { rulesButton } from './rules';
import type { Chat } from './texts';
import { boardMenus, unitMenus } from './unit-menus';

const MAX_UNIT_LIST = 700;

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
  return { ...sceneOf(chat, duel, text), controls: controlsOf(chat, duel, picked), subject: subjectOf(duel) };
}

/** The first board of a duel. */
export function openingView(chat: Chat, duel: match.SeenDuel): View {
  const board = boardView(chat, duel, duel.steps);
  return duel.result ? board : { ...board, opens: board.title };
}

export function endButtons(chat: Chat, duel: match.SeenDuel): Button[] {
  const { buttons } = chat.t.duels;
  const again = duel.level && chat.button(buttons.rematch, 'duel-rematch', { m: duel.match }, { for: humansOf(duel) });
  return [chat.button(buttons.replay, 'replay', { match: duel.match }, { for: 'anyone' }), ...(again ? [again] : [])];
}

/** Shows the board as it is now, in a message of its own. */
export function boardButton(chat: Chat, id: string): Button {
  return chat.button(chat.t.duels.buttons.board, 'board', { m: id }, { for: 'anyone' });
}

function controlsOf(chat: Chat, duel: match.SeenDuel, picked: Cell | undefined): Control[][] {
  const { buttons } = chat.t.duels;
  if (duel.active === null) return [endButtons(chat, duel)];

  const players = { for: humansOf(duel) };
  const own = picked ? unitMenus(chat, duel, picked) : [];
  return [
    ...(own.length > 0 ? own : boardMenus(chat, duel)),
    [
      chat.button(buttons.hand, 'hand', {}, { ...players, style: 'primary' }),
      chat.button(buttons.pass, 'pass', madeFor(duel), { for: [duel.active], style: 'success' }),
      chat.button(buttons.surrender, 'duel-give-up', { m: duel.match }, { ...players, style: 'danger' }),
      chat.button(own.length > 0 ? buttons.back : buttons.refresh, 'duel-board', { m: duel.match }, players),
      rulesButton(chat),
    ],
  ];
}
