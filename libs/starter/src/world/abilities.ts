import type { AbilityEffect, Skill } from '@fragua/engine';

/** Seconds before a beaten boss is back. Under a day, so that one who plays at about the same hour finds it there. */
export const BOSS_RETURNS = 20 * 3600;

export const strike = (multiplier: number): AbilityEffect => ({ type: 'strike', multiplier });
export const mend = (percent: number): AbilityEffect => ({ type: 'heal', percent });

export function burn(value: number, duration: number): AbilityEffect {
  return { type: 'direct_damage', value, duration };
}

/** A gain goes to its user and a loss to the foe. */
export function shift(attribute: AbilityEffect['attribute'], percent: number, duration: number): AbilityEffect {
  return { type: 'attribute_modifier', attribute, percent, duration };
}

export function skill(name: string, mana: number, cooldown: number, ...effects: AbilityEffect[]): Skill {
  return { name, mana, cooldown, effects };
}
