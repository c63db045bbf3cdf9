import { MAX_FILE_BYTES } from '@fragua/content';
import { CONTENT_KINDS, WORLD_SECTIONS } from '@fragua/contracts';
import { type Asked, GUILD, route } from '@fragua/gateway/http';
import { previewImport, withReview } from '@fragua/gateway/worlds';
import { type Answer, done, findingSchema, typedNameSchema } from '@fragua/kernel';
import { worldDifferenceSchema } from '@fragua/workers';
import { z } from 'zod';
import {
  type BalanceFile,
  type BalanceImport,
  balanceImportSchema,
  payBalances,
  previewBalances,
  readBalanceFile,
} from './balance-import';

const FILE = {
  method: 'POST',
  access: 'admin',
  right: 'either',
  input: z.instanceof(Uint8Array),
  takesFile: true,
  maxBytes: MAX_FILE_BYTES,
} as const;

const diffWorld = route({
  ...FILE,
  id: 'diffWorld',
  path: `${GUILD}/world/diff`,
  tag: 'world',
  summary: 'What importing a world file would change, field by field. It stores nothing.',
  reply: worldDifferenceSchema,
  refusals: ['invalid_world', 'too_heavy', 'role_forbidden'],
  run: ({ api, bearer: { actor }, guild, input, language }) =>
    previewImport(api.gateway, { guild, actor }, input, language),
});

const revert = route({
  id: 'revertEntry',
  method: 'POST',
  path: `${GUILD}/world/revert`,
  tag: 'world',
  summary: 'Returns one entry to an earlier revision, as a new one, and gives the warnings that this brings.',
  access: 'admin',
  right: 'content',
  input: z.object({
    section: z.enum(WORLD_SECTIONS),
    name: typedNameSchema,
    revision: z.int().min(1),
    replaces: z.int().optional().describe('Refuses unless this revision is the latest.'),
  }),
  reply: z.object({ key: z.string(), revision: z.int(), changed: z.boolean(), warnings: z.array(findingSchema) }),
  mayDefer: true,
  refusals: [...new Set(WORLD_SECTIONS.flatMap((section) => CONTENT_KINDS[section].revert.refusals))],
  run: ({ api: { gateway }, bearer, guild, id, input: { section, ...which }, language }) =>
    withReview(gateway, guild, language, () =>
      gateway.call(CONTENT_KINDS[section].revert, { guild, actor: bearer.actor, id }, which),
    ),
});

const BALANCES = {
  ...FILE,
  tag: 'economy',
  description: 'The body is the file itself: CSV or JSON of user ids and amounts. It is checked whole first.',
  fileTypes: ['text/csv', 'application/json'],
  reply: balanceImportSchema.extend({ columns: z.array(z.string()), warnings: z.array(findingSchema) }),
};

async function withBalances(
  { api, guild, input, language }: Asked<Uint8Array>,
  use: (balances: BalanceFile['balances']) => Promise<Answer<BalanceImport>>,
): Promise<Answer<unknown>> {
  const file = await readBalanceFile(api.gateway, guild, input, language);
  if (file.status === 'refused') return file;
  const { balances, columns, warnings } = file.data;
  const result = await use(balances);
  return result.status === 'refused' ? result : done({ ...result.data, columns, warnings });
}

const preview = route({
  ...BALANCES,
  id: 'previewBalances',
  path: `${GUILD}/balances/preview`,
  summary: 'Who would be paid by importing a list of balances. It stores nothing.',
  refusals: ['invalid_balances', 'too_heavy'],
  run: (asked) => withBalances(asked, (balances) => previewBalances(asked.api.gateway, asked.guild, balances)),
});

const importBalances = route({
  ...BALANCES,
  id: 'importBalances',
  right: 'money',
  path: `${GUILD}/balances`,
  summary: "Imports another bot's balances. No player is paid twice, whatever the file.",
  refusals: ['invalid_balances', 'too_heavy', 'import_incomplete'],
  run(asked) {
    const { api, bearer, guild, id } = asked;
    return withBalances(asked, (balances) => payBalances(api.gateway, { guild, actor: bearer.actor, id }, balances));
  },
});

export const bookkeepingRoutes = [diffWorld, revert, preview, importBalances];
