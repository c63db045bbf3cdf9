import { Injectable } from '@nestjs/common';

/** Where browsers reach this gateway's page, once it is being served. */
@Injectable()
export class PageAddress {
  url?: string;
}

/** A browser sends the fragment to no server, so the token stays out of logs and referrers. */
export function linkTo(url: string, token: string): string {
  return `${url}/#token=${encodeURIComponent(token)}`;
}
