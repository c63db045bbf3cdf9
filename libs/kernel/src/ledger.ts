import { z } from 'zod';
import type { Change } from './aggregate';
import { type Answer, done, refusal } from './decision';
import type { Movement } from './exchange';
import { type Asset, assetSchema, sumGoods } from './goods';
import { type PlayerId, playerSchema } from './ids';
import { type Page, pageOfView, type Paging } from './paging';
import { view, type ViewRow } from './view';
import type { Work } from './work';

export const ledgerLineSchema = z.object({
  at: z.number(),
  asset: assetSchema,
  /** Negative for a loss. */
  change: z.int(),
  cause: z.string(),
  party: playerSchema.optional(),
  exchange: z.string(),
});
export type LedgerLine = z.infer<typeof ledgerLineSchema>;

/** A player's gains and losses in one service, the latest first: all of them by key, and those of one asset by group. */
const ledger = view<LedgerLine>('ledger');

/** The ledger's rows for a movement in a stream whose id is a player's. */
export function ledgerRows({ id, version, at, event }: Change<unknown, Movement>): ViewRow[] {
  const { gained = [], lost = [], cause, party, exchange } = event;
  const lots = [...gained, ...lost.map((lot) => ({ ...lot, quantity: -lot.quantity }))];
  return sumGoods(lots.map(({ asset, quantity }) => ({ asset, quantity }))).map(({ asset, quantity }, place) =>
    ledger.put({
      key: `${id}/${String(version).padStart(10, '0')}/${place}`,
      group: `${id}/${asset}`,
      rank: at,
      data: { at, asset, change: quantity, cause, party, exchange },
    }),
  );
}

/** A player's dealings are for that player and the guild's admins. */
export async function readLedger(
  work: Work,
  player: PlayerId,
  paging: Paging,
  asset?: Asset,
): Promise<Answer<Page<LedgerLine>>> {
  if (work.actor.role === 'player' && work.actor.player !== player) return refusal('forbidden');
  const { rows, next } = await pageOfView(
    work,
    ledger,
    asset ? `${player}/${asset}` : { prefix: `${player}/` },
    paging,
  );
  return done({ rows: rows.map(({ data }) => data), next });
}
