import { match } from '@fragua/contracts';
import { PLAYER, type Route, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { z } from 'zod';
import { deckNameSchema, deleteDeck, findOwn, ownDeckSchema, saveDeck, shelfOf, slotFor } from './shelf';

const common = { path: `${PLAYER}/decks`, tag: 'players', access: 'play' } as const;

export const builtDeckRoutes: readonly Route[] = [
  route({
    ...common,
    id: 'listBuiltDecks',
    method: 'GET',
    summary: 'The decks that a player has built.',
    input: z.object({}),
    reply: z.object({ rows: z.array(ownDeckSchema) }),
    async run({ api: { gateway }, guild, user }) {
      const shelf = await shelfOf({ gateway, guild, player: await gateway.people.lookUp(guild, user) });
      return shelf.status === 'done' ? done({ rows: shelf.data.map((deck) => ownDeckSchema.parse(deck)) }) : shelf;
    },
  }),
  route({
    ...common,
    id: 'saveBuiltDeck',
    method: 'POST',
    summary: 'Saves a built deck, in place of the one with that name. Ownership is checked when a duel starts.',
    input: z.object({ name: deckNameSchema, cards: match.picksSchema }),
    example: { name: 'Mi baraja', cards: [{ deck: 'Forja', card: 1 }] },
    reply: ownDeckSchema,
    refusals: ['invalid_deck'],
    mayDefer: true,
    async run({ api: { gateway }, guild, user, id, input: { name, cards } }) {
      const owner = { gateway, guild, player: await gateway.people.playerOf(guild, user) };
      const place = await slotFor(owner, name);
      if (place.status === 'refused') return place;
      const reply = await saveDeck(owner, id, place.data, cards);
      return reply.status === 'done' ? done({ ...reply.data, name, saved: true }) : reply;
    },
  }),
  route({
    ...common,
    id: 'deleteBuiltDeck',
    method: 'DELETE',
    summary: 'Deletes a built deck. A duel that is played with it goes on.',
    input: z.object({ name: deckNameSchema }),
    reply: match.deleteBuiltDeck.reply,
    refusals: ['unknown_deck'],
    mayDefer: true,
    async run({ api: { gateway }, guild, user, id, input: { name } }) {
      const owner = { gateway, guild, player: await gateway.people.lookUp(guild, user) };
      const deck = await findOwn(owner, name);
      return deck.status === 'done' ? deleteDeck(owner, id, deck.data.slot) : deck;
    },
  }),
];
