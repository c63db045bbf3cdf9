import { match } from '@fragua/contracts';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { challengeCommands } from './challenges';
import { deckCommands } from './decks';
import { handCommands } from './hand';
import { importDecks } from './import';
import { moveCommands } from './moves';
import { duelNotices } from './notices';
import { replayCommands } from './replay';
import { refusals } from './texts';

export const duelsFeature = {
  commands: [...deckCommands, ...challengeCommands, ...handCommands, ...moveCommands, ...replayCommands, importDecks],
  refusals,
  notices: duelNotices,
  routes: [shortcut('getDuel', `${PLAYER}/duel`, match.duel)],
};
