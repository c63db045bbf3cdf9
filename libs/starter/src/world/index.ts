import type { WorldInput } from '@fragua/contracts';
import type { DeckFile } from '@fragua/engine';
import { starterDecks } from '../decks';
import { forest, forestMobs } from './forest';
import { gear, mutations } from './gear';
import { materials } from './materials';
import { mineMobs, mines } from './mines';
import { peakMobs, peaks } from './peaks';
import { offers } from './shop';
import { chests, potions, relics, tokens } from './supplies';
import { volcano, volcanoMobs } from './volcano';

/**
 * As a file writes it, so it goes through the content reader like any other. It names no setting: installing it leaves
 * a guild's own as they are.
 */
export const starterWorld = {
  format: 1,
  items: [...potions, ...gear, ...materials, ...chests, ...tokens, ...relics],
  offers,
  mobs: [...forestMobs, ...mineMobs, ...peakMobs, ...volcanoMobs],
  areas: [forest, mines, peaks, volcano],
  mutations,
  decks: starterDecks,
} satisfies Omit<WorldInput, 'decks'> & { decks: readonly DeckFile[] };
