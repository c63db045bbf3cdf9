import { match, refuse } from '@fragua/contracts';
import { done, exchanges, goodsOf, handle } from '@fragua/kernel';
import { z } from 'zod';
import { payout } from './ending';
import { matches, started } from './match';

const payoutTerms = z.object({ match: z.string() });

/** The winner's own stake only came back, so it is no part of what changed hands. */
export const pot = handle(match.pot, async (work, { exchange }) => {
  const { opened, closed } = await work.read(exchanges, exchange);
  if (opened?.cause !== payout.name) return refuse('unknown_exchange', { exchange });
  const { players, stake } = started(await work.read(matches, payoutTerms.parse(opened.terms).match)).terms;
  const winner = opened.gives[0]?.player;
  const loser = players.find((player) => !opened.gives.some((give) => give.player === player));
  const goods = goodsOf({ coins: stake });
  const moved =
    winner === undefined || loser === undefined
      ? { taken: [], given: [] }
      : { taken: [{ player: loser, goods }], given: [{ player: winner, goods }] };
  return done({ cause: payout.name, stage: closed ? ('done' as const) : ('open' as const), ...moved });
});
