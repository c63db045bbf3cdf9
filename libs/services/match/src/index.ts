import { match } from '@fragua/contracts';
import { contentHandlers, guildSettings, type Service, settingsHandlers } from '@fragua/kernel';
import { cardHandlers } from './cards';
import { challengeHandlers, staking } from './challenges';
import { deckHandlers, decks } from './decks';
import { duelists } from './duelist';
import { payout } from './ending';
import { matches } from './match';
import { moveHandlers } from './moves';
import { recordHandlers } from './records';
import { turnTimer } from './referee';

export const matchService: Service = {
  name: 'match',
  aggregates: [guildSettings, decks, duelists, matches],
  handlers: [
    ...settingsHandlers(match.settings),
    ...contentHandlers(match.decks, decks),
    ...deckHandlers,
    ...cardHandlers,
    ...challengeHandlers,
    ...moveHandlers,
    ...recordHandlers,
  ],
  exchanges: [staking, payout],
  timers: [turnTimer],
};
