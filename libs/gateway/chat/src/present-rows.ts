import { type Answer, done, type Page, type Paging, type PlayerId } from '@fragua/kernel';

const AT_A_TIME = 500;
/** How far down a board those who have left are looked for. */
const MAX_SIFTED = 5000;

type Ask<R> = (paging: { cursor: string; limit: number }) => Promise<Answer<Page<R>>>;

/** As `withoutPlayers`, for a caller who follows the service's own cursors. A page may fall short before the end. */
export async function pageWithout<R extends { player: PlayerId }>(
  ask: Ask<R>,
  absent: ReadonlySet<PlayerId>,
  { cursor = '0', limit }: Paging,
): Promise<Answer<Page<R>>> {
  if (absent.size === 0 || /^[1-9]\d*$/.test(cursor)) return withoutPlayers(ask, absent)({ cursor, limit });
  const isShown = ({ player }: R): boolean => !absent.has(player);
  const rows: R[] = [];
  let next: string | null = cursor;
  for (let sifted = 0; next !== null && rows.length < limit && sifted < MAX_SIFTED; sifted += AT_A_TIME) {
    const needed = limit - rows.length;
    let page: Answer<Page<R>> = await ask({ cursor: next, limit: Math.min(AT_A_TIME, needed + absent.size) });
    if (page.status === 'refused') return page;
    // Only the service can make the cursor of a page that ends before the first row too many.
    const surplus = page.data.rows.filter(isShown)[needed];
    if (surplus) page = await ask({ cursor: next, limit: page.data.rows.indexOf(surplus) });
    if (page.status === 'refused') return page;
    rows.push(...page.data.rows.filter(isShown).slice(0, needed));
    next = page.data.next;
  }
  return done({ rows, next });
}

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
    // This far down, one who is left out makes the page shorter.
    const more = rest.data.rows.filter(({ player }) => !absent.has(player));
    return done({ rows: [...rows, ...more], next: rest.data.next === null ? null : String(end) });
  };
}
