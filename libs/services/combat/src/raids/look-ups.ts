import { combat } from '@fragua/contracts';
import { activeEntries, done, handle, pageOfProjection, readCatalogue, WHOLE_GUILD, type Work } from '@fragua/kernel';
import { named } from '../world';
import { calendars, noRaid, upcoming } from './calendar';
import { battles, damages, viewOf } from './raid';
import { parts } from './raider';

async function raidNumbered(work: Work, wanted: number | undefined): Promise<combat.RaidView | undefined> {
  const number = wanted ?? (await work.read(calendars, WHOLE_GUILD)).count;
  const battle = await work.read(battles, String(number));
  return battle ? viewOf(number, battle, work.now) : undefined;
}

export const raidLookUps = [
  handle(combat.raid, async (work, { number }) => {
    const raid = await raidNumbered(work, number);
    return raid ? done({ ...raid, upcoming: await upcoming(work) }) : noRaid(work);
  }),

  handle(combat.raidDamage, async (work, { number, ...paging }) => {
    // It leaves the raid's own stream unread, or a crowd of attackers would have it read again and again.
    const { count } = await work.read(calendars, WHOLE_GUILD);
    if (count < (number ?? 1)) return noRaid(work);
    const { rows, next } = await pageOfProjection(work, damages, String(number ?? count), paging);
    return done({ rows: rows.map(({ data }) => data), next });
  }),

  handle(combat.raidSources, async (work, { item }) => {
    const paying = activeEntries(await readCatalogue(work, combat.raids.stream)).filter(({ definition }) =>
      [definition.pool, definition.reward].some(({ items }) => Object.hasOwn(items, item)),
    );
    return done({ raids: paying.map(named) });
  }),

  handle(combat.raidsFought, async (work, { player, ...paging }) => {
    const { rows, next } = await pageOfProjection(work, parts, player, paging);
    return done({ rows: rows.map(({ data }) => data), next });
  }),
];
