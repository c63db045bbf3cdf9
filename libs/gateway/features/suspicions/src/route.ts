import { economy } from '@fragua/contracts';
import { Chat } from '@fragua/gateway/chat';
import { GUILD, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { z } from 'zod';
import { Evidence } from './evidence';
import { DEFAULT_DAYS, MAX_DAYS, reportSchema } from './report';
import { Suspicions } from './suspicions';
import { inOwnWords } from './texts';

const personSchema = z.object({ user: z.string(), name: z.string().nullable(), blocked: z.boolean() });
const wordsSchema = z.object({
  summary: z.string(),
  details: z.array(z.string()).describe('Each account, duel or sale behind it.'),
  innocently: z.string().describe('What else it could be.'),
});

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
  reply: reportSchema.extend({
    people: z.array(personSchema).describe('Everyone whom the rows name.'),
    words: z
      .array(wordsSchema)
      .describe("One for each row, in the language of `Accept-Language` and the guild's zone."),
  }),
  async run({ api: { gateway }, guild, language, input }) {
    const report = await gateway.get(Suspicions).fresh(guild, input.days);
    if (report.status === 'refused') return report;
    const people = report.data.people.map(({ user, name, blocked }) => ({ user, name, blocked }));
    const chat = inOwnWords((await Chat.forEveryone(gateway, guild)).inLanguage(language));
    const [settings] = await Promise.all([chat.ask(economy.settings.get, {}), chat.facts.learn(report.data.rows)]);
    const evidence = new Evidence(chat, new Set(), settings.status === 'done' ? settings.data.timeZone : undefined);
    const words = report.data.rows.map((finding) => {
      const { summary, details } = evidence.of(finding);
      const rest = evidence.rest(finding, details.length);
      return {
        summary,
        details: rest ? [...details, rest] : details,
        innocently: chat.t.suspicions.innocently[finding.kind],
      };
    });
    return done(await gateway.people.reveal(guild, { ...report.data, people, words }));
  },
});
