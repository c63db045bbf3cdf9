import { type Boost, combat, datesOf, dependsOnZone } from '@fragua/contracts';
import {
  activeEntries,
  type Catalogue,
  changeContent,
  type Instant,
  readCatalogue,
  retire,
  type Work,
} from '@fragua/kernel';

// A boost that one command makes is retired when it ends, and its key is used again. So a guild has no more of them,
// in use or retired, than it ever had on at once.

const QUICK_KEY = /^quick-\d+$/;

export function freeQuickKey(catalogue: Catalogue<Boost>): string {
  let number = 1;
  while (catalogue.get(`quick-${number}`)?.retired === false) number++;
  return `quick-${number}`;
}

/** One that an admin has since given local dates or weekdays is theirs to retire. */
export async function retireSpent(work: Work, now: Instant): Promise<void> {
  const spent = activeEntries(await readCatalogue(work, combat.boosts.stream)).filter(
    ({ key, definition }) => QUICK_KEY.test(key) && !dependsOnZone(definition) && datesOf(definition, 'UTC').end <= now,
  );
  if (spent.length > 0) await changeContent(work, combat.boosts.stream, ...spent.map((entry) => retire(entry)));
}
