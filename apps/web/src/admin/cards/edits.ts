import type { Card, CardMenus, Effect, EffectChoice } from '@fragua/engine';
import { CELLS } from '../../duel/hexes';
import { listOf, without } from '../form/values';
import type { Definition } from '../sections';
import { effectsOf, STATS } from './fields';

export type Role = EffectChoice['role'];

export const CARD_TYPES: readonly Card['type'][] = ['unit', 'spell', 'legend'];
export const USUAL_STATS = { attack: 2, health: 2, speed: 1, range: 1 };

export function copiesOf(card: Definition): number {
  return Number(card['copies'] ?? 1) || 1;
}

export function leaderAmong(cards: readonly Definition[]): Definition | undefined {
  return cards.find(({ type }) => type === 'legend');
}

export function roleOf(card: Definition, cards: readonly Definition[]): Role {
  if (card['type'] === 'spell') return 'spell';
  return card === leaderAmong(cards) && copiesOf(card) === 1 ? 'leader' : 'unit';
}

/** A spell has no stats. `stats` are those that the card gets if it has none. */
export function withType(card: Definition, type: string, stats: Definition): Definition {
  return type === 'spell' ? { ...STATS.reduce(without, card), type } : { ...USUAL_STATS, ...stats, ...card, type };
}

export function movedUp<T>(list: readonly T[], place: number): T[] {
  return list.toSpliced(place - 1, 2, ...list.slice(place - 1, place + 1).reverse());
}

/** With the spellings that the menus have, where pasted JSON has the format's others. */
export function respelled(effect: Definition): Definition {
  const { x, y, trigger, directions } = effect;
  const cell = typeof x === 'number' && typeof y === 'number' && CELLS.find((own) => own === `${'ABCDE'[x]}${y + 1}`);
  return {
    ...(cell ? { cell, ...['x', 'y'].reduce(without, effect) } : effect),
    ...(trigger === 'on_attacked' && { trigger: 'on_defend' }),
    ...(Array.isArray(directions) && {
      directions: directions.map((side) =>
        String(side)
          .replace(/^up_/, 'top_')
          .replace(/^down_/, 'bottom_'),
      ),
    }),
  };
}

/** Each menu offers what suits those before it: the effect, its trigger, its target, and then its filter. */
export function choicesFor(
  { choices }: CardMenus,
  role: Role,
  effect: Definition,
): Record<'types' | 'triggers' | 'targets', EffectChoice[]> & { chosen: EffectChoice | undefined } {
  const types = choices.filter((choice) => choice.role === role);
  const triggers = types.filter(({ type }) => type === effect['type']);
  const targets = triggers.filter(({ trigger }) => trigger === effect['trigger']);
  return { types, triggers, targets, chosen: targets.find(({ target }) => target === effect['target_type']) };
}

/** The nearest effect that works: it keeps what still suits, fills what is now needed, and drops the rest. */
export function fitted(menus: CardMenus, role: Role, effect: Definition): Definition {
  const { triggers, targets, chosen } = choicesFor(menus, role, effect);
  const open = targets.length > 0 ? targets : triggers;
  const at = (wanted: unknown): EffectChoice | undefined => open.find(({ target }) => target === wanted);
  const choice = chosen ?? at(effect['target_type']) ?? at('game_state') ?? open[0];
  const kind = menus.types.find(({ type }) => type === effect['type']);
  if (!choice || !kind) return effect;
  const { type, trigger, target, filters, needsCell, needsDuration } = choice;
  const { value = 1, attribute = 'attack', duration = 0, directions, cell = needsCell && 'C4' } = effect;
  return {
    type,
    target_type: target,
    filter: filters.find((own) => own === effect['filter']) ?? filters.at(-1),
    trigger,
    duration: needsDuration && duration === 0 ? 1 : duration,
    ...(kind.value !== 'none' && { value: kind.value === 'amount' ? Math.abs(Number(value)) || 1 : value }),
    ...(kind.needsAttribute && { attribute }),
    ...(target === 'adjacent' && directions !== undefined && { directions }),
    ...(target === 'specific_position' && cell !== undefined && { cell }),
  };
}

export function newEffect(menus: CardMenus, role: Role): Definition {
  return fitted(menus, role, {
    type: 'direct_damage',
    trigger: role === 'leader' ? 'turn_end' : 'on_play',
    target_type: role === 'spell' ? 'specific_position' : 'adjacent',
    filter: 'enemies_only',
  });
}

function wholeOf(typed: unknown): number | undefined {
  return /^[+-]?\d{1,4}$/.test(String(typed).trim()) ? Number(typed) : undefined;
}

/** The effect as a duel would hold it; nothing while a part of it is not filled in. */
export function effectOf(menus: CardMenus, written: Definition): Effect | undefined {
  const effect = respelled(written);
  const among = <T>(options: readonly T[], name: string): T | undefined => options.find((own) => own === effect[name]);
  const kind = menus.types.find(({ type }) => type === effect['type']);
  const trigger = menus.choices.find((own) => own.trigger === effect['trigger'])?.trigger;
  const target = menus.choices.find((own) => own.target === effect['target_type'])?.target;
  const filter = among(['allies_only', 'enemies_only', 'any'] as const, 'filter');
  const [duration, value] = [wholeOf(effect['duration']), wholeOf(effect['value'])];
  const attribute = among(menus.attributes, 'attribute');
  if (!kind || !trigger || !target || !filter || duration === undefined || duration < -1) return undefined;
  if (kind.value !== 'none' && (value === undefined || (kind.value === 'amount' && value < 1))) return undefined;
  if (kind.needsAttribute && !attribute) return undefined;
  const sides = menus.directions.filter((side) => listOf(effect['directions']).includes(side));
  const directions = sides.length > 0 ? sides : undefined;
  return {
    type: kind.type,
    target_type: target,
    filter,
    trigger,
    duration,
    value,
    attribute,
    directions,
    cell: among(CELLS, 'cell'),
  };
}

/** The card as a duel would hold it, as far as it is filled in. */
export function cardOf(menus: CardMenus, card: Definition, unnamed: string): Card {
  const type = CARD_TYPES.find((own) => own === card['type']) ?? 'unit';
  const figure = (name: string): number => wholeOf(card[name]) ?? 0;
  const common = {
    id: figure('id'),
    name: String(card['name'] || unnamed),
    description: String(card['description'] ?? ''),
    cost: figure('cost'),
    copies: copiesOf(card),
    effects: effectsOf(card)
      .slice(0, menus.limits.effects)
      .flatMap((effect) => effectOf(menus, effect) ?? []),
  };
  if (type === 'spell') return { ...common, type };
  return {
    ...common,
    type,
    attack: figure('attack'),
    health: figure('health'),
    speed: figure('speed'),
    range: figure('range'),
  };
}
