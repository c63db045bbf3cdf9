import { settingsKind } from '@fragua/kernel';
import { matchSettingsSchema, namedSettingsOf } from '../content';
import { deckKind } from '../content/deck';

/** A deck has no key of its own, so its folded name serves. */
export const decks = deckKind;
export const settings = settingsKind('match', matchSettingsSchema, namedSettingsOf(matchSettingsSchema));
