export { starterDecks } from './decks';
export { type StarterWorld, starterWorld, starterWorldIn } from './world';
