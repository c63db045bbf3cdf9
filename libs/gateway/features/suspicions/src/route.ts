import { GUILD, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { z } from 'zod';
import { DEFAULT_DAYS, MAX_DAYS, reportSchema } from './report';
import { Suspicions } from './suspicions';

const personSchema = z.object({ user: z.string(), name: z.string().nullable(), blocked: z.boolean() });

export const suspicionsRoute = route({
  id: 'listSuspicions',
  method: 'GET',
  path: `${GUILD}/suspicions`,
  tag: 'players',
  summary: 'What looks like cheating in the last days, with its evidence.',
  description: 'These are hints for a moderator to judge. It changes nothing, and in a busy guild takes half a minute.',
  access: 'admin',
  right: 'either',
  input: z.object({ days: z.int().min(1).max(MAX_DAYS).default(DEFAULT_DAYS) }),
  reply: reportSchema.extend({ people: z.array(personSchema).describe('Everyone whom the rows name.') }),
  async run({ api: { gateway }, guild, input }) {
    const report = await gateway.get(Suspicions).fresh(guild, input.days);
    if (report.status === 'refused') return report;
    const people = report.data.people.map(({ user, name, blocked }) => ({ user, name, blocked }));
    return done(await gateway.people.reveal(guild, { ...report.data, people }));
  },
});
