import { crafting } from '@fragua/contracts';
import { contentHandlers, guildSettings, type Service, settingsHandlers } from '@fragua/kernel';
import { batchExchanges, batchHandlers } from './batches';
import { delivery, jobDue, jobHandlers } from './jobs';
import { mutating, mutatingHandlers } from './mutating';
import { mutations, mutationsOf } from './mutations';
import { recipeHandlers } from './recipes';
import { workshops } from './workshop';

export { craftingTerms, mutationTerms, smeltingTerms } from './terms';

export const craftingService: Service = {
  name: 'crafting',
  aggregates: [guildSettings, mutations, workshops],
  handlers: [
    ...settingsHandlers(crafting.settings),
    ...contentHandlers(crafting.mutations, mutations),
    ...recipeHandlers,
    ...batchHandlers,
    ...jobHandlers,
    ...mutatingHandlers,
    mutationsOf,
  ],
  exchanges: [batchExchanges.craft, batchExchanges.smelt, delivery, mutating],
  timers: [jobDue],
};
