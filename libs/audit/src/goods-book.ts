import {
  decided,
  type Legs,
  type Lots,
  movement,
  movesGoods,
  opened,
  type Report,
  type Row,
  undoOpened,
} from './records';
import { Tally } from './tally';
import { checkImports, checkUndos } from './undo-book';

/** Exchanges that only move goods. Whatever they declare, they are held to creating and destroying nothing. */
const MOVES_ONLY = new Set(['payment', 'gift', 'trade', 'equip', 'unequip', 'stake', 'payout']);
/** Exchanges whose decision may not change what was quoted. */
const GIVES_AS_QUOTED = new Set(['purchase', 'sale', 'payment', 'grant', 'removal', 'daily', 'chat', 'undo', 'import']);

/** What one exchange declared at home, and what the holders' own streams say happened. Sums are by `player asset`. */
class Account {
  cause?: string;
  outcome?: 'accepted' | 'refused';
  undoes?: string;
  decisions = 0;
  closed = false;
  quotedTakes = new Tally();
  quotedGives = new Tally();
  owed = new Tally();
  readonly taken = new Tally();
  readonly given = new Tally();
  /** By asset: what went into, less what came out of, worn gear, jobs and pots. */
  readonly kept = new Tally();
  readonly used = new Tally();

  decide(type: string, gives: Legs): void {
    this.owed = byPlayer(gives);
    this.outcome = type === 'ExchangeAccepted' ? 'accepted' : 'refused';
    this.decisions++;
  }
}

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
      const { cause, outcome, closed, quotedTakes, owed, taken, given, kept } = account;
      if (cause === undefined) {
        this.report('unknown_exchange', `goods moved under exchange ${id}, which no service opened`);
        continue;
      }
      for (const fault of faultsOf(account)) this.report('exchange_mismatch', `${cause} ${id} ${fault}`);
      if (!closed) {
        open++;
        inFlight.addAll(outcome ? owed : taken, 1n, assetOf).addAll(given, -1n, assetOf);
      }
      if (outcome === 'accepted' && !MOVES_ONLY.has(cause))
        net.addAll(owed, 1n, assetOf).addAll(kept, 1n).addAll(quotedTakes, -1n, assetOf);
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
      const { cause, takes, gives, decided: decision, closed } = opened.parse(data);
      account.cause = cause;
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
      for (const { asset, quantity, wear } of goods) {
        // Worn gear wears where it is, so only a bag can be held to the very copies.
        const holding = `${service} ${aggregate}/${id} ${asset}${aggregate === 'bag' && wear > 0 ? ` with wear ${wear}` : ''}`;
        const left = this.holdings.add(holding, sign * quantity);
        if (sign < 0 && left < 0n) this.report('negative', `${holding} falls to ${left} at version ${version}`);
        this.held.add(asset, sign * quantity);
        if (aggregate === 'bag' && wear > 0) account.used.add(`${id} ${asset} ${wear}`, sign * quantity);
        if (aggregate === 'wallet' || aggregate === 'bag' || asset === 'xp')
          (sign > 0 ? account.given : account.taken).add(`${id} ${asset}`, quantity);
        else account.kept.add(asset, sign * quantity);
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

function* faultsOf({
  cause = '',
  outcome,
  decisions,
  closed,
  quotedTakes,
  quotedGives,
  owed,
  taken,
  given,
  kept,
}: Account): Generator<string> {
  if (decisions > 1) yield 'was decided more than once';
  if (closed && !outcome) yield 'closed without a decision';
  if (!taken.isWithin(quotedTakes)) yield 'took more than it quoted';
  if (!given.isWithin(owed)) yield 'gave more than it owed';
  if (closed && !owed.isWithin(given)) yield 'closed without giving all that it owed';
  if (outcome !== 'accepted' && kept.names().length > 0)
    yield 'changed worn gear, a job or a pot without being accepted';
  if (outcome === 'refused' && !owed.equals(taken)) yield 'was refused, and does not give back exactly what it took';
  if (outcome !== 'accepted') return;
  if (!quotedTakes.isWithin(taken)) yield 'was accepted without taking all that it quoted';
  if (GIVES_AS_QUOTED.has(cause) && !owed.equals(quotedGives)) yield 'gives other goods than it quoted';
  const made = new Tally().addAll(owed, 1n, assetOf).addAll(kept, 1n).addAll(taken, -1n, assetOf);
  if (MOVES_ONLY.has(cause) && made.names().length > 0) yield `creates or destroys ${made.names().join(', ')}`;
}

function byPlayer(legs: Legs): Tally {
  const tally = new Tally();
  for (const { player, goods } of legs)
    for (const { asset, quantity } of goods) tally.add(`${player} ${asset}`, quantity);
  return tally;
}

function assetOf(playerAndAsset: string): string {
  return playerAndAsset.slice(playerAndAsset.indexOf(' ') + 1);
}
