import { z } from 'zod';
import type { Goods } from './goods';
import { idSchema } from './ids';
import type { Instant } from './time';

/**
 * A guild's rules for sending value to other players, and what only the gateway knows of the accounts involved. They
 * travel beside a request's input, never in it, so no caller of the gateway can set them.
 */
export const transferRulesSchema = z.object({
  minLevel: z.int(),
  minAccountDays: z.int(),
  dailyLimit: z.int().nullable(),
  /** `youngUntil` is null for an account that passes. Empty while age is not asked for. */
  accounts: z.array(z.object({ player: idSchema, youngUntil: z.number().nullable() })),
});
export type TransferRules = z.infer<typeof transferRulesSchema>;

/** What a take counts against the allowance of the day that ends at `until`. On a give, it is counted back. */
export const chargeSchema = z.object({ until: z.number(), limit: z.int(), value: z.number() });
export type Charge = z.infer<typeof chargeSchema>;

/** The field of a leg, and of a wallet's or a bag's event, that an allowance follows. */
export const chargedSchema = z.object({ charges: z.array(chargeSchema).optional() });
export type Charged = z.infer<typeof chargedSchema>;

/** What has left a wallet or a bag on each of its last days of sending. */
export type Sent = readonly { readonly until: Instant; readonly value: number }[];

/** More than one, so that a slip that arrives after midnight, or a clock that was wrong, cannot wipe today's count. */
const DAYS_KEPT = 4;

export function sentOn(sent: Sent | undefined, until: Instant): number {
  return sent?.find((day) => day.until === until)?.value ?? 0;
}

/** A refund goes back to the day that was charged, so it never adds to a later one. */
export function sentAfter(before: Sent | undefined, { charges, lost }: Charged & { lost?: Goods }): Sent | undefined {
  if (!charges) return before;
  return charges.reduce((sent: Sent, { until, value }) => {
    if (!lost) return sent.map((day) => (day.until === until ? { until, value: Math.max(0, day.value - value) } : day));
    const others = sent.filter((day) => day.until !== until).slice(1 - DAYS_KEPT);
    return [...others, { until, value: sentOn(sent, until) + value }];
  }, before ?? []);
}
