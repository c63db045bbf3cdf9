import { match } from '@fragua/contracts';
import { PLAYER, shortcut } from '@fragua/gateway/http';
import { builderCommands } from './built/builder';
import { builtDeckMigrations } from './built/labels';
import { builtDeckRoutes } from './built/routes';
import { cardRulesRoute } from './card-rules';
import { challengeCommands, challengeNotices } from './challenges';
import { collection } from './collection';
import { deckCommands } from './decks';
import { handCommands } from './hand';
import { importDecks } from './import';
import { moveCommands } from './moves';
import { duelNotices } from './notices';
import { makePack } from './pack';
import { replayCommands } from './replay';
import { rules } from './rules';
import { refusals } from './texts';

export const duelsFeature = {
  commands: [
    ...deckCommands,
    ...builderCommands,
    makePack,
    collection,
    rules,
    ...challengeCommands,
    ...handCommands,
    ...moveCommands,
    ...replayCommands,
    importDecks,
  ],
  refusals,
  notices: [...duelNotices, ...challengeNotices],
  migrations: builtDeckMigrations,
  routes: [...builtDeckRoutes, cardRulesRoute, shortcut('getDuel', `${PLAYER}/duel`, match.duel)],
};
