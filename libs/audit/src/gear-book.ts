import { z } from 'zod';
import { classOf } from './causes';
import { movement, movesGoods, type Report, type Row } from './records';

/** An event holds whole pieces, or only the wear of those that it wore. */
const wornGear = z.object({
  gear: z.record(z.string(), z.object({ item: z.string(), wear: z.int() })).default({}),
  wear: z.record(z.string(), z.int()).default({}),
});
const slotted = z.object({ slot: z.string() });

/** Follows the wear of what characters have on: it only rises, but for a repair, and a piece leaves as worn as it is. */
export class GearBook {
  private character = '';
  private readonly wear = new Map<string, number>();

  constructor(private readonly report: Report) {}

  read(row: Row): void {
    const { aggregate, id, version, type, data } = row;
    if (aggregate !== 'character') return;
    if (id !== this.character) this.wear.clear();
    this.character = id;
    const settle = (slot: string, wear: number, holds: (before: number) => boolean): void => {
      const before = this.wear.get(slot) ?? wear;
      if (!holds(before))
        this.report('wear_mismatch', `the ${slot} of ${id} goes from wear ${before} to ${wear} at version ${version}`);
      this.wear.set(slot, wear);
    };
    const worn = wornGear.parse(data);
    const pieces = Object.entries(worn.gear).map(([slot, { wear }]) => [slot, wear] as const);
    for (const [slot, wear] of [...pieces, ...Object.entries(worn.wear)])
      settle(slot, wear, (before) => wear >= before || type === 'GearRepaired');

    const { gained, lost } = movesGoods(row) ? movement.parse(data) : { gained: [], lost: [] };
    if (![...gained, ...lost].some(({ asset }) => classOf(asset) === 'items')) return;
    const { slot } = slotted.parse(data);
    for (const { wear } of lost) settle(slot, wear, (before) => wear === before);
    for (const { wear } of gained) this.wear.set(slot, wear);
  }
}
