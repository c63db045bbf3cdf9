import type { DeckFile } from '@fragua/engine';
import { TEXTS, type Texts } from '../texts';
import { crypt } from './crypt';
import { forest } from './forest';
import { forge } from './forge';
import { storm } from './storm';

/**
 * As a file writes them. Between them they use every effect type, target and trigger. A deck's name is its key, so it
 * is the same in every language.
 */
export const decks = (t: Texts): readonly DeckFile[] => [forge(t), forest(t), storm(t), crypt(t)];

export const starterDecks = decks(TEXTS.es);
