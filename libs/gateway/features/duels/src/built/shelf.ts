import { contentText, match, refuse } from '@fragua/contracts';
import { type Answer, done, type Reply } from '@fragua/kernel';
import { z } from 'zod';
import { claimLabel, draftOf, dropLabel, foldedName, keepDraft, labelsOf, type Owner } from './labels';

export const MAX_DECK_NAME = 50;

export const deckNameSchema = contentText(MAX_DECK_NAME).trim().min(1);

export const ownDeckSchema = match.builtDeckSchema.extend({
  name: z.string(),
  saved: z.boolean().describe('False for one that was begun in chat and has no cards yet.'),
});

export interface OwnDeck extends z.infer<typeof ownDeckSchema> {
  readonly made: number;
  readonly draft?: match.CardPick[];
}

/** A player's built decks: the match service's cards under the gateway's names. */
export async function shelfOf(owner: Owner): Promise<Answer<OwnDeck[]>> {
  const { gateway, guild, player } = owner;
  const [labels, built] = await Promise.all([
    labelsOf(owner),
    gateway.ask(match.builtDecks, guild, {}, { role: 'player', player }),
  ]);
  if (built.status === 'refused') return built;
  const slots = [...new Set([...labels, ...built.data.rows].map(({ slot }) => slot))].sort((a, b) => a - b);
  return done(
    slots.map((slot) => {
      const label = labels.find((each) => each.slot === slot);
      const deck = built.data.rows.find((each) => each.slot === slot);
      const about = { name: label?.name ?? `★${slot}`, made: label?.made ?? 0, draft: label && draftOf(label) };
      return { slot, cards: [], chosen: false, ...deck, ...about, saved: deck !== undefined };
    }),
  );
}

export function named(shelf: readonly OwnDeck[], name: string): OwnDeck | undefined {
  return shelf.find((deck) => foldedName(deck.name) === foldedName(name));
}

export async function findOwn(owner: Owner, name: string): Promise<Answer<OwnDeck>> {
  const shelf = await shelfOf(owner);
  if (shelf.status === 'refused') return shelf;
  const deck = named(shelf.data, name);
  const suggestions = shelf.data.map((each) => ({ key: each.name, name: each.name }));
  return deck ? done(deck) : refuse('unknown_deck', { name, suggestions });
}

/** The slot of the deck with this name, which is begun if there is none. */
export async function slotFor(owner: Owner, name: string): Promise<Answer<{ slot: number; isNew: boolean }>> {
  const shelf = await shelfOf(owner);
  if (shelf.status === 'refused') return shelf;
  const filled = shelf.data.map(({ slot }) => slot);
  const known = named(shelf.data, name);
  return known ? done({ slot: known.slot, isNew: false }) : claimLabel(owner, name, filled);
}

export async function saveDeck(
  owner: Owner,
  id: string | undefined,
  { slot, isNew }: { slot: number; isNew?: boolean },
  cards: readonly match.CardPick[],
): Promise<Reply<match.BuiltDeck>> {
  const { gateway, guild, player } = owner;
  const caller = { guild, actor: { role: 'player', player }, id } as const;
  const reply = await gateway.call(match.saveBuiltDeck, caller, { slot, cards: [...cards] });
  if (reply.status === 'done') await keepDraft(owner, slot, null);
  if (reply.status === 'refused' && ['invalid_deck', 'idempotency_conflict'].includes(reply.code) && isNew)
    await dropLabel(owner, slot);
  return reply;
}

/** The cards go first, so that an interruption leaves a name with no cards, and never the reverse. */
export async function deleteDeck(owner: Owner, id: string | undefined, slot: number): Promise<Reply<{ slot: number }>> {
  const { gateway, guild, player } = owner;
  const reply = await gateway.call(match.deleteBuiltDeck, { guild, actor: { role: 'player', player }, id }, { slot });
  if (reply.status !== 'done') return reply;
  // A retry is answered from its receipt, and by then the slot may hold another deck.
  const built = await gateway.ask(match.builtDecks, guild, {}, { role: 'player', player });
  if (built.status === 'refused') return built;
  if (!built.data.rows.some((deck) => deck.slot === slot)) await dropLabel(owner, slot);
  return reply;
}
