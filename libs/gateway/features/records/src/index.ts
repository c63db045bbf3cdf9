import { history } from './history';
import { top } from './top';

export { recordsTexts } from './texts';

export const recordsFeature = { commands: [top, history] };
