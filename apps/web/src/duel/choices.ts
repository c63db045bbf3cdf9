import type { Aim, Cell, Move } from '../api/duel';

/** How far the player has got in making a move: a unit, or a card and perhaps where it is to enter. */
export type Picked = { readonly unit: Cell } | { readonly card: number; readonly cell?: Cell };

export type Mark = 'ready' | 'move' | 'attack' | 'place' | 'target';

/** What a click on a cell does: it makes a move, or gets further. One with no mark is legal, but does nothing there. */
export type Choice = { readonly mark?: Mark } & ({ readonly move: Move } | { readonly picked: Picked });

/** Read from the server's legal moves and aims alone; the page knows no rule of the game. */
export function choicesOf(
  moves: readonly Move[],
  picked: Picked | undefined,
  aims: readonly Aim[] = [],
): Map<Cell, Choice> {
  const choices = new Map<Cell, Choice>();
  const card = picked && 'card' in picked ? picked : undefined;
  const aim = aims.find((each) => each.card === card?.card && each.cell === card.cell);
  for (const move of moves) {
    if (move.type === 'pass') continue;
    if (move.type !== 'play') {
      if (card) continue;
      if (picked && 'unit' in picked && picked.unit === move.from) choices.set(move.to, { mark: move.type, move });
      else choices.set(move.from, { mark: 'ready', picked: { unit: move.from } });
    } else if (card?.card === move.card) {
      const { cell, target } = move;
      if (cell && !card.cell)
        choices.set(cell, target ? { mark: 'place', picked: { card: move.card, cell } } : { mark: 'place', move });
      else if (target && cell === card.cell)
        choices.set(target, aim?.targets.includes(target) === false ? { move } : { mark: 'target', move });
    }
  }
  return choices;
}

export function playsOf(moves: readonly Move[], card: number): Extract<Move, { type: 'play' }>[] {
  return moves.flatMap((move) => (move.type === 'play' && move.card === card ? [move] : []));
}

export function cellsOf(move: Move | undefined): (Cell | undefined)[] {
  if (!move || move.type === 'pass') return [];
  return move.type === 'play' ? [move.cell, move.target] : [move.from, move.to];
}
