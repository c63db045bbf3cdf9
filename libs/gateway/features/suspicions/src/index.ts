import { suspicionCommands } from './commands';
import { suspicionsRoute } from './route';
import { SuspicionsModule } from './suspicions';

export type { Finding, Report } from './report';

export const suspicionsFeature = { commands: suspicionCommands, routes: [suspicionsRoute], module: SuspicionsModule };
