import { goodsOf, type ResetRules, wipe } from '@fragua/kernel';
import { wallets } from './wallet';

export const resetRules: ResetRules = {
  holdings: {
    players: wallets,
    async run(work, player) {
      const { coins, gems } = await work.read(wallets, player);
      return coins + gems > 0 ? [wipe(work, player, goodsOf({ coins, gems })).id] : [];
    },
  },
};
