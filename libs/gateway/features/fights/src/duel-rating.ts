import { combat, match } from '@fragua/contracts';
import { type Gateway, unlessSlow } from '@fragua/gateway/core';
import { PLAYER, type Route, shortcut } from '@fragua/gateway/http';
import { done, type GuildId, type PlayerId } from '@fragua/kernel';
import { z } from 'zod';

/** Null while `match` is down or slow, as the rest of a profile does not need it. */
export async function duelRatingOf(gateway: Gateway, guild: GuildId, player: PlayerId): Promise<number | null> {
  const record = await unlessSlow(gateway.ask(match.duelist, guild, { player }));
  return record?.status === 'done' ? record.data.rating : null;
}

const character = shortcut('getProfile', `${PLAYER}/profile`, combat.profile);

export const profileRoute: Route = {
  ...character,
  reply: combat.profile.reply.extend({
    rating: z.int().nullable().describe('The duel rating; null while the match service does not answer.'),
  }),
  async run(asked) {
    const { api, guild, user } = asked;
    const player = await api.gateway.people.lookUp(guild, user);
    const [profile, rating] = await Promise.all([character.run(asked), duelRatingOf(api.gateway, guild, player)]);
    return profile.status === 'done' ? done(Object.assign({}, profile.data, { rating })) : profile;
  },
};
