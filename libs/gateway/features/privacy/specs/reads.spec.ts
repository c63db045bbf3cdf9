import { dump, TestApi, textOf, tourWorld, useGame } from '@fragua/testing/game';

const game = useGame();
let api;
beforeAll(async () => void (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

/** Outboxes empty themselves meanwhile. */
const stored = async () => Object.entries(await dump(game.database)).filter(([name]) => !name.endsWith('.outbox'));

describe('reading about someone unknown', () => {
  it('stores nothing, on any route', async () => {
    const guild = await game.guild(tourWorld);
    const token = await api.token(guild.id, { scope: 'read' });
    await game.settle();
    const before = await stored();
    const answered = new Set();
    for (const [path, { get }] of Object.entries(api.document.paths)) {
      if (!get || !path.includes('{guild}') || get.responses[200].content['text/event-stream']) continue;
      const query = { player: 'nobody', kind: path.endsWith('completions') ? 'item' : undefined, name: 'quarry' };
      const given = (get.parameters ?? []).flatMap(({ name }) => (query[name] ? [[name, query[name]]] : []));
      const url = `${path.replace('{guild}', guild.id).replace(/\{\w+\}/g, 'nobody')}?${new URLSearchParams(given)}`;
      for (const sent of [{ token }, {}]) {
        const response = await api.fetch('GET', url, sent);
        expect([url, await response.text()]).toEqual([url, expect.not.stringMatching(/"p-[0-9a-z]{20}"/)]);
        if (response.ok) answered.add(path.split('/').at(-1));
      }
    }
    expect([...answered]).toEqual(expect.arrayContaining(['wallet', 'inventory', 'profile', 'trades', 'completions']));
    expect(await stored()).toEqual(before);
  });

  it('answers as for a new player, and sees them once they play', async () => {
    const guild = await game.guild();
    const path = `/v1/guilds/${guild.id}/players/newcomer`;
    expect((await api.get(`${path}/combat/profile`)).body).toMatchObject({ player: 'newcomer', level: 1 });
    expect((await api.get(`${path}/wallet`)).body).toEqual({ coins: 0, gems: 0 });
    await api.post(`${path}/grants`, { coins: 3 });
    expect((await api.get(`${path}/wallet`)).body).toEqual({ coins: 3, gems: 0 });
  });

  it.each(['balance', 'inventory', 'profile', 'history', 'duels'])(
    'with !%s names them, and stores nothing',
    async (word) => {
      const admin = await (await game.guild(tourWorld)).admin();
      await game.settle();
      const before = await stored();
      const reply = await admin.say(`!${word} @nobody`, { lookUp: async () => ({ name: 'Nadia', bot: false }) });
      expect([reply.status, textOf(reply)]).toEqual(['done', expect.stringContaining('Nadia')]);
      expect(await stored()).toEqual(before);
    },
  );
});
