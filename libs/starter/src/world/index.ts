import type { WorldInput, WorldSection } from '@fragua/contracts';
import type { DeckFile } from '@fragua/engine';
import type { Language } from '@fragua/kernel';
import { decks } from '../decks';
import { rivalDecks } from '../decks/rivals';
import { setDecks } from '../sets';
import { TEXTS } from '../texts';
import { achievements } from './achievements';
import { cardItems, packOffers, withCardDrop } from './collection';
import { errands } from './errands';
import { forest, forestMobs } from './forest';
import { gatheringAreas, tools } from './gathering';
import { gear, mutations } from './gear';
import { materials } from './materials';
import { mineMobs, mines } from './mines';
import { peakMobs, peaks } from './peaks';
import { raids } from './raids';
import { offers } from './shop';
import { story } from './story';
import { chests, potions, relics, tokens } from './supplies';
import { volcano, volcanoMobs } from './volcano';

export type StarterWorld = Required<
  Pick<WorldInput, 'format' | Exclude<WorldSection, 'decks' | 'boosts' | 'incomes' | 'ranks'>>
> & {
  decks: readonly DeckFile[];
};

/**
 * As a file writes it, so it goes through the content reader like any other. It names no setting: installing it leaves
 * a guild's own as they are.
 * @param tagsIn goals name mobs by their tags, so those may have to stay in the language of the mobs that a guild has
 */
export function starterWorldIn(language: Language, tagsIn: Language = language): StarterWorld {
  const t = { ...TEXTS[language], tags: TEXTS[tagsIn].tags };
  return {
    format: 1,
    items: [potions, gear, tools, materials, chests, tokens, relics, cardItems].flatMap((items) => items(t)),
    offers: [...offers(t), ...packOffers],
    mobs: [forestMobs, mineMobs, peakMobs, volcanoMobs].flatMap((mobs) => mobs(t).map(withCardDrop)),
    areas: [forest(t), mines(t), peaks(t), volcano(t), ...gatheringAreas(t)],
    mutations,
    decks: [...decks(t), ...setDecks(t), ...rivalDecks(t)],
    quests: [...story(t), ...errands(t)],
    achievements: achievements(t),
    raids: raids(t),
  };
}

export const starterWorld = starterWorldIn('es');
