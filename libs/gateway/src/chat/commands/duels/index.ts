import type { ChatCommand } from '../../command';
import { challengeCommands } from './challenges';
import { deckCommands } from './decks';
import { handCommands } from './hand';
import { importDecks } from './import';
import { moveCommands } from './moves';
import { replayCommands } from './replay';

export { duelNotices } from './notices';

export const duelCommands: ChatCommand[] = [
  ...deckCommands,
  ...challengeCommands,
  ...handCommands,
  ...moveCommands,
  ...replayCommands,
  importDecks,
];
