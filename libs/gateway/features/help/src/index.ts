import { helpCommands } from './help';

export { helpTexts } from './texts';

export const helpFeature = { commands: helpCommands };
