import { type Answer, done, type Page, type PlayerId } from '@fragua/kernel';

const AT_A_TIME = 500;
/** How far down a board those who have left are looked for. */
const MAX_SIFTED = 5000;

type Ask<R> = (paging: { cursor: string; limit: number }) => Promise<Answer<Page<R>>>;

/** The pages of a board without some players. Cursors count the rows that are left. Make one for each request. */
export function withoutPlayers<R extends { player: PlayerId }>(ask: Ask<R>, absent: ReadonlySet<PlayerId>): Ask<R> {
  if (absent.size === 0) return ask;
  const kept: R[] = [];
  let sifted = 0;
  let next: string | null = '0';
  return async ({ cursor, limit }) => {
    const start = Number(cursor);
    const end = start + limit;
    const isSifting = (): boolean => sifted < MAX_SIFTED && sifted - kept.length < absent.size;
    while (next !== null && kept.length <= end && isSifting()) {
      const page = await ask({ cursor: next, limit: Math.min(AT_A_TIME, end + 1 - kept.length + absent.size) });
      if (page.status === 'refused') return page;
      kept.push(...page.data.rows.filter(({ player }) => !absent.has(player)));
      sifted += page.data.rows.length;
      next = page.data.next;
    }
    const rows = kept.slice(start, end);
    if (rows.length === limit || next === null)
      return done({ rows, next: kept.length > end || next !== null ? String(end) : null });
    const rest = await ask({ cursor: String(sifted + Math.max(0, start - kept.length)), limit: limit - rows.length });
    if (rest.status === 'refused') return rest;
    return done({ rows: [...rows, ...rest.data.rows], next: rest.data.next === null ? null : String(end) });
  };
}
