import { foldName } from '@fragua/kernel';
import { z } from 'zod';
import { contentNameSchema, unitCountSchema } from './fields';

export const MAX_GOALS = 10;
/** Of quests, and of achievements: every deed is held against all of them. */
export const MAX_PURSUITS = 1000;

export interface GoalKind {
  /** What its `target` names. A `mob` may also be named by a tag. */
  readonly target: 'mob' | 'area' | 'item' | 'deck' | 'raid' | null;
  /** It reads what the player has attained, whenever that was, and counts no deeds. */
  readonly present?: true;
}

export const GOAL_KINDS = {
  defeat: { target: 'mob' },
  clear: { target: 'area', present: true },
  gather: { target: 'item' },
  craft: { target: 'item' },
  smelt: { target: 'item' },
  mutate: { target: 'item' },
  buy: { target: 'item' },
  sell: { target: 'item' },
  open: { target: 'item' },
  use: { target: 'item' },
  equip: { target: 'item' },
  daily: { target: null },
  duel_win: { target: 'deck' },
  raid: { target: 'raid' },
  earn: { target: null },
  level: { target: null, present: true },
} as const satisfies Record<string, GoalKind>;
export type Verb = keyof typeof GOAL_KINDS;

export const VERBS = Object.keys(GOAL_KINDS) as [Verb, ...Verb[]];
export const verbSchema = z.enum(VERBS);

export const goalSchema = z.object({
  do: verbSchema.describe('What the player must do.'),
  target: contentNameSchema
    .nullable()
    .default(null)
    .describe('A key, or for mobs also a tag; for craft, smelt and mutate, the product. With none, anything counts.'),
  count: unitCountSchema
    .default(1)
    .describe('Units. For level, the level; for clear, levels cleared; for earn, coins.'),
});
export type Goal = z.infer<typeof goalSchema>;

export const goalsSchema = z.array(goalSchema).min(1).max(MAX_GOALS);

export function goalKind(verb: Verb): GoalKind {
  return GOAL_KINDS[verb];
}

/** A deck is known by its name, however that is spelt. */
export function deckKeyOf(name: string): string {
  return foldName(name).replaceAll(' ', '_') || name;
}

/** The form in which a target and what it may name are compared. */
export function comparable(kind: string | null, name: string): string {
  if (kind === 'deck') return deckKeyOf(name);
  return kind === 'mob' ? name.normalize().toLowerCase() : name;
}
