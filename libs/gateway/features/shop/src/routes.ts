import { economy } from '@fragua/contracts';
import { Servers } from '@fragua/gateway/core';
import { PLAYER, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';

export const ownShop = route({
  id: 'getShop',
  method: 'GET',
  path: `${PLAYER}/shop`,
  tag: 'players',
  summary: 'The offers that are open now, with how many of each this player has bought.',
  access: 'play',
  input: economy.shop.input,
  reply: economy.shop.reply,
  async run({ api: { gateway }, guild, user, input }) {
    const player = await gateway.people.lookUp(guild, user);
    const shop = await gateway.ask(economy.shop, guild, input, { role: 'player', player });
    if (shop.status === 'refused') return shop;
    const roles = gateway.get(Servers).layoutOf(guild)?.roles;
    const rows = shop.data.rows.map((row) => ({
      ...row,
      role: row.role && { ...row.role, name: roles?.get(row.role.id) },
    }));
    return done({ ...shop.data, rows });
  },
});
