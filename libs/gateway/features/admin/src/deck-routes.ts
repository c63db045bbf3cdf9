import { CONTENT_KINDS, refuse } from '@fragua/contracts';
import { type CardMenus, cardMenus, cardMenusSchema, simulationSchema } from '@fragua/engine';
import { GUILD, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { WorkerPool } from '@fragua/workers';
import { z } from 'zod';

const MAX_GAMES = 1000;
const SECONDS = 10;

let menus: CardMenus | undefined;

export const deckRoutes = [
  route({
    id: 'getCardMenus',
    method: 'GET',
    path: `${GUILD}/card-menus`,
    tag: 'world',
    summary: 'The effects that each sort of card can have, for an editor to offer.',
    access: 'observe',
    input: z.object({}),
    reply: cardMenusSchema,
    run: () => Promise.resolve(done((menus ??= cardMenus()))),
  }),
  route({
    id: 'tryDeck',
    method: 'POST',
    path: `${GUILD}/world/deck-trial`,
    tag: 'world',
    summary: "Plays a deck, saved or not, against one of the guild's, with the computer on both sides.",
    description: `Nothing is stored. It stops after about ${SECONDS} s, and \`games\` then says how many were played.`,
    access: 'admin',
    right: 'content',
    input: z.object({
      deck: z.looseObject({}).describe('As a world file holds it.'),
      against: z.string().min(1).max(200).optional().describe("A saved deck's key or name. Left out, it plays itself."),
      games: z.int().min(1).max(MAX_GAMES).default(200),
      seed: z.string().max(100).default('1').describe('The same seed gives the same games.'),
    }),
    reply: simulationSchema,
    refusals: ['invalid_world', 'unknown_deck', 'too_heavy'],
    async run({ api: { gateway }, guild, language, input: { against, ...trial } }) {
      const rival =
        against === undefined ? undefined : await gateway.ask(CONTENT_KINDS.decks.get, guild, { name: against });
      if (rival?.status === 'refused') return rival;
      const played = await gateway
        .get(WorkerPool)
        .run(guild, 'tryDeck', { ...trial, rival: rival?.data.definition, seconds: SECONDS, language });
      return played.status === 'done' && 'errors' in played.data
        ? refuse('invalid_world', { errors: played.data.errors, warnings: [] })
        : played;
    },
  }),
];
