import { inventory } from '@fragua/contracts';
import type { Instant } from '@fragua/kernel';
import { z } from 'zod';
import type { GuildLog } from './log';
import type { Announced } from './progress';

const about = z.object({ listing: z.string(), quantity: z.int(), expiresAt: z.number().optional() });

/** At rest, a listing holds what its public events leave over, and nothing once its time has passed. */
export function* listingFaults({ listed }: GuildLog, announced: readonly Announced[], now: Instant): Generator<string> {
  const told = new Map<string, { units: number; expiresAt: number }>();
  const ending = [inventory.listingSold.name, inventory.listingWithdrawn.name];
  for (const { type, data } of announced) {
    if (type !== inventory.listingOpened.name && !ending.includes(type)) continue;
    const { listing, quantity, expiresAt } = about.parse(data);
    const known = told.get(listing) ?? { units: 0, expiresAt: Infinity };
    const units = known.units + (ending.includes(type) ? -quantity : quantity);
    told.set(listing, { units, expiresAt: expiresAt ?? known.expiresAt });
  }
  for (const id of new Set([...listed.keys(), ...told.keys()])) {
    const [held, { units = 0, expiresAt = Infinity } = {}] = [listed.get(id) ?? 0, told.get(id)];
    if (held !== units) yield `event: listing ${id} holds ${held}, and its public events leave ${units}`;
    if (held > 0 && expiresAt <= now) yield `hang: ${held} left in listing ${id}, which has expired`;
  }
}
