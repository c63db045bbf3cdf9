import { privacyCommands } from './privacy';
import { erasureRoute } from './routes';

export const privacyFeature = { commands: privacyCommands, routes: [erasureRoute] };
