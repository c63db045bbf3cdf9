import { z } from 'zod';
import { GearBook } from './gear-book';
import { GoodsBook } from './goods-book';
import type { Problem, Row } from './records';
import { ShopBook } from './shop-book';

/** Audits one guild. It reads each service's rows in the order of stream and version. */
export class GuildAudit {
  private readonly problems: Problem[] = [];
  private readonly goods = new GoodsBook((code, message) => this.report(code, message));
  private readonly shop = new ShopBook((code, message) => this.report(code, message));
  private readonly gear = new GearBook((code, message) => this.report(code, message));
  private last = { stream: '', version: 0 };

  constructor(private readonly guild: string) {}

  read(row: Row): void {
    const stream = `${row.service} ${row.aggregate}/${row.id}`;
    const expected = stream === this.last.stream ? this.last.version + 1 : 1;
    if (row.version !== expected)
      this.report('missing_events', `${stream} has version ${row.version} where ${expected} should be`);
    this.last = { stream, version: row.version };
    try {
      this.goods.read(row);
      this.shop.read(row);
      this.gear.read(row);
    } catch (error) {
      if (!(error instanceof z.ZodError)) throw error;
      const [issue] = error.issues;
      this.report('unreadable_event', `${stream} version ${row.version}: ${issue?.path.join('.')}: ${issue?.message}`);
    }
  }

  close(): { openExchanges: number; problems: Problem[] } {
    this.shop.close(this.goods.acceptedPurchases(), this.goods.undonePurchases());
    return { openExchanges: this.goods.close(), problems: this.problems };
  }

  private report(code: Problem['code'], message: string): void {
    this.problems.push({ code, guild: this.guild, message });
  }
}
