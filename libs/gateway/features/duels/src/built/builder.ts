import { match, refuse } from '@fragua/contracts';
import { DECK_LIMITS } from '@fragua/engine';
import { arg, COLORS, hidden, lines, optional, type Outcome } from '@fragua/gateway/chat';
import { LEVELS, playComputer } from '../computer';
import { menuRows } from '../fitting';
import { type Chat, chatCommand } from '../texts';
import { keepDraft } from './labels';
import { about, cardsOf, deckPanel, decksPanel, sizeOf, sourcePanel } from './panels';
import { deckNameSchema, deleteDeck, findOwn, MAX_DECK_NAME, type OwnDeck, saveDeck, shelfOf, slotFor } from './shelf';

async function open(chat: Chat, name: string): Promise<Outcome> {
  const deck = await findOwn(chat, name);
  return deck.status === 'done' ? deckPanel(chat, deck.data) : deck;
}

const list = chatCommand({
  id: 'built-decks',
  topic: 'duels',
  args: { name: optional(arg.name) },
  wording: (t) => t.duels.built.commands.list,
  async run(chat, { name }) {
    if (name !== undefined) return open(chat, name);
    const { built, cards } = chat.t.duels;
    const shelf = await shelfOf(chat);
    if (shelf.status === 'refused') return shelf;
    const listed = shelf.data.map(
      (deck) => `${deck.chosen ? '✅' : deck.saved ? '🃏' : '✏️'} ${deck.name} — ${cards(sizeOf(cardsOf(deck)))}`,
    );
    const options = shelf.data.map((deck) => ({ label: deck.name, action: chat.action('built-edit', about(deck)) }));
    const begin = chat.button(
      built.buttons.create,
      'built-create',
      {},
      { disabled: shelf.data.length >= match.MAX_BUILT_DECKS },
    );
    const view = {
      title: built.title,
      text: lines(...listed, built.howTo(chat.say)),
      color: COLORS.plain,
      controls: [...menuRows(built.menus.open, options), [begin]],
    };
    return { status: 'done', data: { rows: shelf.data }, view };
  },
});

const create = chatCommand({
  id: 'built-create',
  topic: 'duels',
  args: { name: optional(arg.name) },
  wording: (t) => t.duels.built.commands.create,
  async run(chat, { name: typed }) {
    const shelf = await shelfOf(chat);
    if (shelf.status === 'refused') return shelf;
    const unnamed = Array.from({ length: match.MAX_BUILT_DECKS + 1 }, (_, place) =>
      chat.t.duels.built.defaultName(place + 1),
    );
    const name = deckNameSchema.safeParse(
      typed ?? unnamed.find((each) => !shelf.data.some((deck) => deck.name === each)),
    );
    if (!name.success) return refuse('invalid_deck', { reason: 'name', max: MAX_DECK_NAME });
    const place = await slotFor(chat, name.data);
    return place.status === 'done' ? open(chat, name.data) : place;
  },
});

const remove = chatCommand({
  id: 'built-delete',
  topic: 'duels',
  outlasts: true,
  args: { name: arg.name },
  wording: (t) => t.duels.built.commands.remove,
  async run(chat, { name }) {
    const deck = await findOwn(chat, name);
    if (deck.status === 'refused') return deck;
    const reply = await deleteDeck(chat, chat.nextCall().id, deck.data.slot);
    if (reply.status !== 'done') return reply;
    return { ...reply, view: { text: chat.t.duels.built.deleted(deck.data.name), color: COLORS.good } };
  },
});

async function redrafted(chat: Chat, deck: OwnDeck, draft: match.CardPick[] | undefined): Promise<OwnDeck> {
  await keepDraft(chat, deck.slot, draft ?? null);
  return { ...deck, draft };
}

/** A control says how many copies to leave, so pressing it twice changes nothing more. */
function withCopies(cards: readonly match.CardPick[], pick: match.CardPick): match.CardPick[] {
  const place = cards.findIndex(({ deck, card }) => deck === pick.deck && card === pick.card);
  return (place < 0 ? [...cards, pick] : cards.with(place, pick)).filter(({ copies }) => copies > 0);
}

async function copy(chat: Chat, deck: OwnDeck, model: string): Promise<Outcome> {
  const found = await chat.ask(match.decks.get, { name: model });
  if (found.status === 'refused') return found;
  const { key, definition } = found.data;
  // A ready deck may play further legends as units, and a built one may not.
  const leader = definition.cards.find(({ type }) => type === 'legend');
  const cards = definition.cards
    .filter((card) => card.type !== 'legend' || card === leader)
    .map((card) => ({ deck: key, card: card.id, copies: card === leader ? 1 : card.copies }));
  return deckPanel(chat, await redrafted(chat, deck, cards));
}

async function save(chat: Chat, deck: OwnDeck): Promise<Outcome> {
  const reply = await saveDeck(chat, chat.nextCall().id, deck, cardsOf(deck));
  if (reply.status !== 'done') return reply;
  return deckPanel(
    chat,
    { ...deck, cards: reply.data.cards, saved: true, draft: undefined },
    1,
    chat.t.duels.built.saved,
  );
}

export async function chooseBuilt(chat: Chat, deck: OwnDeck): Promise<Outcome> {
  const reply = await chat.send(match.chooseBuiltDeck, { slot: deck.slot });
  if (reply.status !== 'done') return reply;
  return deckPanel(chat, deck, 1, chat.t.duels.chosen(chat.say.player(chat.player)));
}

const edit = chatCommand({
  id: 'built-edit',
  topic: 'duels',
  args: {
    slot: hidden(arg.number),
    made: hidden(arg.word),
    step: hidden(arg.word),
    deck: hidden(arg.deck),
    card: hidden(arg.word),
    n: hidden(arg.number),
    page: hidden(arg.number),
    level: hidden(arg.choice(LEVELS)),
  },
  async run(chat, { slot, made, step, deck: source, card: id, n, page, level }) {
    const shelf = await shelfOf(chat);
    if (shelf.status === 'refused') return shelf;
    const deck = shelf.data.find((each) => each.slot === slot && String(each.made) === made);
    if (!deck) return refuse('invalid_deck', { reason: 'unsaved' });
    if (step === undefined) return deckPanel(chat, deck, page);
    if (step === 'sources' || step === 'models') return decksPanel(chat, deck, step, page);
    if (step === 'save') return save(chat, deck);
    if (step === 'discard') return deckPanel(chat, await redrafted(chat, deck, undefined));
    if (step === 'use') return chooseBuilt(chat, deck);
    if (step === 'try') return playComputer(chat, { built: deck.slot, level });
    if (source === undefined) return refuse('unknown_action', {});
    if (step === 'copy') return copy(chat, deck, source);
    if (step === 'browse') return sourcePanel(chat, deck, source, page);

    const card = Number(id);
    if (!Number.isSafeInteger(card) || n === undefined || n > match.MAX_BUILT_COPIES)
      return refuse('unknown_action', {});
    const cards = withCopies(cardsOf(deck), { deck: source, card, copies: step === 'add' ? n : n - 1 });
    if (cards.length > DECK_LIMITS.cards)
      return refuse('invalid_deck', { reason: 'size', have: sizeOf(cards), min: 1, max: DECK_LIMITS.cards });
    const changed = await redrafted(chat, deck, cards);
    return step === 'add' ? sourcePanel(chat, changed, source, page) : deckPanel(chat, changed, page);
  },
});

export const builderCommands = [list, create, remove, edit];
