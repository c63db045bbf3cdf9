import type { Random } from '@fragua/kernel';
import type { Move } from '../duel/actions';
import type { DuelView } from '../duel/view';
import { computerTurn, concluded } from './opponent';

export function chooseMove(view: DuelView, random: Random): Move {
  return concluded(computerTurn('normal')(view, random));
}
