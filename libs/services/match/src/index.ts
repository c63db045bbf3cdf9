import { defineService } from '@fragua/contracts';
import { withResets } from '@fragua/kernel';
import { builtDeckHandlers } from './built-decks';
import { cardHandlers } from './cards';
import { challengeHandlers, staking } from './challenges';
import { rivalries } from './counting';
import { deckHandlers } from './decks';
import { duelists } from './duelist';
import { payout } from './ending';
import { matches } from './match';
import { moveHandlers } from './moves';
import { pot } from './pots';
import { recordHandlers } from './records';
import { turnTimer } from './referee';
import { resetRules } from './resets';

const service = defineService({
  name: 'match',
  aggregates: [duelists, matches, rivalries],
  handlers: [
    ...deckHandlers,
    ...builtDeckHandlers,
    ...cardHandlers,
    ...challengeHandlers,
    ...moveHandlers,
    ...recordHandlers,
    pot,
  ],
  exchanges: [staking, payout],
  timers: [turnTimer],
});

export const matchService = withResets(service, resetRules);
