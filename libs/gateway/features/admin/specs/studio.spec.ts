import { worldGraphSchema } from '@fragua/contracts';
import { cardMenusSchema, readDecks, simulateDuels, simulationSchema } from '@fragua/engine';
import { starterWorld } from '@fragua/starter';
import { TestApi, useGame } from '@fragua/testing/game';
import { WorkerPool } from '@fragua/workers';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const leader = {
  id: 1,
  name: 'Jefa',
  description: '',
  type: 'legend',
  cost: 0,
  copies: 1,
  speed: 1,
  range: 6,
  effects: [],
};
const deckOf = (name, attack) => ({ name, cards: [{ ...leader, attack, health: 10 }] });
const at = ({ id }, rest) => `/v1/guilds/${id}/${rest}`;

describe('a trial', () => {
  it('plays the deck as given against the saved one, and stores nothing', async () => {
    const saved = deckOf('Ñu Azul', 1);
    const guild = await game.guild({ decks: [saved] });
    const before = (await api.get(at(guild, 'world'))).body;
    const deck = deckOf('Ñu Azul', 9);
    const { body } = await api.post(at(guild, 'world/deck-trial'), { deck, against: 'nu_azul', games: 6, seed: 's' });
    const [mine, theirs] = [deck, saved].map((each) => readDecks([each]).decks[0]);
    expect(simulationSchema.parse(body)).toEqual(simulateDuels([mine, theirs], { games: 6, seed: 's' }));
    expect(body.wins).toEqual([6, 0]);
    expect((await api.post(at(guild, 'world/deck-trial'), { deck, games: 6 })).body.wins).toEqual([3, 3]);
    expect((await api.get(at(guild, 'world'))).body).toEqual(before);
  });

  it('refuses a faulty deck, an unknown rival, too many games, and whoever lacks the content right', async () => {
    const guild = await game.guild();
    const deck = deckOf('Uno', 1);
    const tried = async (input, grant?) => {
      const token = grant && (await api.token(guild.id, grant));
      return (await api.post(at(guild, 'world/deck-trial'), { deck, games: 2, ...input }, token && { token })).body;
    };
    expect(await tried({ deck: deckOf('Uno', 0) })).toMatchObject({
      code: 'invalid_world',
      details: { errors: [{ code: 'out_of_range', path: 'cards[0].attack' }] },
    });
    expect((await tried({ against: 'nadie' })).code).toBe('unknown_deck');
    expect((await tried({ games: 1001 })).code).toBe('invalid_input');
    for (const grant of [{ scope: 'player', user: 'ana' }, { scope: 'read' }, { scope: 'admin', rights: ['money'] }])
      expect((await tried({}, grant)).code).toBe('forbidden');
    expect((await tried({}, { scope: 'admin', rights: ['content'] })).games).toBe(2);
  });

  it('stops at a pair of games when its time is up, and counts only those', async () => {
    const trial = { deck: deckOf('Uno', 9), games: 1000, seed: '1', seconds: 0, language: 'en' };
    const { data } = await game.gateway.get(WorkerPool).run('late', 'tryDeck', trial);
    expect(data).toMatchObject({ games: 2, wins: [1, 1], draws: 0 });
  });
});

it('offers the effects that work, and all those of the starter decks', async () => {
  const { choices } = cardMenusSchema.parse((await api.get(at(await game.guild(), 'card-menus'))).body);
  const find = (...wanted) =>
    choices.find(({ role, type, trigger, target }) => `${[role, type, trigger, target]}` === `${wanted}`);
  expect(find('unit', 'heal', 'on_play', 'all_allies').filters).toEqual(['allies_only', 'any']);
  expect(find('unit', 'heal', 'on_play', 'attacker')).toBeUndefined();
  expect(find('leader', 'heal', 'on_death', 'all_allies')).toBeUndefined();
  expect(find('leader', 'destroy', 'turn_end', 'specific_position').needsCell).toBe(true);
  expect(find('spell', 'draw_cards', 'turn_start', 'game_state').needsDuration).toBe(true);
  for (const { cards } of readDecks(starterWorld.decks).decks)
    for (const card of cards)
      for (const { type, trigger, target_type, filter } of card.effects)
        expect(find(card.type === 'spell' ? 'spell' : 'unit', type, trigger, target_type).filters).toContain(filter);
});

it("draws the starter world with no loop or dead end, and marks a loop in the caller's language", async () => {
  const guild = await game.guild(starterWorld);
  const graph = worldGraphSchema.parse((await api.get(at(guild, 'world/graph'))).body);
  expect([graph.complete, graph.marks, graph.nodes.filter(({ missing }) => missing)]).toEqual([true, [], []]);
  const met = new Set(graph.links.filter(([, , how]) => ['meets', 'gathers'].includes(how)).map(([from]) => from));
  expect(met.size).toBe(starterWorld.areas.length);

  const items = [{ key: 'trufa_rara', name: 'Trufa', type: 'material', value: { coins: 30 } }];
  await api.post(at(guild, 'world'), { items, offers: [{ itemKey: 'trufa_rara', price: { coins: 10 } }] });
  const { body } = await api.get(at(guild, 'world/graph'), { headers: { 'accept-language': 'es' } });
  expect(body.marks[0]).toMatchObject({ sort: 'loop', message: expect.stringContaining('comprar 1 trufa_rara') });
  const token = await api.token(guild.id, { scope: 'player', user: 'ana' });
  expect((await api.get(at(guild, 'world/graph'), { token })).status).toBe(403);
});
