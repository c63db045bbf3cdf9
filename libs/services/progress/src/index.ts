import { defineService } from '@fragua/contracts';
import { type Service, sweeps } from '@fragua/kernel';
import { almanacs } from './almanac';
import { backPay, withConsequences } from './editing';
import { following } from './following';
import { journals } from './journal';
import { logHandlers } from './logs';
import { arrears, rewardExchanges } from './paying';
import { ownReport, resets } from './resets/reset';
import { resetHandlers } from './resets/player';
import { seasonParts } from './seasons';
import { noteTopics, surveyDue } from './survey';
import { titleHandlers } from './titles';

export { inDealingOrder } from './dealing';
export { type Deed, fits, talliesOf, tallyOf } from './goals';
export { levelToFinish, type Reach, type Reachable, reachOf } from './reach';

const service = defineService({
  name: 'progress',
  aggregates: [journals, almanacs, sweeps, resets, ...seasonParts.aggregates],
  handlers: [...logHandlers, ...titleHandlers, ...resetHandlers, ...seasonParts.handlers, noteTopics],
  exchanges: Object.values(rewardExchanges),
  timers: [backPay.timer, arrears, surveyDue, ownReport, ...seasonParts.timers],
  reactions: [following],
});

export const progressService: Service = { ...service, handlers: service.handlers.map(withConsequences) };
