import { SECOND } from '@fragua/kernel';
import { messageOf, Outage, systemCode } from '@fragua/runtime';
import { setTimeout as sleep } from 'node:timers/promises';

/** Network errors, and Postgres's classes for lost connections, lack of resources and shutdown. */
const OUTAGE_CODE = /^(E(CONN|PIPE|TIMEDOUT|HOST|NET|NOTFOUND|AI_)|08|53|57P)/;
/** What pg throws without a code. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|timeout exceeded when trying to connect|Client has encountered a connection error)/;

export function isOutage(error: unknown): boolean {
  return error instanceof Outage || OUTAGE_CODE.test(systemCode(error) ?? '') || OUTAGE_MESSAGE.test(messageOf(error));
}

/** Nothing, if an outage cuts the work short. */
export function unlessOutage<T>(work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    if (isOutage(error)) return undefined;
    throw error;
  });
}

/** For an ornament of a reply, such as a title: nothing after an outage, or if it takes over a second. */
export function unlessSlow<T>(work: Promise<T>): Promise<T | undefined> {
  return Promise.race([unlessOutage(work), sleep(SECOND, undefined, { ref: false })]);
}
