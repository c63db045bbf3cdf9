import { defineService } from '@fragua/contracts';
import { batchExchanges, batchHandlers } from './batches';
import { delivery, jobDue, jobHandlers } from './jobs';
import { mutating, mutatingHandlers } from './mutating';
import { mutationsOf } from './mutations';
import { recipeHandlers } from './recipes';
import { workshops } from './workshop';

export { craftingTerms, mutationTerms, smeltingTerms } from './terms';

export const craftingService = defineService({
  name: 'crafting',
  aggregates: [workshops],
  handlers: [...recipeHandlers, ...batchHandlers, ...jobHandlers, ...mutatingHandlers, mutationsOf],
  exchanges: [batchExchanges.craft, batchExchanges.smelt, delivery, mutating],
  timers: [jobDue],
});
