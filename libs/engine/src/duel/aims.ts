import { z } from 'zod';
import { type Cell, CELLS, cellSchema } from '../board/hex';
import { type Card, type Effect, usesPickedCell } from '../decks/deck';
import { EFFECT_KINDS, type Stage, termsOf } from '../decks/effect-types';
import type { Move } from './actions';
import { cardOf, type Duel, unitById } from './duel';
import { castFiring, targetsOf } from './firing';
import { applyFact, draftOf } from './fold';

export const aimSchema = z.object({
  card: z.int(),
  cell: cellSchema.optional().describe('Where the unit enters.'),
  targets: z.array(cellSchema),
});
export type Aim = z.infer<typeof aimSchema>;

/** Any cell is a legal target. For each of the active seat's plays that takes one, these are the cells where it matters. */
export function aimsOf(duel: Duel, moves: readonly Move[]): Aim[] {
  return moves.flatMap((move) => {
    if (move.type !== 'play' || move.target !== CELLS[0]) return [];
    const { cell } = move;
    const card = cardOf(duel.sides[duel.active], move.card);
    const board = cell ? withUnit(duel, card, cell) : duel;
    const aimed = card.effects.filter((effect) => usesPickedCell(effect, card.type));
    const targets = CELLS.filter((target) => aimed.some((effect) => matters(board, card, effect, target)));
    return [{ card: card.id, ...(cell && { cell }), targets }];
  });
}

function withUnit(duel: Duel, { id: card }: Card, cell: Cell): Duel {
  const draft = draftOf(duel);
  applyFact(draft, { type: 'entered', unit: duel.nextId, seat: duel.active, card, cell, target: null, leader: false });
  return draft;
}

/** An effect that fires later is judged by who stands there now. */
function matters(duel: Duel, card: Card, effect: Effect, target: Cell): boolean {
  const units = targetsOf(duel, castFiring(duel.active, card, effect.trigger, target), effect);
  const onlyNow = effect.trigger === 'on_play' && effect.duration < 2;
  let changes = false;
  const note = (change: boolean): void => void (changes ||= change);
  const stage: Stage = {
    damage: (_unit, amount) => note(amount > 0),
    heal: (id) => note(!onlyNow || isHurt(duel, id)),
    modify: (_unit, _attribute, amount) => note(amount !== 0),
    destroy: () => note(true),
    draw: () => note(true),
  };
  EFFECT_KINDS[effect.type].apply(stage, units, termsOf(effect));
  return changes;
}

function isHurt(duel: Duel, id: number): boolean {
  const unit = unitById(duel, id);
  return unit !== undefined && unit.health < unit.maxHealth;
}
