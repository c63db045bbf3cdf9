import { LATER_SERVICES } from '@fragua/kernel';
import { newId } from '../new-id';

/** Marks an epoch that the later services were given too. The first release's restore knew nothing of them. */
const WHOLE = 'whole-';
/** Of a later service that no restore has met. It cannot read the epoch that the others may have had before it came. */
const NEWCOMER = 'newcomer';

export function newEpoch(): string {
  return WHOLE + newId();
}

/** @param stored what the last restore wrote into that schema */
export function epochOf(schema: string, stored: string | undefined): string | undefined {
  return stored ?? (LATER_SERVICES.some((name) => name === schema) ? NEWCOMER : undefined);
}

/** Whether no restore lies between a message and its reader. */
export function isSameEpoch(sent: string | undefined, own: string | undefined): boolean {
  const both = [sent, own];
  return sent === own || (both.includes(NEWCOMER) && !both.some((epoch) => epoch?.startsWith(WHOLE)));
}
