import { Random } from '@fragua/kernel';
import { DEEDS, doDeed, progressOf, settle } from '@fragua/simulation';
import { TestApi, useGame } from '@fragua/testing/game';
import { blocking } from './blocking';
import { HttpLine } from './http-line';
import { inspectGuild } from './inspection';
import { Routes } from './routes';

const game = useGame();

it('blocks sellers while others trade with them, and every reply still matches the log', async () => {
  const api = await TestApi.start(game.gateway, { FRAGUA_PLAYER_RATE_LIMIT: '0' });
  const random = new Random('blocks');
  const http = new HttpLine({ ...api.http, routes: new Routes(api.document) }, random, new AbortController().signal);
  try {
    const guild = { id: 'guild', players: ['ana', 'bruno', 'carla'] };
    await settle(http.line(0), random, guild);
    const dealings = DEEDS.filter(({ name }) => ['trade', 'fight over a listing'].includes(name));
    const client = async (deeds) => {
      for (let done = 0; done < 8; done++) await doDeed(http.line(0), random, [guild], deeds);
    };
    await Promise.all([[blocking(http)], dealings, dealings].map(client));
    await http.repeatSome();
    await game.settle();

    const progress = await progressOf(http.line(0), random, guild);
    const faults = await inspectGuild(game.database, guild.id, http.claims.get(guild.id), progress);
    expect([...http.problems, ...faults.filter((fault) => /^(reply|event|view):/.test(fault))]).toEqual([]);
    expect(Object.fromEntries(http.counts)).toMatchObject({ blocks: 8, unblocks: 8 });
    expect(game.events.some(({ type, data }) => type === 'listing_withdrawn' && data.why === 'removed')).toBe(true);
  } finally {
    http.close();
    await api.stop();
  }
});
