import { anyPlayer, anyWear } from './account';
import { CAUSES } from './causes';
import type { Deal } from './deal';
import type { PotBook } from './pot-book';
import type { Report } from './records';
import { Tally } from './tally';
import { checkImports, checkUndos } from './undo-book';

/** Checks one guild's exchanges, and keeps of each only what it adds to the totals. */
export class GoodsBook {
  private readonly inFlight = new Tally();
  private readonly net = new Tally();
  private readonly imports = new Tally();
  private open = 0;

  constructor(
    private readonly report: Report,
    private readonly pots: PotBook,
  ) {}

  settle(deal: Deal): void {
    const { inFlight, net } = this;
    deal.checkSales(this.report);
    deal.checkListings(this.report);
    checkUndos(deal.accounts, this.pots, this.report);
    checkImports(deal.accounts, this.imports, this.report);
    for (const [id, account] of deal.accounts) {
      const { cause, outcome, closed, quotedTakes, owed, taken, given } = account;
      if (cause === undefined) {
        this.report('unknown_exchange', `goods moved under exchange ${id}, which no service opened`);
        continue;
      }
      const rules = CAUSES.get(cause);
      if (!rules) this.report('unknown_cause', `exchange ${id} has the cause "${cause}", which is not one of Fragua's`);
      for (const fault of account.faults(rules ?? {})) this.report('exchange_mismatch', `${cause} ${id} ${fault}`);
      if (!closed) {
        this.open++;
        inFlight.addAll(outcome ? owed : taken, 1n, assetOf).addAll(given, -1n, assetOf);
      }
      if (outcome !== 'accepted' || !rules) continue;
      const made = account.made(quotedTakes).renamed(anyWear);
      for (const asset of made.names())
        if (account.mayMake(rules, asset, made.get(asset))) net.add(asset, made.get(asset));
    }
  }

  /** Checks that held + in flight = created − destroyed, by asset. Returns how many exchanges are open. */
  close(totals: { readonly held: Tally; readonly burnt: Tally }): number {
    const { inFlight, net } = this;
    net.addAll(totals.burnt, -1n);
    for (const asset of new Set([totals.held, inFlight, net].flatMap((tally) => tally.names()))) {
      const [held, flying, expected] = [totals.held.get(asset), inFlight.get(asset), net.get(asset)];
      if (held + flying !== expected)
        this.report(
          'unbalanced',
          `${asset}: ${held} held + ${flying} in flight is not ${expected} created − destroyed`,
        );
    }
    return this.open;
  }
}

function assetOf(playerAndCopy: string): string {
  return anyWear(anyPlayer(playerAndCopy));
}
