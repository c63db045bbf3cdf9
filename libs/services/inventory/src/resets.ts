import { inventory } from '@fragua/contracts';
import { releaseWithin, type ResetRules, wipe } from '@fragua/kernel';
import { bags, everythingIn, readBag } from './bag';
import { endListing, openListingsOf } from './market/withdrawing';

export const resetRules: ResetRules = {
  // The gateway's own commands only take listings back to a bag, and one transaction resets both.
  spares: (command) => command.access === 'service' || command === inventory.declineTrade,
  holdings: {
    players: bags,
    async run(work, player) {
      const [bag, listed] = await Promise.all([readBag(work, player), openListingsOf(work, [player])]);
      if (bag.size + listed.length === 0) return [];
      const deal = wipe(work, player, everythingIn(bag));
      for (const { id, listing } of listed)
        await endListing(work, id, listing, 'reset', releaseWithin(deal, listing.held, listing.held));
      return [deal.id];
    },
  },
};
