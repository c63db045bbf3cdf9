import { crafting } from '@fragua/contracts';
import { releaseWithin, type ResetRules, wipe } from '@fragua/kernel';
import { workshops } from './workshop';

export const resetRules: ResetRules = {
  spares: (command) => command === crafting.declineMutation,
  escrow: {
    players: workshops,
    onlyFor: 'bag',
    async run(work, player) {
      const workshop = await work.load(workshops, player);
      if (workshop.state.jobs.length === 0) return [];
      const deal = wipe(work, player, []);
      for (const { number, held } of workshop.state.jobs)
        workshop.append({ type: 'JobScrapped', job: number, ...releaseWithin(deal, held, held) });
      return [deal.id];
    },
  },
};
