import type { OptionalTopic } from '@fragua/contracts';

export const topicNames: Readonly<Record<OptionalTopic, string>> = {
  shop: 'shop',
  market: 'market',
  trading: 'trading',
  fights: 'fights',
  gathering: 'gathering',
  workshop: 'workshop',
  duels: 'duels',
  raids: 'raids',
  quests: 'quests',
};
