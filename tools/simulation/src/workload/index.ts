import type { GuildId, PlayerId, Random } from '@fragua/kernel';
import type { Shown } from '../checks/progress';
import { ADMINS, foundGuild, joinGuild } from './admins';
import { ADVENTURES } from './adventures';
import { BOOKKEEPING } from './bookkeeping';
import { BOOSTS } from './boosts';
import { CRAFTS } from './crafts';
import { DEALINGS } from './dealings';
import { DUELS } from './duels';
import { GATHERING } from './gathering';
import { INCOMES } from './incomes';
import { MARKET } from './market';
import { lookAtProgress, PURSUITS } from './pursuits';
import { RAIDS } from './raids';
import { SEASONS } from './seasons';
import { type Deed, type Line, Visit } from './visit';

/** All that players and admins do. A new kind of exchange is one more row, which a test insists on. */
export const DEEDS: readonly Deed[] = [
  ...DEALINGS,
  ...MARKET,
  ...ADVENTURES,
  ...GATHERING,
  ...RAIDS,
  ...BOOSTS,
  ...INCOMES,
  ...CRAFTS,
  ...DUELS,
  ...ADMINS,
  ...BOOKKEEPING,
  ...PURSUITS,
  ...SEASONS,
];

export interface Guild {
  readonly id: GuildId;
  readonly players: readonly PlayerId[];
}

export function guildsOf(guilds: number, players: number): Guild[] {
  return Array.from({ length: guilds }, (_, guild) => ({
    id: `guild-${guild + 1}`,
    players: Array.from({ length: players }, (_, player) => `player-${player + 1}`),
  }));
}

export async function settle(line: Line, random: Random, { id, players }: Guild): Promise<void> {
  await foundGuild(new Visit(line, random, id, '', ''));
  await Promise.all(players.map((player) => joinGuild(new Visit(line, random, id, player, ''))));
}

/** What each player is shown of their quests, achievements and tallies. */
export async function progressOf(
  line: Line,
  random: Random,
  { id, players }: Guild,
): Promise<Map<PlayerId, Shown | undefined>> {
  const shown = new Map<PlayerId, Shown | undefined>();
  for (const player of players) shown.set(player, await lookAtProgress(new Visit(line, random, id, player, '')));
  return shown;
}

/** Two players of one guild do one deed. */
export async function doDeed(
  line: Line,
  random: Random,
  guilds: readonly Guild[],
  deeds: readonly Deed[],
): Promise<void> {
  const guild = random.pick(guilds);
  const [me, other] = random.shuffle(guild?.players ?? []);
  if (!guild || !me || !other) throw new Error('the workload needs a guild of two players');
  await random.weighted(deeds, ({ weight }) => weight)?.run(new Visit(line, random, guild.id, me, other));
}
