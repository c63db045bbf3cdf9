import { z } from 'zod';
import type { Row } from './records';
import { Tally } from './tally';

const potUndone = z.object({ terms: z.object({ undoes: z.string(), cause: z.literal('payout') }) });
const agreed = z.object({ players: z.array(z.string()), stake: z.int() });
const paid = z.object({ exchange: z.string() });

/** Spares nearly every exchange a parse that fails, which is slow. */
function isUndo(data: unknown): boolean {
  return typeof data === 'object' && data !== null && 'cause' in data && data.cause === 'undo';
}

/**
 * A payout does not say whose stakes it paid; its match does. So that nothing is kept of other matches, it must be shown
 * the economy's streams, which hold the undos, before those of the matches.
 */
export class PotBook {
  /** By undone payout, the stakes by `player coins`. */
  private readonly undone = new Map<string, Tally>();
  private agreement?: Row;

  read(row: Row): void {
    if (row.type === 'MatchAgreed') this.agreement = row;
    const undo = row.type === 'ExchangeOpened' && isUndo(row.data) ? potUndone.safeParse(row.data).data : undefined;
    if (undo) this.undone.set(undo.terms.undoes, new Tally());
    const stakes = row.type === 'PotPaid' ? this.undone.get(paid.parse(row.data).exchange) : undefined;
    if (!stakes || this.agreement?.id !== row.id) return;
    const { players, stake } = agreed.parse(this.agreement.data);
    for (const player of players) stakes.add(`${player} coins`, stake);
  }

  stakesOf(payout: string): Tally {
    return this.undone.get(payout) ?? new Tally();
  }
}
