import { combat } from '@fragua/contracts';
import { boardPage, GUILD, route } from '@fragua/gateway/http';
import { done, pagingFields } from '@fragua/kernel';
import { z } from 'zod';

const LARGEST_PAGE = 500;

const damageSchema = z.object({
  user: z.string().nullable().describe('Null for someone who has been erased.'),
  damage: z.int(),
});

export const raidRoute = route({
  id: 'getRaid',
  method: 'GET',
  path: `${GUILD}/raid`,
  tag: 'world',
  summary: 'The current or last raid, with what each attacker has dealt, the most first.',
  description:
    'Those who are blocked or have left are not listed. While it runs, `damage` is read just after `hp`, and may hold attacks that `hp` does not show yet.',
  access: 'guild',
  input: z.object({ cursor: pagingFields.cursor, limit: pagingFields.limit.unwrap().default(LARGEST_PAGE) }),
  reply: combat.raid.reply.extend({
    damage: z.array(damageSchema),
    next: z.string().nullable().describe('The cursor of the rest of `damage`.'),
  }),
  refusals: ['no_raid'],
  async run({ api: { gateway }, bearer, guild, input }) {
    const raid = await gateway.ask(combat.raid, guild, {}, bearer.actor);
    if (raid.status === 'refused') return raid;
    const { number } = raid.data;
    const page = await boardPage(
      gateway,
      guild,
      (paging) => gateway.ask(combat.raidDamage, guild, { number, ...paging }, bearer.actor),
      input,
    );
    if (page.status === 'refused') return page;
    const { rows, next } = page.data;
    const people = await gateway.people.behind(
      guild,
      rows.map(({ player }) => player),
    );
    const damage = rows.map((row) => ({ user: people.get(row.player)?.user ?? null, damage: row.damage }));
    return done({ ...raid.data, damage, next });
  },
});
