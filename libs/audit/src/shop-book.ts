import { offerRestocked, offersDefined, offerSold, type Report, type Row } from './records';
import { Tally } from './tally';

/** Holds each sale to the stock and limit of the revision that it names. Offers are read before sales. */
export class ShopBook {
  private readonly terms = new Map<string, { stock: number | null; perUserLimit: number | null }>();
  private readonly sold = new Tally();
  private readonly bought = new Tally();

  constructor(private readonly report: Report) {}

  read({ aggregate, type, data }: Row): void {
    if (aggregate === 'offers' && type === 'ContentDefined') {
      for (const { key, revision, definition } of offersDefined.parse(data).entries)
        this.terms.set(`${revision} ${key}`, definition);
    }
    if (type === 'OfferRestocked') this.readRestock(data);
    if (type !== 'OfferSold') return;

    const { offer, revision, buyer, quantity } = offerSold.parse(data);
    const terms = this.terms.get(`${revision} ${offer}`);
    const sold = this.sold.add(offer, quantity);
    const bought = this.bought.add(`${buyer} ${offer}`, quantity);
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

  private readRestock(data: unknown): void {
    const { offer, buyer, quantity } = offerRestocked.parse(data);
    this.sold.add(offer, -quantity);
    this.bought.add(`${buyer} ${offer}`, -quantity);
  }
}
