import { defineService } from '@fragua/contracts';

export { inDealingOrder } from './dealing';
export { type Deed, fits, talliesOf, tallyOf } from './goals';

export const progressService = defineService({
  name: 'progress',
  aggregates: [],
  handlers: [],
  exchanges: [],
  timers: [],
});
