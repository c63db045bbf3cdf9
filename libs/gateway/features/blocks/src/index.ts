import { blockCommands } from './commands';
import * as en from './en';
import * as es from './es';
import { blockRoutes } from './routes';

export const blocksFeature = {
  commands: blockCommands,
  routes: blockRoutes,
  refusals: { es: es.refusals, en: en.refusals },
};
