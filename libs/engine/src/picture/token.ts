import type { DuelView } from '../duel/view';
import { fitted, type Point, printable, tag, text, widthOf } from './svg';

export const INK = {
  table: '#161a22',
  cell: '#2b313d',
  faint: '#a3adbf',
  bright: '#f4f6fa',
  accent: '#ffd23f',
} as const;

export interface Look {
  readonly fill: string;
  readonly edge: string;
  readonly ink: string;
  readonly hurt: string;
  /** Its mark points at the enemy: up is −1. */
  readonly facing: 1 | -1;
}

export const LOOKS = {
  first: { fill: '#f6ecd9', edge: '#ffffff', ink: '#1b1b22', hurt: '#b3261e', facing: -1 },
  second: { fill: '#1d4fa3', edge: '#8db8ff', ink: '#ffffff', hurt: '#ffb4a8', facing: 1 },
} as const satisfies Record<string, Look>;

const NAME_WIDTH = 158;

export function ownerMark({ x, y }: Point, size: number, { ink, facing }: Look): string {
  const [tip, base] = [y + facing * size * 0.85, y - facing * size * 0.85];
  return tag('polygon', { points: `${x},${tip} ${x - size},${base} ${x + size},${base}`, fill: ink });
}

/** A unit, filling its cell: owner and cell, name, attack and health, then speed and range. */
export function token(unit: DuelView['units'][number], { x, y }: Point, outline: string, look: Look): string {
  const { ink } = look;
  const shift = unit.leader ? 0 : 12;
  const figures = [`⚔${unit.attack}`, `♥${unit.health}`] as const;
  const figureSize = Math.min(33, 138 / widthOf(figures.join(''), 1));
  const seam = x + (widthOf(figures[0], figureSize) - widthOf(figures[1], figureSize)) / 2;
  const nameSize = Math.max(17, Math.min(22, NAME_WIDTH / widthOf(printable(unit.name), 1)));
  const footer = `»${Math.min(unit.speed, 99)}  ◎${Math.min(unit.range, 99)}`;
  return [
    tag('polygon', {
      points: outline,
      fill: look.fill,
      stroke: look.edge,
      'stroke-width': 3,
      'stroke-linejoin': 'round',
    }),
    ownerMark({ x: x - 37 + shift, y: y - 42 }, 10, look),
    text(unit.cell, { x: x - 3 + shift, y: y - 33 }, 26, ink),
    unit.leader ? text('♛', { x: x + 33, y: y - 32 }, 32, ink) : '',
    text(fitted(unit.name, nameSize, NAME_WIDTH + 1), { x, y: y - 5 }, nameSize, ink),
    text(figures[0], { x: seam - 3, y: y + 30 }, figureSize, ink, { 'text-anchor': 'end' }),
    text(figures[1], { x: seam + 3, y: y + 30 }, figureSize, unit.health < unit.maxHealth ? look.hurt : ink, {
      'text-anchor': 'start',
    }),
    text(footer, { x, y: y + 54 }, 19, ink, { 'font-weight': 'normal' }),
  ].join('');
}
