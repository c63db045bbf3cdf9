import type { GuildId, PlayerId } from '@fragua/kernel';
import type { Gateway } from '../gateway';
import { Absences } from '../identity/absences';
import { Blocklist } from './blocklist';

/** The players whom no board lists: those who are blocked, and those who are known to have left the server. */
export async function offBoards(gateway: Gateway, guild: GuildId): Promise<Set<PlayerId>> {
  const [blocked, absent] = await Promise.all([
    gateway.get(Blocklist).playersIn(guild),
    gateway.get(Absences).in(guild),
  ]);
  return new Set([...blocked, ...absent.values()]);
}
