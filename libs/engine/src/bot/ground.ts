import { bitOf, type Cell, cellsOf, type CellSet, distance, neighboursOf, spread } from '../board/hex';
import { type Duel, leaderUnit, rivalOf, type Seat, takenCells, type Unit } from '../duel/duel';
import { worth } from './worth';

interface Threat {
  readonly unit: Unit;
  /** The cells that it can attack on its next turn. */
  readonly cells: CellSet;
}

const MORTAL_DANGER = 60;
/** A leader this close to dying is one spell away from it. */
const SPELL_MARGIN = 2;

/** How good each cell is to stand on, for one seat's units. */
export class Ground {
  private readonly threats: readonly Threat[];
  private readonly goal: Cell | undefined;
  private readonly taken: CellSet;

  constructor(duel: Duel, seat: Seat) {
    this.taken = takenCells(duel);
    this.goal = leaderUnit(duel, rivalOf(seat))?.cell;
    this.threats = duel.units
      .filter((unit) => unit.seat !== seat)
      .map((unit) => ({ unit, cells: spread(spread(bitOf(unit.cell), unit.speed, this.taken), unit.range) }));
  }

  /** `without` is an enemy that will be dead by then. */
  valueOf(unit: Unit, cell: Cell, without?: number): number {
    let danger = 0;
    for (const threat of this.threats) {
      if (threat.cells & bitOf(cell) && threat.unit.id !== without) danger += threat.unit.attack;
    }
    const away = this.goal ? distance(cell, this.goal) : 0;
    if (!unit.leader) {
      const risk = danger >= unit.health ? 0.22 * worth(unit) : 0.12 * danger;
      return -risk - 0.55 * Math.max(0, away - unit.range);
    }
    const peril = danger >= unit.health ? MORTAL_DANGER : danger > 0 && danger + SPELL_MARGIN >= unit.health ? 4 : 0;
    // Units enter beside the leader, so it wants room, and to be near the fight without being in it.
    const room = Math.min(3, cellsOf(neighboursOf(cell) & ~(this.taken & ~bitOf(unit.cell))).length);
    return -peril - (danger * 5) / (unit.health + 2) + 0.2 * room - 0.25 * Math.max(0, away - 3);
  }
}
