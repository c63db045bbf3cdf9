import { z } from 'zod';
import type { Aggregate, Change, DomainEvent, Past } from './aggregate';
import { CEILING, MAX_HOLDING } from './ceiling';
import { type Answer, done, refusal } from './decision';
import type { Movement } from './exchange';
import { type Asset, assetSchema, sumGoods } from './goods';
import { type PlayerId, playerSchema } from './ids';
import { type Page, pageOfProjection, type Paging } from './paging';
import { projection, type ProjectionRow } from './projection';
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

/** A player's gains and losses in one service, the latest first: all of them by key, and those of one asset by group. */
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
  asset?: Asset,
): Promise<Answer<Page<LedgerLine>>> {
  if (!mayRead(work, player)) return refusal('forbidden');
  const { rows, next } = await pageOfProjection(
    work,
    ledger,
    asset ? `${player}/${asset}` : { prefix: `${player}/` },
    paging,
  );
  return done({ rows: rows.map(({ data }) => data), next });
}

/**
 * The same lines, read from the player's own events, which spares each movement its row. It suits a stream in which
 * nearly every event has a line that is wanted. A cursor is the version and the place of the last line given.
 */
export async function readLedgerFromEvents<S, E extends DomainEvent & Movement>(
  work: Work,
  aggregate: Aggregate<S, E>,
  player: PlayerId,
  { cursor = '0', limit }: Paging,
  asset?: Asset,
): Promise<Answer<Page<LedgerLine>>> {
  if (!mayRead(work, player)) return refusal('forbidden');
  const [first = 0, lastPlace] = cursor.split(':').map(Number);
  let skip = lastPlace === undefined ? first : 0;
  let from = lastPlace === undefined ? MAX_VERSION : Math.min(Math.floor(first), MAX_VERSION);
  const rows: LedgerLine[] = [];
  let next: string | null = null;
  while (from > 0) {
    const events = await work.readBackward(aggregate, player, from, Math.min(skip + limit + 2, EVENTS_AT_A_TIME));
    for (const past of events) {
      for (const [place, line] of [...linesOf(past).entries()].reverse()) {
        const given = past.version === first && lastPlace !== undefined && place >= lastPlace;
        if (given || (asset && line.asset !== asset) || skip-- > 0) continue;
        if (rows.length === limit) return done({ rows, next });
        rows.push(line);
        next = `${past.version}:${place}`;
      }
    }
    skip = Math.max(0, skip);
    from = (events.at(-1)?.version ?? 0) - 1;
  }
  return done({ rows, next: null });
}
