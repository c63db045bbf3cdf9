import type { Language } from '@fragua/kernel';
import { type Cell, CELLS, placeOf } from '../board/hex';
import { type Pair, rivalOf, type Seat } from '../duel/duel';
import { DUEL_RULES } from '../duel/rules';
import type { DuelView } from '../duel/view';
import { fitted, hexagon, type Point, printable, tag, text } from './svg';
import { INK, LOOKS, type Look, ownerMark, sign, token } from './token';

export interface PictureOptions {
  readonly language: Language;
  /** The players' names, by seat. Without them the decks' names stand in. */
  readonly names?: Pair<string>;
}

const RADIUS = 96;
const HALF_CELL = 68;
const BANNER = 78;
const MARGIN = 14;
export const PICTURE_WIDTH = 8 * RADIUS + 2 * MARGIN;
export const PICTURE_HEIGHT = 14 * HALF_CELL + 2 * BANNER + 4 * MARGIN;

const WORDS = {
  es: {
    round: 'Ronda',
    mana: 'Maná',
    hand: 'Mano',
    turn: 'SU TURNO',
    won: 'GANA',
    draw: 'EMPATE',
    attack: 'ataque',
    health: 'vida',
    speed: 'velocidad',
    range: 'alcance',
    leader: 'líder',
    last: 'última jugada',
  },
  en: {
    round: 'Round',
    mana: 'Mana',
    hand: 'Hand',
    turn: 'TO PLAY',
    won: 'WINS',
    draw: 'DRAW',
    attack: 'attack',
    health: 'health',
    speed: 'speed',
    range: 'range',
    leader: 'leader',
    last: 'last move',
  },
};
type Words = (typeof WORDS)[Language];

/**
 * The board as SVG, for the font "DejaVu Sans" in regular and bold. It shows no hand, so any view gives a picture that
 * everyone may see. The sides differ in lightness and in their mark, not in hue alone.
 */
