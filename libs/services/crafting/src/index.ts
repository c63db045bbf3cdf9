import { crafting, type Mutation } from '@fragua/contracts';
import { content, contentHandlers, guildSettings, type Service, settingsHandlers } from '@fragua/kernel';

const mutations = content<Mutation>('mutations');

export const craftingService: Service = {
  name: 'crafting',
  aggregates: [guildSettings, mutations],
  handlers: [...settingsHandlers(crafting.settings), ...contentHandlers(crafting.mutations, mutations)],
  exchanges: [],
  timers: [],
};
