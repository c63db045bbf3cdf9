import { z } from 'zod';
import type { Aggregate, Change, DomainEvent, Past } from './aggregate';
import { CEILING, MAX_HOLDING } from './ceiling';
import { type Answer, done, refusal } from './decision';
import type { Movement } from './exchange';
import { type Asset, assetSchema, sumGoods } from './goods';
import { type PlayerId, playerSchema } from './ids';
import { type Page, pageOfProjection, type Paging } from './paging';
import { projection, type ProjectionRow } from './projection';
import type { Stretch } from './trails';
import type { Work } from './work';

const MAX_VERSION = 2 ** 31 - 1;
const EVENTS_AT_A_TIME = 1000;

export const ledgerLineSchema = z.object({
  at: z.number(),
  asset: assetSchema,
  /** Negative for a loss. */
  change: z.int(),
  cause: z.string(),
  party: playerSchema.optional(),
  by: playerSchema.optional().describe('The member of staff who ordered it. Absent when a program did.'),
  exchange: z.string(),
});
export type LedgerLine = z.infer<typeof ledgerLineSchema>;

/** A player's gains and losses of one asset, the latest first. */
const ledger = projection<LedgerLine>('ledger');

function linesOf({ at, event }: Past<Movement>): LedgerLine[] {
  const { gained = [], lost = [], burnt = [], cause, party, by, exchange } = event;
  const net = sumGoods(
    gained.map(({ asset, quantity }) => ({ asset, quantity })),
    lost.map(({ asset, quantity }) => ({ asset, quantity: -quantity })),
  );
  return [
    ...net.map(({ asset, quantity }) => ({ at, asset, change: quantity, cause, party, by, exchange })),
    ...burnt.map(({ asset, quantity }) => {
      return { at, asset, change: -Math.min(Number(quantity), MAX_HOLDING), cause: CEILING, exchange };
    }),
  ];
}

/** The ledger's rows for a movement in a stream whose id is a player's. */
export function ledgerRows(change: Change<unknown, Movement>): ProjectionRow[] {
  const { id, version, at } = change;
  return linesOf(change).map((data, place) =>
    ledger.put({
      key: `${id}/${String(version).padStart(10, '0')}/${place}`,
      group: `${id}/${data.asset}`,
      rank: at,
      data,
    }),
  );
}

/** A player's dealings are for that player and the guild's admins. */
function mayRead({ actor }: Work, player: PlayerId): boolean {
  return actor.role !== 'player' || actor.player === player;
}

export async function readLedger(
  work: Work,
  player: PlayerId,
  paging: Paging,
  asset: Asset,
): Promise<Answer<Page<LedgerLine>>> {
  if (!mayRead(work, player)) return refusal('forbidden');
  const { rows, next } = await pageOfProjection(work, ledger, `${player}/${asset}`, paging);
  return done({ rows: rows.map(({ data }) => data), next });
}

/** A number of lines to skip, or the version and the place of the last line given. A projection's key ends in those too. */
function readCursor(cursor: string): { skip: number; version: number; place: number } {
  if (!cursor.includes(':')) return { skip: Number(cursor), version: MAX_VERSION, place: 0 };
  const [version = 0, place = 0] = cursor.split(/[:/]/).slice(-2).map(Number);
  return { skip: 0, version: Math.min(Math.floor(version), MAX_VERSION), place };
}

/**
 * The same lines, read from the player's own events, which spares each movement its row.
 * @param stretches where to look, if few of the events have a line that is wanted
 */
export async function readLedgerFromEvents<S, E extends DomainEvent & Movement>(
  work: Work,
  aggregate: Aggregate<S, E>,
  player: PlayerId,
  { cursor = '0', limit }: Paging,
  asset?: Asset,
  stretches: readonly Stretch[] = [[1, MAX_VERSION]],
): Promise<Answer<Page<LedgerLine>>> {
  if (!mayRead(work, player)) return refusal('forbidden');
  const start = readCursor(cursor);
  let { skip } = start;
  let wanted = skip + limit + 2;
  const rows: LedgerLine[] = [];
  let next: string | null = null;
  for (const [first, last] of stretches.toReversed()) {
    for (let from = Math.min(last, start.version); from >= first; wanted *= 2) {
      const count = Math.min(wanted, from - first + 1, EVENTS_AT_A_TIME);
      const events = await work.readBackward(aggregate, player, from, count);
      for (const past of events) {
        for (const [place, line] of [...linesOf(past).entries()].reverse()) {
          const given = past.version === start.version && place >= start.place;
          if (given || (asset && line.asset !== asset) || skip-- > 0) continue;
          if (rows.length === limit) return done({ rows, next });
          rows.push(line);
          next = `${past.version}:${place}`;
        }
      }
      from = (events.at(-1)?.version ?? 0) - 1;
    }
  }
  return done({ rows, next: null });
}
