import { type Allowance, allowanceOf, economy, inventory, lockOf, refuse } from '@fragua/contracts';
import { done, handle, mustAsk, readSettings, sentOn, type Work } from '@fragua/kernel';
import { wallets } from './wallet';

export function todaysAllowance(work: Work): Promise<Allowance | undefined> {
  return allowanceOf(work, () => readSettings(work, economy.settings));
}

export const allowanceHandlers = [
  handle(economy.allowance, async (work, { player }) => {
    if (work.actor.role === 'player' && work.actor.player !== player) return refuse('forbidden', {});
    const [lock = null, today] = await Promise.all([lockOf(work, player), todaysAllowance(work)]);
    if (!today) return done({ lock, today: null });
    const { limit, until } = today;
    const coins = sentOn((await work.read(wallets, player)).sent, until);
    const { value: items } = await mustAsk(work, inventory.itemsSent, { player, until });
    return done({
      lock,
      today: { limit, until, coins: Math.max(0, limit - coins), items: Math.max(0, limit - items) },
    });
  }),
  handle(economy.coinsSent, async (work, { player, until }) =>
    done({ value: sentOn((await work.read(wallets, player)).sent, until) }),
  ),
];
