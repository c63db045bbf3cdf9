import { match, type MatchSettings, refuse } from '@fragua/contracts';
import { type Card, type Deck, DECK_LIMITS } from '@fragua/engine';
import { activeDefinition, type Catalogue, type Refusal } from '@fragua/kernel';

export function faceOf(catalogue: Catalogue<Deck>, { deck, card }: match.CardPick): Card | undefined {
  return activeDefinition(catalogue, deck)?.cards.find(({ id }) => id === card);
}

/**
 * The deck that a duel plays, out of the cards that still exist. They are numbered afresh, as two decks may use one id.
 * It is named after its leader, since that name goes into events.
 */
export function assemble(catalogue: Catalogue<Deck>, picks: readonly match.CardPick[]): Deck {
  const cards = picks.flatMap((pick, place) => {
    const face = faceOf(catalogue, pick);
    return face ? [{ ...face, id: place + 1, copies: pick.copies }] : [];
  });
  const name = `★ ${cards.find(({ type }) => type === 'legend')?.name ?? ''}`.trim();
  return { name: name.length <= DECK_LIMITS.nameLength ? name : '★', cards };
}

export function whyMisshapen({ cards }: Deck, { deckMin, deckMax: max }: MatchSettings): Refusal | undefined {
  const count = (some: readonly Card[]): number => some.reduce((sum, { copies }) => sum + copies, 0);
  const leaders = count(cards.filter(({ type }) => type === 'legend'));
  if (leaders !== 1) return refuse('invalid_deck', { reason: 'leaders', have: leaders });
  const over = cards.find(({ copies }) => copies > match.MAX_BUILT_COPIES);
  if (over)
    return refuse('invalid_deck', {
      reason: 'copies',
      name: over.name,
      have: over.copies,
      max: match.MAX_BUILT_COPIES,
    });
  const [have, min] = [count(cards), Math.min(deckMin, max)];
  return have < min || have > max ? refuse('invalid_deck', { reason: 'size', have, min, max }) : undefined;
}
