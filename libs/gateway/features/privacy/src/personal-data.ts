import { combat, crafting, economy, inventory, match, progress } from '@fragua/contracts';
import { Blocklist, type Gateway, isDispensable, playersTables, StaffLog } from '@fragua/gateway/core';
import { type Answer, type Contract, done, type GuildId, type PlayerId } from '@fragua/kernel';
import { idOf } from '@fragua/runtime';
import { sql } from 'kysely';
import { z } from 'zod';

/** Keeps a part well within what Discord takes as a file. */
export const ROWS_PER_PART = 5000;
const LARGEST_PAGE = 500;

const STATES: Readonly<Record<string, Contract>> = {
  wallet: economy.wallet,
  daily: economy.nextDaily,
  allowance: economy.allowance,
  trades: inventory.trades,
  character: combat.profile,
  duelist: match.duelist,
  deck: match.chosenDeck,
  builtDecks: match.builtDecks,
  challenges: match.challenges,
  duel: match.duel,
};

const LISTS: Readonly<Record<string, Contract>> = {
  bag: inventory.bag,
  listings: inventory.stall,
  areas: combat.atlas,
  waits: combat.waits,
  incomeWaits: economy.incomeWaits,
  bosses: combat.beatenBosses,
  raids: combat.raidsFought,
  jobs: crafting.jobs,
  moneyHistory: economy.history,
  itemHistory: inventory.history,
  matches: match.pastMatches,
  quests: progress.questLog,
  achievements: progress.achievementLog,
  titles: progress.titles,
  tallies: progress.tallies,
  seasons: progress.placings,
};

/** These say nothing of the player, and a file without that section would pass for complete. */
const NO_ANSWER = new Set(['unavailable', 'overloaded', 'internal_error']);

const pageSchema = z.object({ rows: z.array(z.unknown()), next: z.string().nullable() });

export interface PersonalData {
  readonly data: unknown;
  /** Whether a list goes on in the next part. */
  readonly more: boolean;
  /** The lists that are not whole, as their service is down. */
  readonly missing: readonly string[];
}

/** All that the game holds of a player, as they themselves may see it: a rival's hand is not in it. */
export async function personalData(
  gateway: Gateway,
  guild: GuildId,
  player: PlayerId,
  part: number,
  rowsPerPart: number = ROWS_PER_PART,
): Promise<Answer<PersonalData>> {
  const ask = (query: Contract, paging: object = {}): Promise<Answer<unknown>> =>
    gateway.ask(query, guild, { ...(query.access !== 'player' && { player }), ...paging }, { role: 'player', player });
  const game: Record<string, unknown> = {};
  let more = false;
  const missing: string[] = [];

  for (const [name, query] of Object.entries(STATES)) {
    const answer = await ask(query);
    if (answer.status === 'refused' && NO_ANSWER.has(answer.code)) return answer;
    game[name] = answer.status === 'done' ? answer.data : null;
  }
  for (const [name, query] of Object.entries(LISTS)) {
    const rows: unknown[] = (game[name] = []);
    let cursor: string | null = String((part - 1) * rowsPerPart);
    while (cursor !== null && rows.length < rowsPerPart) {
      const answer = await ask(query, { cursor, limit: Math.min(LARGEST_PAGE, rowsPerPart - rows.length) });
      if (answer.status === 'refused' && !isDispensable(query.service)) return answer;
      if (answer.status === 'refused') {
        missing.push(name);
        cursor = null;
        continue;
      }
      const page = pageSchema.parse(answer.data);
      rows.push(...page.rows);
      cursor = page.next;
    }
    more ||= cursor !== null;
  }

  const paging = { cursor: String((part - 1) * rowsPerPart), limit: rowsPerPart };
  const logged = await gateway.get(StaffLog).read(guild, { involving: player }, paging);
  game['staffLog'] = logged.rows.map(({ at, act, author, details, reason }) => ({ at, act, author, details, reason }));
  more ||= logged.next !== null;

  const person = (await gateway.people.behind(guild, [player])).get(player) ?? null;
  const exportedAt = new Date(gateway.clock.now()).toISOString();
  const block = (await gateway.get(Blocklist).of(guild, player)) ?? null;
  const about = { format: 1, exportedAt, guild, part, more, ...(missing.length > 0 && { missing }), person, block };
  const data = { ...about, game: await gateway.people.reveal(guild, game), gateway: await ownRows(gateway, player) };
  return done({ data, more, missing });
}

/** The server's own secrets: a token's hash, and a late reply's parcel, whose token can post as the bot. */
const SECRET_COLUMNS = ['hash', 'parcel'];

async function ownRows({ database }: Gateway, player: PlayerId): Promise<Record<string, unknown[]>> {
  const found: Record<string, unknown[]> = {};
  for (const table of await playersTables(database)) {
    const columns = table.columns.filter(({ name }) => !SECRET_COLUMNS.includes(name)).map(({ name }) => sql.id(name));
    const { rows } = await sql<{ row: unknown }>`
      select to_json(own) as row from (select ${sql.join(columns)} from ${idOf(table)} where player = ${player}) own`.execute(
      database,
    );
    found[table.name] = rows.map(({ row }) => row);
  }
  return found;
}
