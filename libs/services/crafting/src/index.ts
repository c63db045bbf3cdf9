import { defineService } from '@fragua/contracts';
import { withResets } from '@fragua/kernel';
import { batchExchanges, batchHandlers } from './batches';
import { delivery, jobDue, jobHandlers } from './jobs';
import { mutating, mutatingHandlers } from './mutating';
import { mutationsOf } from './mutations';
import { recipeHandlers } from './recipes';
import { resetRules } from './resets';
import { workshops } from './workshop';

export { craftingTerms, mutationTerms, smeltingTerms } from './terms';

const service = defineService({
  name: 'crafting',
  aggregates: [workshops],
  handlers: [...recipeHandlers, ...batchHandlers, ...jobHandlers, ...mutatingHandlers, mutationsOf],
  exchanges: [batchExchanges.craft, batchExchanges.smelt, delivery, mutating],
  timers: [jobDue],
});

export const craftingService = withResets(service, resetRules);
