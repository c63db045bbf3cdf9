import { PLAYER, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { z } from 'zod';
import { allWaits, waitsSchema } from './sources';
import { waits } from './waits';

const getWaits = route({
  id: 'getWaits',
  method: 'GET',
  path: `${PLAYER}/waits`,
  tag: 'players',
  summary: 'All that a player waits for, the soonest first.',
  access: 'guild',
  input: z.object({}),
  reply: waitsSchema,
  async run({ api: { gateway }, bearer, guild, user }) {
    const waiter = { player: await gateway.people.lookUp(guild, user), settings: await gateway.settings.of(guild) };
    const now = gateway.clock.now();
    return done(await allWaits((query, input) => gateway.ask(query, guild, input, bearer.actor), waiter, now));
  },
});

export const waitsFeature = { commands: [waits], routes: [getWaits] };