export function boardSvg(view: DuelView, { language, names }: PictureOptions): string {
  const words = WORDS[language];
  const lookOf = (seat: Seat): Look => (seat === view.first ? LOOKS.first : LOOKS.second);
  const bannerOf = (seat: Seat, y: number): string =>
    banner(view, seat, printable(names?.[seat] ?? '', view.players[seat].deck), y, lookOf(seat), words);
  const size = { width: PICTURE_WIDTH, height: PICTURE_HEIGHT };
  return tag(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${size.width} ${size.height}`,
      'font-family': 'DejaVu Sans',
    },
    tag('rect', { ...size, fill: INK.table }),
    bannerOf(rivalOf(view.first), MARGIN),
    bannerOf(view.first, PICTURE_HEIGHT - MARGIN - BANNER),
    drawnOnce(`${language} ${view.round}`, () => corners(view, words)),
    ...CELLS.filter((cell) => !view.units.some((unit) => unit.cell === cell)).map((cell) =>
      drawnOnce(cell, () => emptyCell(cell)),
    ),
    ...view.units.map((unit) => token(unit, centreOf(unit.cell), outline(unit.cell, 3), lookOf(unit.seat))),
    lastMove(view),
  );
}

/** The parts that every board shares: one for each cell, and one for each language and round. */
const drawn = new Map<string, string>();

function drawnOnce(name: string, draw: () => string): string {
  const part = drawn.get(name) ?? draw();
  drawn.set(name, part);
  return part;
}

function centreOf(cell: Cell): Point {
  const { column, level } = placeOf(cell);
  return { x: MARGIN + RADIUS * (1 + 1.5 * column), y: BANNER + 2 * MARGIN + HALF_CELL * (1 + level) };
}

function outline(cell: Cell, inset: number): string {
  return hexagon(centreOf(cell), RADIUS - 1.2 * inset, HALF_CELL - inset);
}

function emptyCell(cell: Cell): string {
  const { x, y } = centreOf(cell);
  return tag('polygon', { points: outline(cell, 3), fill: INK.cell }) + text(cell, { x, y: y + 11 }, 32, INK.faint);
}

function banner(view: DuelView, seat: Seat, name: string, y: number, look: Look, words: Words): string {
  const { mana, handSize } = view.players[seat];
  const { result } = view;
  const status = result
    ? result.winner === null
      ? words.draw
      : result.winner === seat && words.won
    : view.active === seat && words.turn;
  const right = PICTURE_WIDTH - MARGIN;
  const start = { 'text-anchor': 'start' };
  return [
    tag('rect', {
      x: MARGIN,
      y,
      width: right - MARGIN,
      height: BANNER,
      rx: 14,
      fill: look.fill,
      stroke: look.edge,
      'stroke-width': 3,
    }),
    ownerMark({ x: MARGIN + 38, y: y + BANNER / 2 }, 19, look),
    text(fitted(name, 30, 490), { x: MARGIN + 74, y: y + 34 }, 30, look.ink, start),
    text(`${words.mana} ${mana}  ·  ${words.hand} ${handSize}`, { x: MARGIN + 74, y: y + 65 }, 24, look.ink, {
      ...start,
      'font-weight': 'normal',
    }),
    status
      ? tag('rect', {
          x: right - 186,
          y: y + 15,
          width: 170,
          height: 48,
          rx: 24,
          fill: INK.accent,
          stroke: INK.table,
          'stroke-width': 3,
        })
      : '',
    status ? text(status, { x: right - 101, y: y + 48 }, 25, INK.table) : '',
  ].join('');
}

/** The round and the key to the signs, in the corners that the board leaves free. */
function corners({ round }: DuelView, words: Words): string {
  const [left, right] = [MARGIN + 4, PICTURE_WIDTH - MARGIN - 4];
  const [top, bottom] = [BANNER + MARGIN + 40, PICTURE_HEIGHT - BANNER - MARGIN - 18];
  const note = (label: string, x: number, y: number, fill: string = INK.faint): string =>
    text(label, { x, y }, 22, fill, {
      'text-anchor': x < PICTURE_WIDTH / 2 ? 'start' : 'end',
      'font-weight': 'normal',
    });
  const key = (name: 'attack' | 'health' | 'leader', y: number): string =>
    sign(name, { x: left + 10, y: y - 8 }, 20, INK.faint) + note(words[name], left + 30, y);
  return [
    text(`${words.round} ${Math.max(1, round)}/${DUEL_RULES.maxRounds}`, { x: left, y: top }, 28, INK.bright, {
      'text-anchor': 'start',
    }),
    note(`${words.last} ➜`, right, top - 3, INK.accent),
    key('leader', bottom - 60),
    key('attack', bottom - 30),
    key('health', bottom),
    note(`${words.speed} »`, right, bottom - 30),
    note(`${words.range} ◎`, right, bottom),
  ].join('');
}

function ring(cell: Cell | undefined, dashed: boolean): string {
  if (!cell) return '';
  const line = { points: outline(cell, 0), fill: 'none', 'stroke-linejoin': 'round' };
  return (
    tag('polygon', { ...line, stroke: INK.table, 'stroke-width': 13 }) +
    tag('polygon', { ...line, stroke: INK.accent, 'stroke-width': 7, ...(dashed && { 'stroke-dasharray': '14 10' }) })
  );
}

function lastMove({ lastMove: last }: DuelView): string {
  if (!last || last.move.type === 'pass') return '';
  const { move } = last;
  if (move.type === 'play') return ring(move.cell, false) + ring(move.target, move.cell !== undefined);
  return (
    ring(move.from, true) + ring(move.to, false) + arrow(centreOf(move.from), centreOf(move.to), move.type === 'attack')
  );
}

/** From rim to rim, so that it covers neither unit's numbers. An attack's ends in a burst. */
function arrow(from: Point, to: Point, attack: boolean): string {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [dx, dy] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const rim = Math.min(HALF_CELL / Math.abs(dy), RADIUS / (Math.abs(dx) + (Math.abs(dy) * RADIUS) / (2 * HALF_CELL)));
  const [tail, tip] = [rim - 11, length - rim + 11];
  const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
  const paint = { fill: INK.accent, stroke: INK.table, 'stroke-width': 3, 'stroke-linejoin': 'round' };
  const shaft = {
    x1: tail,
    x2: tip - 20,
    y1: 0,
    y2: 0,
    stroke: INK.accent,
    'stroke-width': 6,
    'stroke-dasharray': '4 12',
    'stroke-linecap': 'round',
  };
  const burst = Array.from({ length: 16 }, (_, ray) => {
    const [reach, turn] = [ray % 2 === 0 ? 17 : 9, (ray * Math.PI) / 8];
    return `${(tip - 11 + reach * Math.cos(turn)).toFixed(1)},${(reach * Math.sin(turn)).toFixed(1)}`;
  }).join(' ');
  const head = [tip + 2, 0, tip - 22, -15, tip - 22, 15].map((part) => part.toFixed(1)).join(' ');
  return tag(
    'g',
    { transform: `translate(${from.x} ${from.y}) rotate(${angle.toFixed(1)})` },
    tip - tail > 40 ? tag('line', shaft) : '',
    tag('polygon', { points: attack ? burst : head, ...paint }),
  );
}
