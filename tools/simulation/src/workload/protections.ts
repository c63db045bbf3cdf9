import { takesTransferRules } from '@fragua/contracts';
import type { GuildId, TransferRules } from '@fragua/kernel';
import type { Order } from './visit';

export const DAILY_LIMIT = 200;
export const YOUNG_PLAYER = 'player-4';
export const RATED_DUELS = { ratedMinRound: 2, ratedPerPairWeek: 1 };

const END_OF_TIME = 9e15;

/** About half of the seeds have this guild. */
export function isProtected(guild: GuildId): boolean {
  return guild === 'guild-2';
}

/** What the gateway would send beside a request. */
export function transferRulesFor({ guild, contract }: Pick<Order, 'guild' | 'contract'>): TransferRules | undefined {
  if (!isProtected(guild) || !takesTransferRules(contract)) return undefined;
  const accounts = [1, 2, 3, 4, 5]
    .map((place) => `player-${place}`)
    .map((player) => ({ player, youngUntil: player === YOUNG_PLAYER ? END_OF_TIME : null }));
  return { minLevel: 1, minAccountDays: 7, dailyLimit: DAILY_LIMIT, accounts };
}
