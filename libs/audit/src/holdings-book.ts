import { anyWear, copyOf } from './account';
import { CEILINGS, classOf, HOLDERS } from './causes';
import { type Lots, movement, movesGoods, type Report, type Row, streamOf } from './records';
import { Tally } from './tally';

/** Follows what each stream holds, one stream at a time, and adds it up by asset. */
export class HoldingsBook {
  readonly held = new Tally();
  /** What was destroyed for lying above a ceiling. */
  readonly burnt = new Tally();
  /** By copy, what the stream that is being read holds. */
  private readonly holdings = new Tally();

  constructor(private readonly report: Report) {}

  read(row: Row): void {
    if (row.aggregate === 'exchange' || !movesGoods(row)) return;
    const { aggregate, version } = row;
    const stream = streamOf(row);
    const { gained, lost, burnt } = movement.parse(row.data);
    const move = (goods: Lots, sign: 1 | -1): void => {
      for (const lot of goods) {
        const { asset, quantity } = lot;
        if (!HOLDERS.get(aggregate)?.some((name) => name === classOf(asset)))
          this.report('unknown_asset', `${stream} cannot hold ${asset}, which it moves at version ${version}`);
        // Worn gear wears where it is, and the gear book follows that. Everything else is held to the very copies.
        const copy = aggregate === 'character' ? asset : copyOf(lot);
        const left = this.holdings.add(copy, sign * quantity);
        if (sign < 0 && left < 0n) this.report('negative', `${stream} ${copy} falls to ${left} at version ${version}`);
        this.held.add(asset, sign * quantity);
      }
    };
    move(lost, -1);
    move(gained, 1);
    for (const burn of burnt) {
      const [copy, quantity] = [copyOf(burn), BigInt(burn.quantity)];
      const taken = lost.reduce((sum, lot) => (copyOf(lot) === copy ? sum + BigInt(lot.quantity) : sum), 0n);
      const kept = this.holdings.add(copy, -quantity) + taken;
      this.held.add(burn.asset, -quantity);
      if (kept >= ceilingOf(copy)) this.burnt.add(burn.asset, quantity);
      else this.report('unbalanced', `${stream} burns ${copy} below the ceiling at version ${version}`);
    }
  }

  /** @param last the stream's last row */
  endStream(last: Row): void {
    for (const copy of last.aggregate === 'wallet' || last.aggregate === 'bag' ? this.holdings.names() : []) {
      const held = this.holdings.get(copy);
      if (held > ceilingOf(copy))
        this.report(
          'over_limit',
          `${streamOf(last)} holds ${held} ${copy}, above the ceiling; its next gain or loss of that burns the rest`,
        );
    }
    this.holdings.clear();
  }
}

function ceilingOf(copy: string): bigint {
  return CEILINGS[classOf(anyWear(copy)) ?? 'items'];
}
