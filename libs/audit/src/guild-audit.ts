import { z } from 'zod';
import { Books, type Findings } from './books';
import { type Row, undoOpened } from './records';

const naming = z.object({ exchange: z.string() });

/** Audits a guild whose events are in memory. It reads each service's rows in the order of stream and version. */
export class GuildAudit {
  private readonly books: Books;
  private readonly dealt: { exchange: string; row: Row }[] = [];
  /** By undo, what it reverses. */
  private readonly undoes = new Map<string, string>();

  constructor(guild: string) {
    this.books = new Books(guild);
  }

  read(row: Row): void {
    this.books.readByStream(row);
    const exchange = row.aggregate === 'exchange' ? row.id : naming.safeParse(row.data).data?.exchange;
    if (exchange === undefined) return;
    this.dealt.push({ exchange, row });
    const undo = row.type === 'ExchangeOpened' ? undoOpened.safeParse(row.data).data : undefined;
    if (undo) this.undoes.set(exchange, undo.terms.undoes);
  }

  close(): Findings {
    const rows = this.dealt.map(({ exchange, row }) => ({ deal: this.undoes.get(exchange) ?? exchange, row }));
    for (const { deal, row } of rows.sort((a, b) => Number(a.deal > b.deal) - Number(a.deal < b.deal)))
      this.books.readByDeal(deal, row);
    return this.books.close();
  }
}
