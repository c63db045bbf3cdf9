import { Injectable } from '@nestjs/common';

/** Where browsers reach this gateway's page, once it is being served. */
@Injectable()
export class PageAddress {
  url?: string;
}

/**
 * A browser sends the fragment to no server, so the token stays out of logs and referrers.
 * @param place where the page opens, such as `['admin', 'decks', 'entry', key]`
 */
export function linkTo(url: string, token: string, place: readonly string[] = []): string {
  const path = place.map((part) => `/${encodeURIComponent(part)}`).join('');
  return `${url}/#token=${encodeURIComponent(token)}${path && `&${path}`}`;
}
