import { match } from '@fragua/contracts';
import type { Deck } from '@fragua/engine';
import { content, contentHandlers, guildSettings, type Service, settingsHandlers } from '@fragua/kernel';

const decks = content<Deck>('decks');

export const matchService: Service = {
  name: 'match',
  aggregates: [guildSettings, decks],
  handlers: [...settingsHandlers(match.settings), ...contentHandlers(match.decks, decks)],
  exchanges: [],
  timers: [],
};
