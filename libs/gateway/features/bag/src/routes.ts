import { inventory } from '@fragua/contracts';
import { allRows } from '@fragua/gateway/core';
import { PLAYER, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { z } from 'zod';

export const wholeBag = route({
  id: 'getInventory',
  method: 'GET',
  path: `${PLAYER}/inventory`,
  tag: 'players',
  summary: "All that is in a player's bag. Worn gear is not.",
  access: 'guild',
  input: z.object({}),
  reply: z.object({ items: z.array(z.object({ item: z.string(), quantity: z.int() })) }),
  async run({ api: { gateway }, bearer, guild, user }) {
    const player = await gateway.people.lookUp(guild, user);
    const rows = await allRows((paging) => gateway.ask(inventory.bag, guild, { player, ...paging }, bearer.actor));
    return rows.status === 'refused'
      ? rows
      : done({ items: rows.data.map(({ item, quantity }) => ({ item, quantity })) });
  },
});
