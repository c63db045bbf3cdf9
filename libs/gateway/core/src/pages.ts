import { type Answer, done, type Page } from '@fragua/kernel';
import { Pace } from './pace';

const LARGEST_PAGE = 500;

/** Follows a paged query to its end. */
export async function allRows<T>(
  ask: (paging: { cursor?: string; limit: number }) => Promise<Answer<Page<T>>>,
): Promise<Answer<T[]>> {
  const rows: T[] = [];
  const pace = new Pace();
  let cursor: string | undefined;
  do {
    const page = await ask({ cursor, limit: LARGEST_PAGE });
    if (page.status === 'refused') return page;
    rows.push(...page.data.rows);
    cursor = page.data.next ?? undefined;
    if (cursor !== undefined) await pace.betweenParts();
  } while (cursor !== undefined);
  return done(rows);
}
