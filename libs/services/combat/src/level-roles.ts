import { combat, rolesAtLevel } from '@fragua/contracts';
import {
  activeEntries,
  contentChanged,
  on,
  type PlayerId,
  playersIn,
  type Reaction,
  readCatalogue,
  sweep,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { characters, ranking } from './character';
import { LEVEL, roleBooks } from './role-book';
import { oweRole, revokeRole } from './roles';

/** Brings a player's roles into line with the ranks at this level, and returns how many changes that took. */
export async function alignRanks(work: Work, player: PlayerId, level: number, quiet?: true): Promise<number> {
  const [catalogue, book] = await Promise.all([readCatalogue(work, combat.ranks.stream), work.read(roleBooks, player)]);
  if (book.closed) return 0;
  const due = rolesAtLevel(
    activeEntries(catalogue).map(({ definition }) => definition),
    level,
  );
  const given = [...book.keepers].flatMap(([role, sources]) => (sources.includes(LEVEL) ? [role] : []));
  const [gained, lost] = [due.filter((role) => !given.includes(role)), given.filter((role) => !due.includes(role))];
  for (const role of gained)
    await oweRole(work, player, { role, seconds: null, source: LEVEL, ...(quiet && { quiet }) });
  for (const role of lost) await revokeRole(work, player, role, LEVEL, null);
  return gained.length + lost.length;
}

/** By the level of now, as a reset may have come since the event. */
async function review(work: Work, player: PlayerId, quiet?: true): Promise<number> {
  return alignRanks(work, player, (await work.read(characters, player)).rank.level, quiet);
}

export const rankSweep = sweep<null>({
  name: 'ranks',
  rosters: [(work, _terms, after, limit) => playersIn(work, ranking, after, limit)],
  visit: (work, player) => review(work, player, true),
});

export const levelRoles: Reaction = {
  name: 'level_roles',
  handlers: [
    on(combat.levelReached, async (work, { player }) => {
      if ((await readCatalogue(work, combat.ranks.stream)).size > 0) await review(work, player);
    }),
    on({ ...contentChanged, service: 'combat' }, async (work, { section }) => {
      if (section === combat.ranks.section) await rankSweep.start(work, WHOLE_GUILD, null);
    }),
  ],
};
