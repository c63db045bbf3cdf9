import { deckSchema } from '@fragua/engine';
import { contentKind, foldName, settingsKind } from '@fragua/kernel';
import { matchSettingsSchema, namedSettingsOf } from '../content';

/** A deck has no key of its own, so its folded name serves. */
export const decks = contentKind('match', 'Deck', deckSchema, ({ name }) => ({
  key: foldName(name).replaceAll(' ', '_') || name,
  name,
}));
export const settings = settingsKind('match', matchSettingsSchema, namedSettingsOf(matchSettingsSchema));
