import { z } from 'zod';
import { type Account, copyOf } from './account';
import { type Lots, movement, type Report, type Row } from './records';
import { Tally } from './tally';

const MAX_LISTINGS = 10;

const listingEvent = movement.extend({ seller: z.string() });
const opened = listingEvent.extend({ price: z.int().positive(), feePercent: z.int().min(0).max(100) });
const sold = listingEvent.extend({ buyer: z.string(), price: z.int(), fee: z.int() });

function unitsOf(lots: Lots): bigint {
  return lots.reduce((sum, { quantity }) => sum + BigInt(quantity), 0n);
}

/** Holds each sale and withdrawal to the terms on which its listing was opened, and each stall to its limit. */
export class MarketBook {
  private terms?: z.infer<typeof opened> & { readonly id: string };
  private stall = { id: '', open: 0 };

  constructor(private readonly report: Report) {}

  read(row: Row): void {
    if (row.aggregate === 'listing') this.readListing(row);
    if (row.aggregate !== 'stall') return;
    const open = (this.stall.id === row.id ? this.stall.open : 0) + (row.type === 'StallStocked' ? 1 : -1);
    this.stall = { id: row.id, open };
    if (open > MAX_LISTINGS) this.report('over_limit', `${row.id} has ${open} listings at version ${row.version}`);
  }

  private readListing({ id, version, type, data }: Row): void {
    const fault = (what: string): void =>
      this.report('exchange_mismatch', `listing ${id} ${what} at version ${version}`);
    if (type === 'ListingOpened') {
      if (version > 1) fault('is opened again');
      this.terms = { ...opened.parse(data), id };
      return;
    }
    const { terms } = this;
    if (terms?.id !== id) return fault('was never opened');
    if (listingEvent.parse(data).seller !== terms.seller) fault('names another seller');
    if (type !== 'ListingSold') return;
    const { buyer, price, fee, lost } = sold.parse(data);
    const due = (unitsOf(lost) * BigInt(terms.price) * BigInt(terms.feePercent) + 99n) / 100n;
    if (buyer === terms.seller) fault('sells to its own seller');
    if (price !== terms.price) fault(`sells for ${price} where ${terms.price} was asked`);
    if (BigInt(fee) !== due) fault(`charges a fee of ${fee} where ${due} is due`);
  }
}

/** What the listings' own events say that one exchange must take and give, by `player copy`. */
export class MarketDues {
  private readonly takes = new Tally();
  private readonly gives = new Tally();

  read({ type, data }: Row): void {
    const { seller, gained, lost } = listingEvent.parse(data);
    const sale = type === 'ListingSold' ? sold.parse(data) : undefined;
    for (const lot of gained) this.takes.add(`${seller} ${copyOf(lot)}`, lot.quantity);
    for (const lot of lost) this.gives.add(`${sale?.buyer ?? seller} ${copyOf(lot)}`, lot.quantity);
    if (!sale) return;
    const total = unitsOf(lost) * BigInt(sale.price);
    this.takes.add(`${sale.buyer} coins`, total);
    this.gives.add(`${seller} coins`, total - BigInt(sale.fee));
  }

  *faults({ taken, owed }: Account): Generator<string> {
    if (!taken.equals(this.takes)) yield 'takes other goods than its listings record';
    if (!owed.equals(this.gives)) yield 'gives other goods than its listings record';
  }
}
