import { match } from '@fragua/contracts';
import { embers, harm, seated, TestApi, useGame } from '@fragua/testing/game';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

async function table() {
  const guild = await game.guild({ decks: [embers] });
  const [one, two, { data }] = await seated(await guild.player('ana'), await guild.player('bea'));
  const tokenOf = (user) => api.token(guild.id, { scope: 'player', user });
  return { guild, one, two, id: data.match, tokenOf, G: `/v1/guilds/${guild.id}` };
}

/** Opens a stream. What it returns reads up to a notice of some type, and gives the changes that came before. */
async function listen(path, token) {
  const body = Readable.fromWeb((await api.fetch('GET', path, { token })).body).on('error', () => undefined);
  const lines = createInterface({ input: body })[Symbol.asyncIterator]();
  return async (type) => {
    const changes = [];
    for (let line = ''; !line.includes(`"type":"${type}"`); line = (await lines.next()).value)
      if (line === 'event: change') changes.push(JSON.parse((await lines.next()).value.slice('data: '.length)));
    body.destroy();
    return changes;
  };
}

it("pushes each step to the duel's players who ask for changes, and to nobody else", async () => {
  const { guild, one, two, id, tokenOf, G } = await table();
  const eva = await guild.player('eva');
  const rival = await listen(`${G}/notices?changes=true`, await tokenOf(two.user));
  const unasked = await listen(`${G}/notices`, await tokenOf(two.user));
  const stranger = await listen(`${G}/notices?changes=true`, await tokenOf(eva.user));
  await one.say('!mover C7 C6');
  await one.say('!pasar');
  await two.say('!rendirse');
  await one.say('!duelo @eva');
  expect(await rival('match_ended')).toEqual(
    [2, 3, 4].map((version) => ({ type: 'duel_advanced', match: id, version })),
  );
  expect(await unasked('match_ended')).toEqual([]);
  expect(await stranger('challenge_made')).toEqual([]);
});

it('gives the whole log of a duel that goes on, and no hand with it', async () => {
  const { one, two, id, tokenOf, G } = await table();
  for (const player of [one, two, one, two, one]) await player.say('!pasar');
  const token = await tokenOf('eva');
  const log = (query) => api.get(`${G}/match/duel-log?${query}`, { token });
  const { steps } = (await log(`match=${id}`)).body;
  const { steps: recent } = (await api.get(`${G}/players/ana/duel`)).body;
  expect(steps.map(({ step }) => step)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(recent.length).toBeLessThan(6);
  expect(steps.slice(-recent.length)).toEqual(recent);
  expect(JSON.stringify(steps)).not.toContain('Coloso');
  expect((await log(`match=${id}&before=3`)).body.steps).toEqual(steps.slice(0, 2));
  expect((await log('match=none')).body.code).toBe('unknown_match');
});

it('shows aims to the player alone, as they name cards of the hand', async () => {
  const { one, two, id, G } = await table();
  const aims = async (path) => (await api.get(G + path)).body.aims;
  expect(await aims(`/players/${one.user}/duel`)).toContainEqual({ card: 3, targets: ['C1', 'C7'] });
  expect(await aims(`/players/${two.user}/duel`)).toBeUndefined();
  expect(await aims(`/match/watch-duel?match=${id}`)).toBeUndefined();
  expect(match.forSpectators((await one.say('!mano')).data)).not.toHaveProperty('aims');
});

it('words any card in the language asked for, and refuses what is no effect', async () => {
  const rules = (language, ...effects) => {
    const query = new URLSearchParams([
      ['type', 'spell'],
      ...effects.map((effect) => ['effects', JSON.stringify(effect)]),
    ]);
    return api.get(`/v1/guilds/words/card-rules?${query}`, { headers: { 'accept-language': language } });
  };
  expect((await rules('en', harm(2, 'all_enemies'), harm(1, 'self'))).body.rules).toEqual([
    'Deals 2 damage to all enemies.',
    'Deals 1 damage to your leader.',
  ]);
  expect((await rules('es', harm(2, 'all_enemies'))).body.rules).toEqual(['Hace 2 de daño a todos los enemigos.']);
  expect((await rules('es', { type: 'wish' })).body.code).toBe('invalid_input');
  expect((await rules('es', ...Array(13).fill(harm(1, 'self')))).body.code).toBe('invalid_input');
});
