import { inventory, match, refuse } from '@fragua/contracts';
import { type Deck, isPlayable } from '@fragua/engine';
import {
  activeDefinition,
  type Answer,
  type Catalogue,
  done,
  handle,
  type PlayerId,
  readCatalogue,
  readSettings,
  type Work,
} from '@fragua/kernel';
import { assemble, faceOf, whyMisshapen } from './assembly';
import { deckOf, decks, findDeck, type OwnDeck } from './decks';
import { duelists } from './duelist';

/** With each deck's key, and each card once. */
function resolved(catalogue: Catalogue<Deck>, typed: readonly match.CardPick[]): Answer<match.CardPick[]> {
  const picks = new Map<string, match.CardPick>();
  for (const { deck: name, card, copies } of typed) {
    const found = findDeck(catalogue, name);
    if (found.status === 'refused') return refuse('invalid_deck', { reason: 'unknown_deck', name });
    const id = `${found.data.key} #${card}`;
    const pick = { deck: found.data.key, card, copies: copies + (picks.get(id)?.copies ?? 0) };
    if (!faceOf(catalogue, pick)) return refuse('invalid_deck', { reason: 'unknown_card', name: `${name} #${card}` });
    picks.set(id, pick);
  }
  return done([...picks.values()]);
}

/** A card with an item needs owned copies. Without one it is free in a playable deck, and nobody's in any other. */
async function inspect(work: Work, player: PlayerId, picks: match.CardPick[]): Promise<Answer<match.PickedCard[]>> {
  const catalogue = await readCatalogue(work, decks);
  const items = await work.ask(inventory.ownedCards, { player, cards: picks });
  if (items.status === 'refused') return items;
  return done(
    picks.map((pick) => {
      const [face, deck] = [faceOf(catalogue, pick), activeDefinition(catalogue, pick.deck)];
      if (!face || !deck) return { ...pick, face: null, owned: 0 };
      const item = items.data.cards.find((owned) => owned.deck === pick.deck && owned.card === pick.card);
      return { ...pick, face, owned: item?.held ?? (isPlayable(deck) ? null : 0) };
    }),
  );
}

/** The deck with which a player starts a duel: the chosen one, or the built one in `tried`. */
export async function deckToPlay(work: Work, player: PlayerId, tried?: number): Promise<Answer<OwnDeck>> {
  const duelist = await work.read(duelists, player);
  const slot = tried ?? duelist.slot;
  if (slot === undefined) return deckOf(work, player);
  const picks = duelist.built?.find((deck) => deck.slot === slot)?.cards;
  if (!picks) return refuse('invalid_deck', { reason: 'unsaved' });
  const inspected = await inspect(work, player, picks);
  if (inspected.status === 'refused') return inspected;
  const cards = inspected.data.flatMap(({ deck, card, face, copies: need, owned: have }) =>
    have !== null && have < need ? [{ deck, card, name: face?.name ?? null, need, have }] : [],
  );
  if (cards.length > 0) return refuse('missing_cards', { player, cards });
  const definition = assemble(await readCatalogue(work, decks), picks);
  return (
    whyMisshapen(definition, await readSettings(work, match.settings)) ?? done({ key: `#${slot}`, slot, definition })
  );
}

export const builtDeckHandlers = [
  handle(match.builtDecks, async (work) => {
    const { built = [], slot } = await work.read(duelists, work.player);
    return done({
      rows: built.map((deck) => ({ ...deck, chosen: deck.slot === slot })).sort((a, b) => a.slot - b.slot),
    });
  }),

  handle(match.saveBuiltDeck, async (work, { slot, cards: typed }) => {
    const catalogue = await readCatalogue(work, decks);
    const picks = resolved(catalogue, typed);
    if (picks.status === 'refused') return picks;
    const cards = picks.data;
    const refusal = whyMisshapen(assemble(catalogue, cards), await readSettings(work, match.settings));
    if (refusal) return refusal;
    const duelist = await work.load(duelists, work.player);
    duelist.append({ type: 'DeckBuilt', slot, cards });
    return done({ slot, cards, chosen: duelist.state.slot === slot });
  }),

  handle(match.deleteBuiltDeck, async (work, { slot }) => {
    const duelist = await work.load(duelists, work.player);
    if (duelist.state.built?.some((deck) => deck.slot === slot)) duelist.append({ type: 'BuiltDeckDeleted', slot });
    return done({ slot });
  }),

  handle(match.chooseBuiltDeck, async (work, { slot }) => {
    const duelist = await work.load(duelists, work.player);
    const picks = duelist.state.built?.find((deck) => deck.slot === slot)?.cards;
    if (!picks) return refuse('invalid_deck', { reason: 'unsaved' });
    const deck = assemble(await readCatalogue(work, decks), picks);
    if (deck.cards.length === 0) return refuse('invalid_deck', { reason: 'leaders', have: 0 });
    if (duelist.state.slot !== slot) duelist.append({ type: 'BuiltDeckChosen', slot });
    return done({ slot, deck });
  }),

  handle(match.inspectCards, async (work, { player, cards }) => {
    const inspected = await inspect(work, player, cards);
    return inspected.status === 'done' ? done({ cards: inspected.data }) : inspected;
  }),
];
