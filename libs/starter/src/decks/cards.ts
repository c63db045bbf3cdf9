import type { CardFile, EffectFile } from '@fragua/engine';
import type { Wording } from '../texts';

type Trigger = EffectFile['trigger'];
type Reach = Pick<EffectFile, 'target_type' | 'filter' | 'directions' | 'cell'>;
type Deed = Pick<EffectFile, 'type' | 'value' | 'attribute'>;
type Stats = readonly [attack: number, health: number, speed: number, range: number];
export type Unnumbered = Omit<CardFile, 'id'>;

export const SELF: Reach = { target_type: 'self', filter: 'any' };
export const NOBODY: Reach = { target_type: 'game_state', filter: 'any' };
export const EVERYONE: Reach = { target_type: 'all_cards', filter: 'any' };
export const ALLIES: Reach = { target_type: 'all_allies', filter: 'allies_only' };
export const ENEMIES: Reach = { target_type: 'all_enemies', filter: 'enemies_only' };
export const NEAR_ALLIES: Reach = { target_type: 'adjacent', filter: 'allies_only' };
export const NEAR_ENEMIES: Reach = { target_type: 'adjacent', filter: 'enemies_only' };
export const NEAR_ANYONE: Reach = { target_type: 'adjacent', filter: 'any' };
export const ENEMIES_AHEAD: Reach = { ...NEAR_ENEMIES, directions: ['up', 'top_left', 'top_right'] };
export const PICKED_ALLY: Reach = { target_type: 'specific_position', filter: 'allies_only' };
export const PICKED_ENEMY: Reach = { target_type: 'specific_position', filter: 'enemies_only' };
export const DEFENDER: Reach = { target_type: 'attack_target', filter: 'enemies_only' };
export const ATTACKER: Reach = { target_type: 'attacker', filter: 'enemies_only' };

export const damage = (value: number): Deed => ({ type: 'direct_damage', value });
export const reflect = (value: number): Deed => ({ type: 'reflect_damage', value });
export const heal = (value: number): Deed => ({ type: 'heal', value });
export const draw = (value: number): Deed => ({ type: 'draw_cards', value });
export const DESTROY: Deed = { type: 'destroy' };

export function change(attribute: EffectFile['attribute'], value: number): Deed {
  return { type: 'attribute_modifier', attribute, value };
}

export function on(trigger: Trigger, deed: Deed, reach: Reach, duration = 0): EffectFile {
  return { ...deed, ...reach, trigger, duration };
}

export function legend(wording: Wording, stats: Stats, ...effects: EffectFile[]): Unnumbered {
  return { ...unit(1, wording, 0, stats, ...effects), type: 'legend' };
}

/**
 * A legend that is played as a unit. A built deck's only legend is its leader, so this is what ready decks have in
 * return for not picking their cards.
 */
export function champion(wording: Wording, cost: number, stats: Stats, ...effects: EffectFile[]): Unnumbered {
  return { ...unit(2, wording, cost, stats, ...effects), type: 'legend' };
}

export function unit(
  copies: number,
  [name, description]: Wording,
  cost: number,
  stats: Stats,
  ...effects: EffectFile[]
): Unnumbered {
  const [attack, health, speed, range] = stats;
  return { name, description, cost, type: 'unit', copies, attack, health, speed, range, effects };
}

export function spell(
  copies: number,
  [name, description]: Wording,
  cost: number,
  ...effects: EffectFile[]
): Unnumbered {
  return { name, description, cost, type: 'spell', copies, effects };
}

/** Ids follow the order of the list. */
export function numbered(firstId: number, cards: readonly Unnumbered[]): CardFile[] {
  return cards.map((card, index) => ({ ...card, id: firstId + index }));
}
