import { offerRestocked, offersDefined, offerSold, type Report, type Row } from './records';
import { Tally } from './tally';

/** Holds each sale to the stock and limit of the revision that it names. Offers are read before sales. */
export class ShopBook {
  private readonly terms = new Map<string, { stock: number | null; perUserLimit: number | null }>();
  private readonly sold = new Tally();
  private readonly bought = new Tally();
  private readonly salesByExchange = new Tally();
  /** By purchase, what it bought, until that is restocked. */
  private readonly standing = new Map<string, string>();
  /** By undo, the purchase that it restocked. */
  private readonly restocked = new Map<string, string>();

  constructor(private readonly report: Report) {}

  read({ aggregate, type, data }: Row): void {
    if (aggregate === 'offers' && type === 'ContentDefined') {
      for (const { key, revision, definition } of offersDefined.parse(data).entries)
        this.terms.set(`${revision} ${key}`, definition);
    }
    if (type === 'OfferRestocked') this.readRestock(data);
    if (type !== 'OfferSold') return;

    const { offer, revision, buyer, quantity, exchange } = offerSold.parse(data);
    const terms = this.terms.get(`${revision} ${offer}`);
    const sold = this.sold.add(offer, quantity);
    const bought = this.bought.add(`${buyer} ${offer}`, quantity);
    this.salesByExchange.add(exchange, 1);
    this.standing.set(exchange, `${buyer} ${quantity} ${offer}`);
    if (!terms)
      return this.report('oversold', `offer ${offer} sold under revision ${revision}, which was never defined`);
    if (sold > (terms.stock ?? Infinity))
      this.report('oversold', `offer ${offer} has sold ${sold} of a stock of ${terms.stock}`);
    if (bought > (terms.perUserLimit ?? Infinity))
      this.report(
        'over_limit',
        `${buyer} has bought ${bought} of offer ${offer}, whose limit is ${terms.perUserLimit}`,
      );
  }

  /** A purchase that skipped its sale would escape the stock. */
  close(acceptedPurchases: readonly string[], undone: ReadonlyMap<string, string>): void {
    for (const exchange of acceptedPurchases) {
      const sales = this.salesByExchange.get(exchange);
      if (sales !== 1n) this.report('exchange_mismatch', `purchase ${exchange} has ${sales} sales on record`);
    }
    for (const undo of new Set([...undone.keys(), ...this.restocked.keys()])) {
      if (undone.get(undo) !== this.restocked.get(undo))
        this.report('bad_undo', `undo ${undo} does not restock just the purchase that it reverses`);
    }
  }

  private readRestock(data: unknown): void {
    const { offer, buyer, quantity, exchange, undoes } = offerRestocked.parse(data);
    if (this.standing.get(undoes) !== `${buyer} ${quantity} ${offer}`)
      this.report('bad_undo', `undo ${exchange} restocks ${quantity} of offer ${offer}, which ${undoes} does not hold`);
    this.standing.delete(undoes);
    this.restocked.set(exchange, undoes);
    this.sold.add(offer, -quantity);
    this.bought.add(`${buyer} ${offer}`, -quantity);
  }
}
