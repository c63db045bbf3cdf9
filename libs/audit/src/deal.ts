import { Account, byPlayer, copyOf } from './account';
import { CAUSES } from './causes';
import { MarketDues } from './market-book';
import {
  decided,
  type Lots,
  movement,
  movesGoods,
  offerRestocked,
  offerSold,
  opened,
  type Report,
  type Row,
  undoOpened,
} from './records';
import { longOpening } from './short-forms';
import { Tally } from './tally';

/** One exchange with any undo of it: all that must be seen together. Its rows may come from any stream, in any order. */
export class Deal {
  readonly accounts = new Map<string, Account>();
  private readonly sales = new Tally();
  /** By purchase, what it bought. */
  private readonly bought = new Map<string, string>();
  private readonly restocks: ReturnType<typeof offerRestocked.parse>[] = [];
  /** By exchange. */
  private readonly marketDues = new Map<string, MarketDues>();

  read(row: Row): void {
    if (row.aggregate === 'exchange') this.readExchange(row);
    else if (movesGoods(row)) this.readMovement(row);
    if (row.aggregate === 'listing') this.readListing(row);
    if (row.type === 'OfferRestocked') this.restocks.push(offerRestocked.parse(row.data));
    if (row.type !== 'OfferSold') return;
    const { offer, buyer, quantity, exchange } = offerSold.parse(row.data);
    this.sales.add(exchange, 1);
    this.bought.set(exchange, `${buyer} ${quantity} ${offer}`);
  }

  /** A purchase that skipped its sale would escape the stock, and so would a restock that undoes none. */
  checkSales(report: Report): void {
    const { accounts, sales, bought } = this;
    const restocked = new Map<string, string>();
    for (const { offer, buyer, quantity, exchange, undoes } of this.restocks) {
      if (bought.get(undoes) !== `${buyer} ${quantity} ${offer}`)
        report('bad_undo', `undo ${exchange} restocks ${quantity} of offer ${offer}, which ${undoes} does not hold`);
      bought.delete(undoes);
      restocked.set(exchange, undoes);
    }
    const undone = new Map<string, string>();
    for (const [id, { cause, outcome, undoes = '' }] of accounts) {
      if (outcome !== 'accepted') continue;
      if (cause === 'purchase' && sales.get(id) !== 1n)
        report('exchange_mismatch', `purchase ${id} has ${sales.get(id)} sales on record`);
      if (accounts.get(undoes)?.cause === 'purchase') undone.set(id, undoes);
    }
    for (const undo of new Set([...undone.keys(), ...restocked.keys()])) {
      if (undone.get(undo) !== restocked.get(undo))
        report('bad_undo', `undo ${undo} does not restock just the purchase that it reverses`);
    }
  }

  /** An exchange of the market moves just what its listings record: the very copies, their price, and no other fee. */
  checkListings(report: Report): void {
    for (const [id, account] of this.accounts) {
      const { holds, releases } = CAUSES.get(account.cause ?? '') ?? {};
      if (account.outcome !== 'accepted' || (holds ?? releases) !== 'listing') continue;
      for (const fault of (this.marketDues.get(id) ?? new MarketDues()).faults(account))
        report('exchange_mismatch', `${account.cause} ${id} ${fault}`);
    }
  }

  private readListing(row: Row): void {
    const { exchange } = movement.parse(row.data);
    const dues = this.marketDues.get(exchange) ?? new MarketDues();
    this.marketDues.set(exchange, dues);
    dues.read(row);
  }

  private readExchange({ id, type, data }: Row): void {
    if (type === 'StopMade') return;
    const account = this.account(id);
    if (type === 'ExchangeOpened') {
      const { cause, terms, takes, gives, decided: decision, closed } = opened.parse(longOpening(data));
      account.cause = cause;
      for (const way of ['creates', 'destroys'] as const) {
        const allowed = CAUSES.get(cause)?.[way];
        if (typeof allowed === 'function') account.declared[way] = allowed(terms);
      }
      account.wears = CAUSES.get(cause)?.wears?.(terms);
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

  private readMovement({ aggregate, id, data }: Row): void {
    const { exchange, gained, lost } = movement.parse(data);
    const account = this.account(exchange);
    const move = (goods: Lots, own: Tally, escrow: Tally): void => {
      for (const lot of goods) {
        if (aggregate === 'wallet' || aggregate === 'bag' || lot.asset === 'xp')
          own.add(`${id} ${copyOf(lot)}`, lot.quantity);
        else escrow.add(`${aggregate} ${copyOf(lot)}`, lot.quantity);
      }
    };
    move(lost, account.taken, account.released);
    move(gained, account.given, account.held);
  }

  private account(exchange: string): Account {
    const account = this.accounts.get(exchange) ?? new Account();
    this.accounts.set(exchange, account);
    return account;
  }
}
