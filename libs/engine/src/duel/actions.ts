import { z } from 'zod';
import { type Cell, cellSchema } from '../board/hex';
import type { Card } from '../decks/deck';

const playSchema = z.object({
  type: z.literal('play'),
  /** The card's id. */
  card: z.int(),
  /** Where a unit enters. */
  cell: cellSchema.optional(),
  /** The picked cell, for a card that needs one. */
  target: cellSchema.optional(),
});
export type Play = z.infer<typeof playSchema>;

/** What a player can do on their turn. */
export const moveSchema = z.discriminatedUnion('type', [
  playSchema,
  z.object({ type: z.literal('move'), from: cellSchema, to: cellSchema }),
  z.object({ type: z.literal('attack'), from: cellSchema, to: cellSchema }),
  z.object({ type: z.literal('pass') }),
]);
export type Move = z.infer<typeof moveSchema>;

/** `surrender` and `forfeit` are open to either seat at any time; `timeout` ends the active seat's turn. */
export const duelActionSchema = z.discriminatedUnion('type', [
  ...moveSchema.options,
  z.object({ type: z.literal('surrender') }),
  z.object({ type: z.literal('timeout') }),
  z.object({ type: z.literal('forfeit') }),
]);
export type DuelAction = z.infer<typeof duelActionSchema>;

/** The play meant by a card and the cells typed after it: a unit's first cell is where it enters, a spell's its target. */
export function playOf(card: Card, first?: Cell, second?: Cell): Play {
  const [cell, target] = card.type === 'spell' && second === undefined ? [undefined, first] : [first, second];
  return { type: 'play', card: card.id, ...(cell && { cell }), ...(target && { target }) };
}

export const ILLEGAL_REASONS = [
  'duel_over',
  'card_not_in_hand',
  'play_limit',
  'not_enough_mana',
  'no_room',
  'cell_required',
  'cell_not_needed',
  'not_next_to_leader',
  'target_required',
  'target_not_needed',
  'cell_taken',
  'no_unit',
  'not_your_unit',
  'just_entered',
  'already_moved',
  'already_attacked',
  'too_far',
  'path_blocked',
  'no_target',
  'own_unit',
  'out_of_range',
  'off_board',
] as const;
export type IllegalReason = (typeof ILLEGAL_REASONS)[number];

/** The details of an `illegal_move` refusal. */
export const illegalMoveSchema = z.object({
  reason: z.enum(ILLEGAL_REASONS),
  /** The cell at fault. */
  cell: cellSchema.optional(),
  /** The cells that would do instead. */
  cells: z.array(cellSchema).optional(),
  /** Cost and mana, or distance and speed or range. `play_limit` has the limit in `have`. */
  need: z.int().optional(),
  have: z.int().optional(),
});
export type IllegalMove = z.infer<typeof illegalMoveSchema>;
