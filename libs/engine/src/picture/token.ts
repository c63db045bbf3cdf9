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

const NAME_WIDTH = 152;
const FIGURES_WIDTH = 124;

export function ownerMark({ x, y }: Point, size: number, { ink, facing }: Look): string {
  const [tip, base] = [y + facing * size * 0.85, y - facing * size * 0.85];
  return tag('polygon', { points: `${x},${tip} ${x - size},${base} ${x + size},${base}`, fill: ink });
}

/** Drawn, as the font's own sword and crown are too thin for a phone. Each fits a square of side 24 about the origin. */
const SIGNS = {
  attack: 'M12-12 11-5 0 4.5 3 8 .5 10.5-3.5 7-8.5 12-12 8.5-7 3.5-10.5-.5-8-3-4.5 0 5-11Z',
  health: 'M0 11C-5 6-12 1.5-12-4.5A6.4 6.4 0 0 1 0-7A6.4 6.4 0 0 1 12-4.5C12 1.5 5 6 0 11Z',
  leader: 'M-10 10-13-8-5.5-1 0-11 5.5-1 13-8 10 10Z',
} as const;

export function sign(name: keyof typeof SIGNS, { x, y }: Point, size: number, fill: string): string {
  return tag('path', {
    d: SIGNS[name],
    fill,
    transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${(size / 24).toFixed(2)})`,
  });
}

/** A unit, filling its cell: owner and cell, name, attack and health, then speed and range. */
export function token(unit: DuelView['units'][number], { x, y }: Point, outline: string, look: Look): string {
  const { ink } = look;
  const shift = unit.leader ? 0 : 12;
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
    ownerMark({ x: x - 34 + shift, y: y - 42 }, 10, look),
    text(unit.cell, { x: x - 2 + shift, y: y - 33 }, 26, ink),
    unit.leader ? sign('leader', { x: x + 33, y: y - 43 }, 23, ink) : '',
    text(fitted(unit.name, nameSize, NAME_WIDTH + 1), { x, y: y - 5 }, nameSize, ink),
    figures(unit, { x, y: y + 18 }, look),
    text(footer, { x, y: y + 54 }, 19, ink, { 'font-weight': 'normal' }),
  ].join('');
}

/** Attack and health on one centred line, which shrinks as the numbers grow. */
function figures({ attack, health, maxHealth }: DuelView['units'][number], centre: Point, look: Look): string {
  const [signEms, gapEms] = [0.78, 0.25];
  const attackEms = signEms + widthOf(String(attack), 1) + gapEms;
  const ems = attackEms + signEms + widthOf(String(health), 1);
  const size = Math.min(33, FIGURES_WIDTH / ems);
  const left = centre.x - (ems * size) / 2;
  const figure = (name: 'attack' | 'health', value: number, x: number, fill: string): string =>
    sign(name, { x: x + 0.36 * size, y: centre.y }, 0.72 * size, fill) +
    text(String(value), { x: x + signEms * size, y: centre.y + 0.36 * size }, size, fill, { 'text-anchor': 'start' });
  return (
    figure('attack', attack, left, look.ink) +
    figure('health', health, left + attackEms * size, health < maxHealth ? look.hurt : look.ink)
  );
}
