import type { Control } from '@fragua/contracts';
import type { ActionArgs, Chat } from './chat';

const LAST_PAGE = 100_000;

/** One numbered page of a list in chat. The command takes the number as its `page` argument. */
export class Pager {
  readonly page: number;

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

  slice<T>(rows: readonly T[]): T[] {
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
    const back = chat.button(
      previous,
      command,
      { ...args, page: Math.max(1, Math.min(page - 1, pages ?? page)) },
      { disabled: page === 1 },
    );
    return {
      footer: pageOf(page, pages),
      controls: [[back, chat.button(next, command, { ...args, page: page + 1 }, { disabled: !more })]],
    };
  }
}
