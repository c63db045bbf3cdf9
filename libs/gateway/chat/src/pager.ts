import type { Control, View } from '@fragua/contracts';
import type { Answer, Page } from '@fragua/kernel';
import { z } from 'zod';
import type { Outcome } from './outcome';
import type { ActionArgs, Chat } from './chat';

const LAST_PAGE = 100_000;
const totalSchema = z.object({ total: z.number() });

/** The first of the rows before `end` from which on a test holds, or `end`. It asks for few of them. */
export async function firstWhere(end: number, holds: (row: number) => Promise<boolean>): Promise<number> {
  let [low, high] = [0, end];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (await holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** One numbered page of a list in chat. The command takes the number as its `page` argument. */
export class Pager {
  /** Once the list has been fetched or sliced, it is no further than the last page. */
  page: number;

  constructor(
    page: number | undefined,
    private readonly size: number,
  ) {
    this.page = Math.min(LAST_PAGE, Math.max(1, page ?? 1));
  }

  /** Rows before this page. */
  get skipped(): number {
    return (this.page - 1) * this.size;
  }

  /** Spread into a paged query's input. */
  get paging(): { cursor: string; limit: number } {
    return { cursor: String(this.skipped), limit: this.size };
  }

  /** Fetches this page, or the last one if the list ends sooner. */
  async fetch<P extends Page<unknown>>(ask: (paging: Pager['paging']) => Promise<Answer<P>>): Promise<Answer<P>> {
    const found = await ask(this.paging);
    if (found.status === 'refused' || found.data.rows.length > 0 || this.page === 1) return found;
    const isPastEnd = async (row: number): Promise<boolean> => {
      const probe = await ask({ cursor: String(row), limit: 1 });
      return probe.status === 'refused' || probe.data.rows.length === 0;
    };
    this.keepWithin(totalSchema.safeParse(found.data).data?.total ?? (await firstWhere(this.skipped, isPastEnd)));
    return ask(this.paging);
  }

  /** As `chat.answer`, for a paged query. */
  async answer<P extends Page<unknown>>(
    ask: (paging: Pager['paging']) => Promise<Answer<P>>,
    show: (data: P) => View | Promise<View>,
  ): Promise<Outcome> {
    const found = await this.fetch(ask);
    return found.status === 'done' ? { ...found, view: await show(found.data) } : found;
  }

  /** This page of a list that is at hand at least that far, or its last. */
  slice<T>(rows: readonly T[]): T[] {
    this.keepWithin(rows.length);
    return rows.slice(this.skipped, this.skipped + this.size);
  }

  /** "Page 2 of 5", and a row of buttons unless everything fits on one page. */
  navigation(
    chat: Chat,
    command: string,
    args: ActionArgs,
    list: { total: number } | { next: string | null },
  ): { footer?: string; controls: Control[][] } {
    const { page } = this;
    const pages = 'total' in list ? Math.max(1, Math.ceil(list.total / this.size)) : undefined;
    const more = 'total' in list ? page * this.size < list.total : list.next !== null;
    if (page === 1 && !more) return { controls: [] };
    const { previous, next, pageOf } = chat.t.paging;
    const back = chat.button(previous, command, { ...args, page: Math.max(1, page - 1) }, { disabled: page === 1 });
    return {
      footer: pageOf(page, pages),
      controls: [[back, chat.button(next, command, { ...args, page: page + 1 }, { disabled: !more })]],
    };
  }

  private keepWithin(total: number): void {
    this.page = Math.max(1, Math.min(this.page, Math.ceil(total / this.size)));
  }
}
