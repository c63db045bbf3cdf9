import { z } from 'zod';
import { Deal } from './deal';
import { GearBook } from './gear-book';
import { GoodsBook } from './goods-book';
import { HoldingsBook } from './holdings-book';
import { MarketBook } from './market-book';
import { PotBook } from './pot-book';
import { MAX_PROBLEMS, type Problem, type Report, type Row, streamOf } from './records';
import { ShopBook } from './shop-book';

export interface Findings {
  readonly openExchanges: number;
  readonly problems: Problem[];
}

/**
 * One guild's books. They are shown the events twice: by stream, for what is held, and then by deal, for why it moved. So
 * they need only one stream and one deal at a time, however long the history is.
 */
export class Books {
  private readonly problems: Problem[] = [];
  private readonly report: Report = (code, message) => {
    if (this.problems.length < MAX_PROBLEMS) this.problems.push({ code, guild: this.guild, message });
  };
  private readonly holdings = new HoldingsBook(this.report);
  private readonly shop = new ShopBook(this.report);
  private readonly market = new MarketBook(this.report);
  private readonly gear = new GearBook(this.report);
  private readonly pots = new PotBook();
  private readonly goods = new GoodsBook(this.report, this.pots);
  private last?: Row;
  private deal = { id: '', rows: new Deal() };

  constructor(private readonly guild: string) {}

  /** Every row, the economy's first, and each service's in the order of stream and version. */
  readByStream(row: Row): void {
    const { last } = this;
    const goesOn = last !== undefined && streamOf(last) === streamOf(row);
    if (last && !goesOn) this.holdings.endStream(last);
    const expected = goesOn ? last.version + 1 : 1;
    if (row.version !== expected)
      this.report('missing_events', `${streamOf(row)} has version ${row.version} where ${expected} should be`);
    this.last = row;
    this.reportUnreadable(
      row,
      faultOf(() => {
        this.holdings.read(row);
        this.shop.read(row);
        this.market.read(row);
        this.gear.read(row);
        this.pots.read(row);
      }),
    );
  }

  /**
   * Every row that is an exchange's or names one, with those of a deal together.
   * @param id the exchange's, or for an undo that of the exchange which it reverses
   */
  readByDeal(id: string, row: Row): void {
    if (id !== this.deal.id) {
      this.goods.settle(this.deal.rows);
      this.deal = { id, rows: new Deal() };
    }
    const fault = faultOf(() => this.deal.rows.read(row));
    // Any other was reported with its stream.
    if (row.aggregate === 'exchange') this.reportUnreadable(row, fault);
  }

  close(): Findings {
    if (this.last) this.holdings.endStream(this.last);
    this.goods.settle(this.deal.rows);
    return { openExchanges: this.goods.close(this.holdings), problems: this.problems };
  }

  private reportUnreadable(row: Row, fault: string | undefined): void {
    if (fault) this.report('unreadable_event', `${streamOf(row)} version ${row.version}: ${fault}`);
  }
}

function faultOf(read: () => void): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    const [issue] = error.issues;
    return `${issue?.path.join('.')}: ${issue?.message}`;
  }
}
