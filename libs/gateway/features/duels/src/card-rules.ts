import { DECK_LIMITS, effectSchema, effectText } from '@fragua/engine';
import { GUILD, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { z } from 'zod';

/** It takes the card itself, as a duel's may have a namesake, or have been changed since the duel began. */
export const cardRulesRoute = route({
  id: 'getCardRules',
  method: 'GET',
  path: `${GUILD}/card-rules`,
  tag: 'match',
  summary: 'What a card does, a sentence for each effect, in the language of `Accept-Language`.',
  access: 'guild',
  input: z.object({
    type: z.enum(['unit', 'legend', 'spell']),
    effects: z.array(effectSchema).max(DECK_LIMITS.effects).default([]).describe('Once for each effect, as JSON.'),
  }),
  reply: z.object({ rules: z.array(z.string()) }),
  run: ({ input: { type, effects }, language }) =>
    Promise.resolve(done({ rules: effects.map((effect) => effectText(effect, type, language)) })),
});
