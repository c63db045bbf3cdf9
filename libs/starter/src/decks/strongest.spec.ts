import { readDecks, simulateDuels } from '@fragua/engine';
import { starterDecks } from '.';
import { setDecks } from '../sets';
import { TEXTS } from '../texts';
import { rivalDecks } from './rivals';

const ready = readDecks(starterDecks).decks;
const cards = [...ready, ...readDecks(setDecks(TEXTS.es)).decks].flatMap((deck) => deck.cards);

/** The best that searches have found, as `npm run bench -- --only decks` prints them. */
const STRONGEST = [
  '1 Conde Ceniza, 3 Cuélebre anciano, 3 Mastín, 3 Fuellera, 3 Ariete, 2 Picador',
  '1 Maestra Brunia, 3 Cuélebre anciano, 3 Granizo, 3 Colmena, 3 Necrófago, 2 Víbora',
  '1 Olalla la Barrenera, 3 Coloso, 3 Temple, 3 Zorro, 3 Necrófago, 2 Roble viejo',
  '1 Olalla la Barrenera, 2 Coloso, 2 Temple, 2 Zorro, 2 Necrófago, 2 Roble viejo, 2 Picador, 2 Trol del nevero',
];

/** These win far too often if attack can be given for good, if spells draw cards, or if removal is cheap. */
const ENGINES = [
  '1 Nuberu errante, 3 Temple, 3 Zarzas, 3 Canario, 3 Esqueleto, 2 Momia',
  '1 Yara la Verde, 2 Veta madre, 2 Afiladora, 2 Canario, 2 Esqueleto, 2 A la carga, 2 Avalancha, 2 Jabalí',
  '1 Ilán del Rayo, 3 Guadaña, 3 Afiladora, 3 Veterano, 3 Puntal, 2 Tarasca hambrienta',
];

function built(list) {
  const picks = list.split(', ').map((pick, id) => {
    const [, copies, name] = /^(\d) (.+)$/.exec(pick);
    return { ...cards.find((card) => card.name === name), id, copies: Number(copies) };
  });
  return { name: 'built', cards: picks };
}

function winRate(deck, games) {
  const wins = ready.map((other) => simulateDuels([deck, other], { games, seed: other.name }).wins[0]);
  return wins.reduce((sum, each) => sum + each) / (games * ready.length);
}

it('holds the strongest built decks to 70% against the ready ones, and lets the best of them compete', () => {
  const rates = STRONGEST.map((list) => winRate(built(list), 25));
  expect(Math.max(...rates)).toBeLessThanOrEqual(0.7);
  expect(Math.max(...rates)).toBeGreaterThanOrEqual(0.45);
});

it.each(ENGINES)('leaves no engine in %s', (list) => expect(winRate(built(list), 6)).toBeLessThanOrEqual(0.7));

it('makes each pair of rivals clearly harder than the pair before', () => {
  const rates = readDecks(rivalDecks(TEXTS.es)).decks.map((rival) => winRate(rival, 6));
  const [first, middle, last] = [0, 2, 4].map((place) => (rates[place] + rates[place + 1]) / 2);
  expect(Math.min(middle - first, last - middle)).toBeGreaterThan(0.1);
});
