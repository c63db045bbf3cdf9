import { z } from 'zod';

export const refusalSchema = z.object({
  status: z.literal('refused'),
  code: z.string(),
  details: z.record(z.string(), z.unknown()),
});

/** A "no" with a stable code. Exceptions are kept for bugs and outages. */
export type Refusal = z.infer<typeof refusalSchema>;

export interface Accepted<E> {
  readonly status: 'accepted';
  readonly events: readonly E[];
}

/** What a rule returns. */
export type Decision<E> = Accepted<E> | Refusal;

export interface Done<T> {
  readonly status: 'done';
  readonly data: T;
  /** Labels of the items in `data`, as they are after the command. Only chat gets them, and no receipt keeps them. */
  readonly included?: readonly unknown[];
}

/** What a handler returns. */
export type Answer<T> = Done<T> | Refusal;

/** The outcome is not known yet; asking again under the same id tells it. `data` is what was quoted, if anything. */
export interface Pending<T> {
  readonly status: 'pending';
  readonly data?: T;
}

/** What a caller receives. */
export type Reply<T> = Answer<T> | Pending<T>;

export function accept<E>(...events: E[]): Accepted<E> {
  return { status: 'accepted', events };
}

export function done<T>(data: T): Done<T> {
  return { status: 'done', data };
}

/** Takes any code. Services use `refuse` of the contracts, which checks the code and its details. */
export function refusal(code: string, details: Refusal['details'] = {}): Refusal {
  return { status: 'refused', code, details };
}
