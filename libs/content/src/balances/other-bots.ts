import { fault, type Place } from '../reader/report';
import { isRecord } from '../reader/syntax';
import { columnsOf } from './columns';

const OTHER_GUILD = fault(
  'other_guild',
  "The file has balances by server, and none for this one; take that server's block out and import it alone",
  'El archivo tiene saldos por servidor, y ninguno de este; saca el bloque de ese servidor e impórtalo solo',
);
const LEVELS_ONLY = fault(
  'no_balances',
  'This is a leaderboard of XP and levels, as MEE6 gives, and holds no balances',
  'Esto es una clasificación de XP y niveles, como la de MEE6, y no lleva saldos',
);

const isAccount = (value: unknown): boolean => isRecord(value) && 'balance' in value;
const isBlock = (value: unknown): boolean => isRecord(value) && Object.values(value).some(isAccount);

function isLeaderboard(value: unknown): boolean {
  const players: unknown = isRecord(value) ? value['players'] : value;
  const [first]: unknown[] = Array.isArray(players) ? players : [];
  return isRecord(first) && 'xp' in first && 'level' in first && !columnsOf(Object.keys(first));
}

/** Red's settings file has one part, under its bank's id, with `MEMBER` by guild, or `USER` if the bank is global. */
function outOfSettings(value: Record<string, unknown>): unknown {
  const bank = [value, ...Object.values(value)].find((part) => isRecord(part) && ('MEMBER' in part || 'USER' in part));
  if (!isRecord(bank) || !(isRecord(bank['MEMBER']) || isRecord(bank['USER']))) return value;
  const isGlobal = isRecord(bank['GLOBAL']) && bank['GLOBAL']['is_global'] === true;
  return isGlobal ? (bank['USER'] ?? {}) : (bank['MEMBER'] ?? bank['USER']);
}

/** The part of another bot's JSON that holds this guild's accounts. Nothing, after an error. */
export function accountsIn(parsed: unknown, file: Place, guild: string | undefined): unknown {
  if (isLeaderboard(parsed)) return void file.error(LEVELS_ONLY);
  const value = isRecord(parsed) ? outOfSettings(parsed) : parsed;
  if (!isRecord(value)) return value;
  const blocks = Object.entries(value).filter(([id, part]) => /^\d+$/.test(id) && !isAccount(part) && isBlock(part));
  if (blocks.length === 0) return value;
  return blocks.find(([id]) => id === guild)?.[1] ?? void file.error(OTHER_GUILD);
}
