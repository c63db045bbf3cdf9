import { type Balance, isDiscordId } from '@fragua/content';
import { economy, refuse } from '@fragua/contracts';
import { allRows, type Gateway, Pace, PastImports, unlessOutage } from '@fragua/gateway/core';
import { type Answer, done, type Finding, type GuildId, type Language } from '@fragua/kernel';
import { type Call, newId } from '@fragua/runtime';
import { WorkerPool } from '@fragua/workers';
import { z } from 'zod';

/** Enough to share statements, and few enough that play goes on meanwhile. */
const AT_A_TIME = 32;
const REASONS_TO_SKIP = ['already_imported', 'imported_before_erasure', 'erased', 'balance_limit'];

const balanceSchema = z.object({ user: z.string(), coins: z.int(), gems: z.int() });

export const balanceImportSchema = z.object({
  paid: z.array(balanceSchema).describe('In a preview, those who would be.'),
  skipped: z.array(
    balanceSchema.extend({
      code: z
        .string()
        .describe(
          '`already_imported` or `imported_before_erasure`; or, found only when paying, `erased` or `balance_limit`.',
        ),
      earlier: balanceSchema.omit({ user: true }).optional().describe('What was imported for them before.'),
    }),
  ),
});
export type BalanceImport = z.infer<typeof balanceImportSchema>;

export interface BalanceFile {
  readonly balances: Balance[];
  readonly columns: string[];
  readonly warnings: Finding[];
}

export async function readBalanceFile(
  gateway: Gateway,
  guild: GuildId,
  file: Uint8Array | string,
  language: Language,
): Promise<Answer<BalanceFile>> {
  const read = await gateway
    .get(WorkerPool)
    .run(guild, 'readBalanceFile', { file, language, guild, discordOnly: isDiscordId(guild) });
  if (read.status === 'refused') return read;
  const { balances, columns, errors, warnings } = read.data;
  return balances ? done({ balances, columns, warnings }) : refuse('invalid_balances', { errors, warnings });
}

/** Who would be paid. It stores nothing, not even the people whom the file names. */
export async function previewBalances(
  gateway: Gateway,
  guild: GuildId,
  balances: readonly Balance[],
): Promise<Answer<BalanceImport>> {
  const imported = await allRows((paging) => gateway.ask(economy.importedBalances, guild, paging));
  if (imported.status === 'refused') return imported;
  const people = await gateway.people.behind(
    guild,
    imported.data.map(({ player }) => player),
  );
  const before = new Map(imported.data.map(({ player, ...amounts }) => [people.get(player)?.user, amounts]));
  const erased = await gateway.get(PastImports).among(
    guild,
    balances.map(({ user }) => user),
  );
  const result: BalanceImport = { paid: [], skipped: [] };
  for (const balance of balances) {
    const earlier = before.get(balance.user);
    if (earlier) result.skipped.push({ ...balance, code: 'already_imported', earlier });
    else if (erased.has(balance.user)) result.skipped.push({ ...balance, code: 'imported_before_erasure' });
    else result.paid.push(balance);
  }
  return done(result);
}

/** Each player is an exchange of their own. The economy pays a player once, so a run that was cut short is run again. */
export async function payBalances(
  gateway: Gateway,
  caller: Call,
  balances: readonly Balance[],
): Promise<Answer<BalanceImport>> {
  const result: BalanceImport = { paid: [], skipped: [] };
  const run = caller.id ?? newId();
  const pace = new Pace();
  for (let from = 0; from < balances.length; from += AT_A_TIME) {
    await pace.betweenParts();
    const tries = balances.slice(from, from + AT_A_TIME).map(async (balance) => {
      const { user, coins, gems } = balance;
      const player = await unlessOutage(gateway.people.playerOf(caller.guild, user));
      if (player === undefined) return { balance, reply: refuse('unavailable', {}) };
      const part = { ...caller, id: gateway.hash(run, user) };
      const reply = await unlessOutage(gateway.call(economy.importBalance, part, { player, coins, gems }));
      return { balance, reply: reply ?? refuse('unavailable', {}) };
    });
    const answered = await Promise.all(tries);
    for (const { balance, reply } of answered) {
      if (reply.status === 'done') result.paid.push(balance);
      if (reply.status !== 'refused') continue;
      if (['forbidden', 'idempotency_conflict', 'season_ending'].includes(reply.code)) return reply;
      if (!REASONS_TO_SKIP.includes(reply.code)) continue;
      const earlier = balanceSchema.omit({ user: true }).safeParse(reply.details).data;
      result.skipped.push({ ...balance, code: reply.code, earlier });
    }
    const settled = result.paid.length + result.skipped.length;
    if (settled < from + answered.length)
      return refuse('import_incomplete', { stored: settled, parts: balances.length });
  }
  return done(result);
}
