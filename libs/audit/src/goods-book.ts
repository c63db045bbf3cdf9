import { Account, anyPlayer, anyWear, byPlayer, copyOf } from './account';
import { CAUSES, classOf, HOLDERS } from './causes';
import { decided, type Lots, movement, movesGoods, opened, type Report, type Row, undoOpened } from './records';
import { Tally } from './tally';
import { checkImports, checkUndos } from './undo-book';

/** Follows every unit of every asset in one guild. */
export class GoodsBook {
  private readonly accounts = new Map<string, Account>();
  private readonly holdings = new Tally();
  private readonly held = new Tally();

  constructor(private readonly report: Report) {}

  read(row: Row): void {
    if (row.aggregate === 'exchange') this.readExchange(row);
    else if (movesGoods(row)) this.readMovement(row);
  }

  acceptedPurchases(): string[] {
    return [...this.accounts]
      .filter(([, { cause, outcome }]) => cause === 'purchase' && outcome === 'accepted')
      .map(([id]) => id);
  }

  /** By the undo's id, the purchase that it reverses. */
  undonePurchases(): Map<string, string> {
    return new Map(
      [...this.accounts].flatMap(([id, { outcome, undoes = '' }]): [string, string][] =>
        outcome === 'accepted' && this.accounts.get(undoes)?.cause === 'purchase' ? [[id, undoes]] : [],
      ),
    );
  }

  /** Checks each exchange, and that held + in flight = created − destroyed. Returns how many exchanges are open. */
  close(): number {
    const inFlight = new Tally();
    const net = new Tally();
    let open = 0;
    checkUndos(this.accounts, this.report);
    checkImports(this.accounts, this.report);
    for (const [id, account] of this.accounts) {
      const { cause, outcome, closed, quotedTakes, owed, taken, given } = account;
      if (cause === undefined) {
        this.report('unknown_exchange', `goods moved under exchange ${id}, which no service opened`);
        continue;
      }
      const rules = CAUSES.get(cause);
      if (!rules) this.report('unknown_cause', `exchange ${id} has the cause "${cause}", which is not one of Fragua's`);
      for (const fault of account.faults(rules ?? {})) this.report('exchange_mismatch', `${cause} ${id} ${fault}`);
      if (!closed) {
        open++;
        inFlight.addAll(outcome ? owed : taken, 1n, assetOf).addAll(given, -1n, assetOf);
      }
      if (outcome !== 'accepted' || !rules) continue;
      const made = account.made(quotedTakes).renamed(anyWear);
      for (const asset of made.names())
        if (account.mayMake(rules, asset, made.get(asset))) net.add(asset, made.get(asset));
    }
    for (const asset of new Set([this.held, inFlight, net].flatMap((tally) => tally.names()))) {
      const [held, flying, expected] = [this.held.get(asset), inFlight.get(asset), net.get(asset)];
      if (held + flying !== expected)
        this.report(
          'unbalanced',
          `${asset}: ${held} held + ${flying} in flight is not ${expected} created − destroyed`,
        );
    }
    return open;
  }

  private readExchange({ id, type, data }: Row): void {
    if (type === 'StopMade') return;
    const account = this.account(id);
    if (type === 'ExchangeOpened') {
      const { cause, terms, takes, gives, decided: decision, closed } = opened.parse(data);
      account.cause = cause;
      for (const way of ['creates', 'destroys'] as const) {
        const allowed = CAUSES.get(cause)?.[way];
        if (typeof allowed === 'function') account.declared[way] = allowed(terms);
      }
      account.quotedTakes = byPlayer(takes);
      account.quotedGives = byPlayer(gives);
      if (cause === 'undo') account.undoes = undoOpened.parse(data).terms.undoes;
      if (decision) account.decide(decision.type, decision.gives);
      account.closed ||= closed;
    } else if (type === 'ExchangeClosed') {
      account.closed = true;
    } else {
      account.decide(type, decided.parse(data).gives);
    }
  }

  private readMovement({ service, aggregate, id, version, data }: Row): void {
    const { exchange, gained, lost } = movement.parse(data);
    const account = this.account(exchange);
    const move = (goods: Lots, sign: 1 | -1): void => {
      for (const lot of goods) {
        const { asset, quantity } = lot;
        const stream = `${service} ${aggregate}/${id}`;
        if (!HOLDERS.get(aggregate)?.some((name) => name === classOf(asset)))
          this.report('unknown_asset', `${stream} cannot hold ${asset}, which it moves at version ${version}`);
        // Worn gear wears where it is, and the gear book follows that. Everything else is held to the very copies.
        const holding = `${stream} ${aggregate === 'character' ? asset : copyOf(lot)}`;
        const left = this.holdings.add(holding, sign * quantity);
        if (sign < 0 && left < 0n) this.report('negative', `${holding} falls to ${left} at version ${version}`);
        this.held.add(asset, sign * quantity);
        if (aggregate === 'wallet' || aggregate === 'bag' || asset === 'xp')
          (sign > 0 ? account.given : account.taken).add(`${id} ${copyOf(lot)}`, quantity);
        else (sign > 0 ? account.held : account.released).add(`${aggregate} ${copyOf(lot)}`, quantity);
      }
    };
    move(lost, -1);
    move(gained, 1);
  }

  private account(exchange: string): Account {
    const account = this.accounts.get(exchange) ?? new Account();
    this.accounts.set(exchange, account);
    return account;
  }
}

function assetOf(playerAndCopy: string): string {
  return anyWear(anyPlayer(playerAndCopy));
}
