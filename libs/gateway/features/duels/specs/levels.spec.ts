import { match } from '@fragua/contracts';
import { embers, frost, harm, spell, TestApi, textOf, unit, useGame } from '@fragua/testing/game';
import { sql } from 'kysely';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

async function restart() {
  await api.stop();
  await game.restart();
  api = await TestApi.start(game.gateway);
}

async function table(world = {}) {
  const guild = await game.guild({ decks: [frost, { ...frost, name: 'Nieve' }], ...world });
  return { guild, ana: await guild.player('ana'), path: `/v1/guilds/${guild.id}/players/ana` };
}

async function chosen(player, text) {
  const { code, data } = await player.say(text);
  await player.say('!rendirse');
  return code ?? [data.level, data.seats[1].deck];
}

describe("the computer's level", () => {
  it('is typed in either language, before or after the deck', async () => {
    const { ana } = await table();
    expect(await chosen(ana, '!duelo bot Nieve')).toEqual(['normal', 'Nieve']);
    expect(await chosen(ana, '!duelo bot facil Nieve')).toEqual(['easy', 'Nieve']);
    expect(await chosen(ana, '!duelo bot Nieve DIFÍCIL')).toEqual(['hard', 'Nieve']);
    expect(await chosen(ana, '!duel bot easy')).toEqual(['easy', expect.any(String)]);
    expect(await chosen(ana, '!duel bot hard Nada')).toBe('unknown_deck');
  });

  it("leaves a deck's name whole when it holds a level's word", async () => {
    const { ana } = await table({ decks: ['Fácil', 'Modo Difícil', 'Nieve'].map((name) => ({ ...frost, name })) });
    expect(await chosen(ana, '!duelo bot fácil')).toEqual(['normal', 'Fácil']);
    expect(await chosen(ana, '!duelo bot modo difícil')).toEqual(['normal', 'Modo Difícil']);
    expect(await chosen(ana, '!duelo bot Fácil difícil')).toEqual(['hard', 'Fácil']);
    expect(await chosen(ana, '!duelo bot Modo Difícil fácil')).toEqual(['easy', 'Modo Difícil']);
    expect(await chosen(ana, '!duelo bot fácil Nieve')).toEqual(['easy', 'Nieve']);
  });

  it('is refused against a person, whose duel has none', async () => {
    const { guild, ana } = await table();
    const beto = await guild.player('beto');
    expect(textOf(await ana.say('!duelo @beto difícil'))).toContain('Solo el bot tiene niveles');
    await ana.say('!duelo @beto');
    const { data } = await beto.say('!aceptar');
    expect([data.status, data.level]).toEqual(['playing', undefined]);
    expect(JSON.stringify((await ana.say('!rendirse')).view.controls)).not.toContain('Revancha');
    expect(await ana.call(match.challengeComputer, { rematch: data.match })).toMatchObject({ code: 'unknown_match' });
  });

  it('shows on the board, in the record and in the replay, and lasts over a restart', async () => {
    const { ana } = await table();
    expect(textOf(await ana.say('!duelo bot fácil'))).toContain('Ganar no cuenta para misiones ni logros');
    await ana.say('!rendirse');
    expect((await ana.say('!duelo bot difícil')).view.title).toContain('Bot (difícil)');
    await restart();
    expect(textOf(await ana.say('!pasar'))).toContain('Bot (difícil) termina su turno.');
    await ana.say('!rendirse');
    expect(textOf(await ana.say('!duelos'))).toMatch(/contra Bot \(difícil\)[^]*contra Bot \(fácil\)/);
    expect((await ana.get(match.replay, {})).rows[0].level).toBe('hard');
  });

  it('is chosen in the try-out of a built deck, and a rematch keeps it with both decks', async () => {
    const { guild, ana, path } = await table({ decks: [frost, embers], settings: { deckMin: 4 } });
    const cards = [
      { deck: 'Brasas', card: 1 },
      { deck: 'Escarcha', card: 2, copies: 3 },
    ];
    await api.post(`${path}/decks`, { name: 'Mía', cards });
    const { data } = await ana.press(await ana.say('!baraja Mía'), 'Probar en fácil');
    const decks = data.seats.map(({ deck }) => deck);
    expect([data.level, decks[0]]).toEqual(['easy', '★ Reina']);
    for (let again = 0; again < 4; again++) {
      const next = (await ana.press(await ana.say('!rendirse'), 'Revancha')).data;
      expect([next.status, next.level, next.seats.map(({ deck }) => deck)]).toEqual(['playing', 'easy', decks]);
    }
    const beto = await guild.player('beto');
    expect(await beto.call(match.challengeComputer, { rematch: data.match })).toMatchObject({ code: 'unknown_match' });
  });

  it('is chosen over HTTP, and is in the public events', async () => {
    const { guild, path } = await table();
    const challenge = (body) => api.post(`${path}/match/challenge-computer`, body);
    expect((await challenge({ level: 'brutal' })).status).toBe(422);
    const { body } = await challenge({ level: 'hard' });
    await api.post(`${path}/match/surrender`, {});
    expect((await challenge({ rematch: body.match, level: 'easy' })).body.level).toBe('easy');
    const { rows } = (await api.get(`/v1/guilds/${guild.id}/events`)).body;
    const levels = rows.filter(({ type }) => /match_(started|ended)/.test(type)).map(({ data }) => data.level);
    expect(levels).toEqual(['hard', 'hard', 'easy']);
  });

  it('is normal in a running duel that was stored without one', async () => {
    const { guild, ana } = await table();
    await ana.say('!duelo bot difícil');
    await game.settle();
    await game.database.transaction().execute(async (transaction) => {
      await sql`set local session_replication_role = replica`.execute(transaction);
      await sql`update match.events set data = data::jsonb - 'level' where stream like ${`${guild.id}/match/%`}`.execute(
        transaction,
      );
    });
    await restart();
    const reply = await ana.say('!pasar');
    expect([reply.data.level, reply.data.active]).toEqual(['normal', 'ana']);
    expect(textOf(reply)).toContain('Bot termina su turno.');
  });

  it('keeps a win at easy out of quests and achievements', async () => {
    const doom = {
      name: 'Ruina',
      cards: [unit(1, 'Rey', { type: 'legend' }), spell(2, 'Fin', 0, harm(99, 'all_enemies'))],
    };
    const goals = [{ do: 'duel_win', count: 9 }];
    const { ana, path } = await table({
      decks: [doom, frost],
      quests: [{ key: 'q', name: 'Q', type: 'story', goals }],
      achievements: [{ key: 'a', name: 'A', goals }],
    });
    const wins = [];
    for (const level of ['fácil', 'normal', 'difícil', 'fácil']) {
      await ana.say(`!duelo bot Escarcha ${level}`);
      expect((await ana.say('!jugar Fin')).data.winner).toBe('ana');
      await game.settle();
      for (const log of ['quests', 'achievements'])
        wins.push((await api.get(`${path}/${log}`)).body.rows[0].goals[0].progress);
    }
    expect(wins).toEqual([0, 0, 1, 1, 2, 2, 2, 2]);
  });
});

it('shows the rating in the profile, and the profile without it while match is down', async () => {
  const { guild, ana, path } = await table();
  const beto = await guild.player('beto');
  await ana.say('!duelo @beto');
  await beto.say('!aceptar');
  await beto.say('!rendirse');
  const { rating } = await ana.get(match.duelist, { player: ana.id });
  expect(rating).toBeGreaterThan(1000);
  expect(textOf(await beto.say('!perfil @ana'))).toContain(`Puntuación en duelos: ${rating}`);
  expect((await api.get(`${path}/profile`)).body).toMatchObject({ player: 'ana', level: 1, rating });

  await game.halt('match');
  const [reply, { body }] = await Promise.all([ana.say('!perfil'), api.get(`${path}/profile`)]);
  await restart();
  expect([reply.status, reply.data.rating, body.level, body.rating]).toEqual(['done', null, 1, null]);
  expect(textOf(reply)).not.toContain('duelos');
});
