import type { OptionalTopic } from '@fragua/contracts';

export const topicNames: Readonly<Record<OptionalTopic, string>> = {
  shop: 'tienda',
  market: 'mercado',
  trading: 'intercambios',
  fights: 'combates',
  gathering: 'recolección',
  workshop: 'taller',
  duels: 'duelos',
  raids: 'incursiones',
  quests: 'misiones',
};
