import type { DeckFile } from '@fragua/engine';
import { crypt } from './crypt';
import { forest } from './forest';
import { forge } from './forge';
import { storm } from './storm';

/** As a file writes them. Between them they use every effect type, target and trigger. */
export const starterDecks: readonly DeckFile[] = [forge, forest, storm, crypt];
