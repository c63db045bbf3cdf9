import { MAX_CONTENT_LEVEL } from '@fragua/contracts';

/** Gives what lies behind a door: assets, and marks of what has been done. */
export type Enter = (level: number) => readonly string[];

/** Something that a player can do once they have all that it needs. */
interface Door {
  readonly level: number;
  missing: number;
  readonly isFight: boolean;
  readonly enter: Enter;
}

export const levelMark = (level: number): string => `level ${Math.min(level, MAX_CONTENT_LEVEL)}`;

/** Reads a list that may still grow. */
function drain(doors: readonly Door[]): () => Door | undefined {
  let read = 0;
  return () => (read < doors.length ? doors[read++] : undefined);
}

/** Enters each door once, at the lowest player level that allows it, so the work grows as the world does. */
export class Doors {
  private readonly waiting = new Map<string, Door[]>();
  private readonly ready = Array.from({ length: MAX_CONTENT_LEVEL + 1 }, (): Record<'chores' | 'fights', Door[]> => ({
    chores: [],
    fights: [],
  }));

  add(needs: readonly string[], level: number, enter: Enter, isFight: boolean = false): void {
    const needed = new Set(level > 1 ? [...needs, levelMark(level)] : needs);
    const door = { level: Math.min(level, MAX_CONTENT_LEVEL), missing: needed.size, isFight, enter };
    for (const need of needed) if (!this.waiting.get(need)?.push(door)) this.waiting.set(need, [door]);
    if (needed.size === 0) this.unlock(door, 1);
  }

  /** @returns the lowest player level at which each asset and mark can be had */
  walk(): Map<string, number> {
    const found = new Map<string, number>();
    for (const [level, { chores, fights }] of this.ready.entries()) {
      // All that can be bought or made comes before the next fight, and nothing that this fight drops does.
      const [nextChore, nextFight] = [drain(chores), drain(fights)];
      for (let door; (door = nextChore() ?? nextFight());) {
        for (const mark of door.enter(level)) {
          if (found.has(mark)) continue;
          found.set(mark, level);
          for (const next of this.waiting.get(mark) ?? []) if (--next.missing === 0) this.unlock(next, level);
        }
      }
    }
    return found;
  }

  private unlock(door: Door, level: number): void {
    this.ready[Math.max(level, door.level)]?.[door.isFight ? 'fights' : 'chores'].push(door);
  }
}
