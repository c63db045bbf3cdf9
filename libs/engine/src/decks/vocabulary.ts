import type { Direction } from '../board/hex';

export const TARGETS = [
  'adjacent',
  'all_allies',
  'all_enemies',
  'all_cards',
  'self',
  'specific_position',
  'attack_target',
  'attacker',
  'game_state',
] as const;
export type Target = (typeof TARGETS)[number];

export const FILTERS = ['allies_only', 'enemies_only', 'any'] as const;
export type Filter = (typeof FILTERS)[number];

export const TRIGGERS = ['on_play', 'on_death', 'on_kill', 'turn_start', 'turn_end', 'on_attack', 'on_defend'] as const;
export type Trigger = (typeof TRIGGERS)[number];

export const ATTRIBUTES = ['attack', 'health', 'speed', 'range'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Other spellings that files use. A normalised deck holds none of them. */
export const TRIGGER_ALIASES = { on_attacked: 'on_defend' } as const satisfies Record<string, Trigger>;
export const DIRECTION_ALIASES = {
  up_left: 'top_left',
  up_right: 'top_right',
  down_left: 'bottom_left',
  down_right: 'bottom_right',
} as const satisfies Record<string, Direction>;

export const DECK_LIMITS = {
  cards: 60,
  copies: 3,
  effects: 12,
  nameLength: 100,
  descriptionLength: 1000,
  /** For costs, stats, values and durations. */
  number: 9999,
} as const;

export function isTurnTrigger(trigger: Trigger): boolean {
  return trigger === 'turn_start' || trigger === 'turn_end';
}

export function keysOf<K extends string>(table: Readonly<Record<K, unknown>>): K[] {
  return Object.keys(table).filter((key): key is K => key in table);
}
