import { z } from 'zod';
import { DIRECTIONS } from '../board/hex';
import type { Effect } from './deck';
import { EFFECT_KINDS, EFFECT_TYPES, type EffectType } from './effect-types';
import { readEffect } from './read-effect';
import { type Role, uselessness } from './useless-effects';
import { ATTRIBUTES, DECK_LIMITS, FILTERS, type Target, TARGETS, type Trigger, TRIGGERS } from './vocabulary';

const ROLES = ['leader', 'unit', 'spell'] as const satisfies readonly Role[];

const choiceSchema = z.object({
  role: z.enum(ROLES).describe('A `leader` is the first legend, if it has one copy. Any other legend is a `unit`.'),
  type: z.enum(EFFECT_TYPES),
  trigger: z.enum(TRIGGERS),
  target: z.enum(TARGETS),
  filters: z.array(z.enum(FILTERS)),
  needsCell: z.literal(true).optional().describe('Nobody would pick its cell.'),
  needsDuration: z.literal(true).optional().describe('With a duration of 0 it would never fire.'),
});
export type EffectChoice = z.infer<typeof choiceSchema>;

export const cardMenusSchema = z.object({
  limits: z.object({ cards: z.int(), copies: z.int(), effects: z.int() }),
  types: z.array(
    z.object({
      type: z.enum(EFFECT_TYPES),
      value: z.enum(['amount', 'change', 'none']).describe('An `amount` is 1 or more, and a `change` has a sign.'),
      needsAttribute: z.boolean(),
      duration: z.enum(['lasts', 'repeats']).describe('What it does for a duration of N rounds.'),
    }),
  ),
  attributes: z.array(z.enum(ATTRIBUTES)),
  directions: z.array(z.enum(DIRECTIONS)),
  choices: z.array(choiceSchema).describe('Every combination that has neither an error nor a warning.'),
});
export type CardMenus = z.infer<typeof cardMenusSchema>;

function choiceOf(role: Role, type: EffectType, trigger: Trigger, target: Target): EffectChoice[] {
  const kind = EFFECT_KINDS[type];
  const sample = {
    type,
    trigger,
    target_type: target,
    duration: 1,
    ...(kind.value !== 'none' && { value: 1 }),
    ...(kind.needsAttribute && { attribute: 'attack' }),
    ...(target === 'specific_position' && { cell: 'C4' }),
  };
  const isSound = (terms: Partial<Effect>): boolean => {
    const { effect, faults } = readEffect({ ...sample, ...terms });
    return effect !== undefined && faults.length === 0 && !uselessness(effect, role);
  };
  const filters = FILTERS.filter((filter) => isSound({ filter }));
  const [filter] = filters;
  if (!filter) return [];
  const needsCell = !isSound({ filter, cell: undefined });
  const needsDuration = !isSound({ filter, duration: 0 });
  return [
    { role, type, trigger, target, filters, ...(needsCell && { needsCell }), ...(needsDuration && { needsDuration }) },
  ];
}

/** What an editor may offer. It is found by trying each combination on the reader, so the two cannot disagree. */
export function cardMenus(): CardMenus {
  const { cards, copies, effects } = DECK_LIMITS;
  return {
    limits: { cards, copies, effects },
    types: EFFECT_TYPES.map((type) => {
      const { value, needsAttribute = false, duration } = EFFECT_KINDS[type];
      return { type, value, needsAttribute, duration };
    }),
    attributes: [...ATTRIBUTES],
    directions: [...DIRECTIONS],
    choices: ROLES.flatMap((role) =>
      EFFECT_TYPES.flatMap((type) =>
        TRIGGERS.flatMap((trigger) => TARGETS.flatMap((target) => choiceOf(role, type, trigger, target))),
      ),
    ),
  };
}
