import { defineService } from '@fragua/contracts';
import { type Service, sweeps } from '@fragua/kernel';
import { almanacs } from './almanac';
import { backPay, withConsequences } from './editing';
import { following } from './following';
import { journals } from './journal';
import { logHandlers } from './logs';
import { arrears, rewardExchanges } from './paying';
import { surveyDue } from './survey';
import { titleHandlers } from './titles';

export { inDealingOrder } from './dealing';
export { type Deed, fits, talliesOf, tallyOf } from './goals';
export { levelToFinish, type Reach, type Reachable, reachOf } from './reach';

const service = defineService({
  name: 'progress',
  aggregates: [journals, almanacs, sweeps],
  handlers: [...logHandlers, ...titleHandlers],
  exchanges: Object.values(rewardExchanges),
  timers: [backPay.timer, arrears, surveyDue],
  reactions: [following],
});

export const progressService: Service = { ...service, handlers: service.handlers.map(withConsequences) };
