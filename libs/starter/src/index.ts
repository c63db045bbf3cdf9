export { starterDecks } from './decks';
export { starterWorld } from './world';
