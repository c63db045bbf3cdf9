import { match } from '@fragua/contracts';
import { choicesOf, embers, frost, harm, seated, textOf, unit, useGame } from '@fragua/testing/game';

const game = useGame();

async function table(world = {}) {
  const guild = await game.guild({ decks: [embers, frost], settings: { duelStakes: true }, ...world });
  const [ana, beto, carla] = await Promise.all(
    ['ana', 'beto', 'carla'].map((user) => guild.player(user, { coins: 100 })),
  );
  return { guild, ana, beto, carla };
}

const coinsOf = (...players) => Promise.all(players.map(async (player) => (await player.wallet()).coins));
const codesOf = (replies) => replies.map(({ status, code }) => code ?? status).sort();

describe('a challenge', () => {
  it('is answered only by the player challenged', async () => {
    const { ana, beto, carla } = await table();
    const challenge = await ana.say('!duelo @beto');
    expect(challenge.view.addressed).toEqual(['beto']);
    for (const other of [ana, carla]) {
      expect((await other.press(challenge, 'Aceptar')).code).toBe('not_yours');
      expect(await other.call(match.acceptChallenge, { match: challenge.data.match })).toMatchObject({
        code: 'no_challenge',
      });
    }
    expect((await carla.say('!rechazar')).code).toBe('no_challenge');
    expect(await beto.get(match.challenges, {})).toMatchObject({ sent: null, received: [{ from: ana.id }] });
    expect(textOf(await beto.say('!rechazar'))).toBe('beto rechaza el reto de ana.');
    expect((await beto.press(challenge, 'Aceptar')).code).toBe('no_challenge');
  });

  it('can be withdrawn, and gives way to the next one', async () => {
    const { ana, beto, carla } = await table();
    await ana.say('!duelo @beto');
    const second = await ana.say('!duelo @carla');
    expect((await beto.say('!aceptar')).code).toBe('no_challenge');
    expect(textOf(await ana.press(second, 'Rechazar'))).toBe('ana retira su reto a carla.');
    expect((await carla.say('!aceptar')).code).toBe('no_challenge');
  });

  it('lapses after five minutes', async () => {
    const { ana, beto, carla } = await table();
    await ana.say('!duelo @beto');
    await game.advance(1);
    await carla.say('!duelo @beto');
    await game.advance(299);
    expect((await beto.say('!aceptar @ana')).code).toBe('no_challenge');
    expect((await beto.say('!aceptar')).data.seats[0].player).toBe('carla');
  });

  it('is never guessed among several', async () => {
    const { ana, beto, carla } = await table();
    await ana.say('!duelo @beto');
    await carla.say('!duelo @beto 5');
    expect((await beto.say('!rechazar')).code).toBe('which_challenge');
    const asked = await beto.say('!aceptar');
    expect(asked.code).toBe('which_challenge');
    expect((await beto.press(asked, 'Aceptar: carla, 5 monedas')).data.stake).toBe(5);
    expect(await beto.say('!aceptar')).toMatchObject({ code: 'already_in_duel', data: { player: 'beto' } });
  });

  it('does not hold anyone to a stake that was raised behind their back', async () => {
    const { ana, beto } = await table();
    const cheap = await ana.say('!duelo @beto 1');
    await ana.say('!duelo @beto todo');
    await ana.say('!duelo @beto todo');
    expect((await beto.press(cheap, 'Aceptar')).code).toBe('no_challenge');
    expect(await beto.call(match.acceptChallenge, { stake: 1 })).toMatchObject({ code: 'which_challenge' });
    const asked = await beto.say('!aceptar');
    expect(textOf(asked)).toContain('La apuesta ha cambiado');
    expect(await coinsOf(beto)).toEqual([100]);
    expect((await beto.press(asked, 'Aceptar')).data.stake).toBe(100);
  });

  it.each([
    ['duelo @ana', 'invalid_target'],
    ['duelo @beto 101', 'not_enough'],
    ['duelo @beto -5', 'invalid_amount'],
    ['duelo @beto 0', 'invalid_amount'],
    ['duelo @beto mucho', 'invalid_amount'],
    ['duelo bot 5', 'stakes_off'],
    ['duelo bot Nada', 'unknown_deck'],
    ['duelo', 'missing_argument'],
    ['aceptar', 'no_challenge'],
    ['tablero', 'no_duel'],
    ['mano', 'no_duel'],
    ['jugar Lobo C6', 'no_duel'],
    ['rendirse', 'no_duel'],
  ])('"%s" is refused as %s', async (text, code) => {
    const { ana } = await table();
    expect((await ana.say(text)).code).toBe(code);
  });

  it('needs decks, and the setting for a stake', async () => {
    const { guild, ana, beto } = await table({ decks: [], settings: {} });
    for (const text of ['duelo @beto', 'duelo bot', 'mazo']) expect((await ana.say(text)).code).toBe('no_decks');
    await guild.define({ decks: [embers] });
    expect(await ana.say('!duelo @beto 5')).toMatchObject({ code: 'stakes_off', data: { reason: 'setting' } });
    await guild.define({ settings: { duelStakes: true } });
    await ana.say('!duelo @beto 5');
    await guild.define({ settings: { duelStakes: false } });
    expect((await beto.say('!aceptar')).code).toBe('stakes_off');
  });
});

describe('one duel at a time', () => {
  it('holds for both players, who can still do other things', async () => {
    const { ana, beto, carla } = await table();
    await seated(ana, beto);
    for (const [player, text] of [
      [ana, 'duelo @carla'],
      [beto, 'duelo bot'],
      [carla, 'duelo @ana'],
    ])
      expect((await player.say(text)).code).toBe('already_in_duel');
    expect((await ana.say('!daily')).status).toBe('done');
  });

  it.each([0, 30])('lets one of two clicks on a challenge through, with a stake of %i', async (stake) => {
    const { guild, ana, beto } = await table();
    const challenge = await ana.say(`!duelo @beto ${stake || ''}`);
    const clicks = await Promise.all([beto.press(challenge, 'Aceptar'), beto.press(challenge, 'Aceptar')]);
    expect(codesOf(clicks)).toEqual(['done', 'no_challenge']);
    expect(await coinsOf(ana, beto)).toEqual([100 - stake, 100 - stake]);
    expect(await guild.events('match_started')).toHaveLength(1);
  });

  it.each([0, 30])('lets one of two acceptances that share a player through, with a stake of %i', async (stake) => {
    const { ana, beto, carla } = await table();
    await ana.say(`!duelo @beto ${stake || ''}`);
    await beto.say(`!duelo @carla ${stake || ''}`);
    const replies = await Promise.all([beto.say('!aceptar'), carla.say('!aceptar')]);
    expect(codesOf(replies)).toEqual(['already_in_duel', 'done']);
    const [playing, spared] = replies[0].status === 'done' ? [ana, carla] : [carla, ana];
    expect(await coinsOf(beto, playing, spared)).toEqual([100 - stake, 100 - stake, 100]);
  });
});

describe('a stake', () => {
  it('survives a restart in the middle, and is paid once', async () => {
    const { guild, ana, beto } = await table();
    const [one, two] = await seated(ana, beto, '40');
    await one.say('!jugar Lobo C6');
    const before = await one.get(match.duel, {});
    await game.restart();
    expect(await one.get(match.duel, {})).toEqual(before);
    expect(await coinsOf(one, two)).toEqual([60, 60]);

    expect(textOf(await two.say('!rendirse', { id: 'give-up' }))).toContain('Se lleva el bote: 80 monedas.');
    await game.restart();
    expect((await two.say('!rendirse', { id: 'give-up' })).status).toBe('done');
    await game.advance(1000);
    expect(await coinsOf(one, two)).toEqual([140, 60]);
    expect(await guild.events('match_ended')).toHaveLength(1);
  });

  it('goes back on a draw', async () => {
    const { ana, beto } = await table();
    const [one] = await seated(ana, beto, '40');
    const reply = await one.say('!jugar Cataclismo');
    expect(reply.data).toMatchObject({ status: 'finished', winner: null });
    expect(textOf(reply)).toContain('🤝 Empate: los dos líderes caen a la vez.\nCada parte recupera 40 monedas.');
    expect(await coinsOf(ana, beto)).toEqual([100, 100]);
  });

  it('goes back when the leaders fall as they are placed', async () => {
    const doom = { name: 'Fin', cards: [unit(1, 'Peste', { type: 'legend', effects: [harm(9, 'all_cards')] })] };
    const { ana, beto } = await table({ decks: [doom] });
    const [, , reply] = await seated(ana, beto, '40');
    expect(reply.data).toMatchObject({ status: 'finished', winner: null });
    await game.settle();
    expect(await coinsOf(ana, beto)).toEqual([100, 100]);
  });

  it('is paid once when both surrender together', async () => {
    const { ana, beto } = await table();
    await seated(ana, beto, '40');
    expect(codesOf(await Promise.all([ana.say('!rendirse'), beto.say('!rendirse')]))).toEqual(['done', 'no_duel']);
    expect((await coinsOf(ana, beto)).sort((a, b) => a - b)).toEqual([60, 140]);
  });

  it('is taken from neither if one is short, and the challenge still stands', async () => {
    const { ana, beto } = await table();
    await ana.say('!duelo @beto 80');
    await beto.say('!pagar @carla 50');
    expect(await beto.say('!aceptar')).toMatchObject({ code: 'not_enough', data: { player: 'beto' } });
    expect(await coinsOf(ana, beto)).toEqual([100, 50]);
    await beto.grant({ coins: 30 });
    expect((await beto.say('!aceptar')).status).toBe('done');
  });

  it('waits out an outage of the economy, on the way in and on the way out', async () => {
    const { ana, beto } = await table();
    await ana.say('!duelo @beto 40');
    game.bus.deaf.add('economy');
    expect((await beto.say('!aceptar')).status).toBe('pending');
    await game.heal();
    game.bus.deaf.add('economy');
    const reply = await beto.say('!rendirse');
    expect(reply).toMatchObject({ status: 'pending', data: { winner: 'ana', hand: [] } });
    expect(textOf(reply)).toMatch(/Gana ana[^]*en camino/);
    await game.heal();
    expect(await coinsOf(ana, beto)).toEqual([140, 60]);
  });
});

describe('an absent player', () => {
  it('loses a turn and then the duel, across a restart, and the stake settles once', async () => {
    const { guild, ana, beto } = await table({ settings: { duelStakes: true, turnSeconds: 60 } });
    const [one, two] = await seated(ana, beto, '40');
    await game.advance(59);
    expect(await one.get(match.duel, {})).toMatchObject({ active: one.id });
    await game.restart();
    await game.advance(1);
    const told = await game.notices(guild.id);
    const [turn, timedOut] = [two, one].map((player) => told.findLast(({ user }) => user === player.user));
    expect(textOf(turn)).toContain(`${one.user} se queda sin tiempo`);
    expect(textOf(timedOut)).toContain('Si ocurre también en el siguiente, pierdes');
    expect(textOf(await two.press(turn, 'Pasar'))).toContain('Si vuelve a quedarse sin tiempo, pierde');

    await game.advance(60);
    await game.advance(600);
    expect(await one.get(match.duel, {})).toMatchObject({ winner: two.id, result: { reason: 'timeouts' } });
    expect(await coinsOf(one, two)).toEqual([60, 140]);
    const ends = (await game.notices(guild.id)).filter(({ type }) => type === 'match_ended');
    expect(ends.map(({ user, view }) => [user, view.image !== undefined]).sort()).toEqual(
      [
        [one.user, false],
        [two.user, true],
      ].sort(),
    );
    expect((await one.say('!duelo bot')).status).toBe('done');
  });

  it("is told when their turn comes, and is not hit by an earlier turn's timer", async () => {
    const { guild, ana, beto } = await table();
    const [one, two] = await seated(ana, beto);
    await game.advance(200);
    await one.say('!pasar');
    const notice = (await game.notices(guild.id)).at(-1);
    expect(notice.view.addressed).toEqual([two.user]);
    expect(textOf(notice)).toBe(`🔔 ${two.user}, te toca en tu duelo con ${one.user} (ronda 1). Tienes 5 min.`);
    expect(choicesOf(notice.view).map(({ label }) => label)).toEqual(['Mano', 'Tablero']);
    await two.say('!pasar');
    await game.advance(299);
    expect(await one.get(match.duel, {})).toMatchObject({ turn: 3, active: one.id });
  });
});

describe('ratings', () => {
  it('rank those who have finished a duel with a person, page by page', async () => {
    const { ana, beto, carla } = await table();
    for (const loser of [beto, carla, carla]) {
      await seated(ana, loser);
      await loser.say('!rendirse');
    }
    await (await seated(ana, beto))[0].say('!jugar Cataclismo');

    const first = await ana.get(match.bestDuelists, { limit: 2 });
    const second = await ana.get(match.bestDuelists, { limit: 2, cursor: first.next });
    expect([...first.rows, ...second.rows]).toMatchObject([
      { player: ana.id, wins: 3, losses: 0, draws: 1 },
      { player: beto.id, wins: 0, losses: 1, draws: 1 },
      { player: carla.id, wins: 0, losses: 2, draws: 0 },
    ]);
    expect(second.next).toBeNull();
    expect(first.rows[0].rating).toBeGreaterThan(1000);
    expect(second.rows[0].rating).toBeLessThan(1000);

    const past = await carla.say('!duelos @beto');
    expect(past.data.rows.map(({ outcome, rival }) => [outcome, rival])).toEqual([
      ['drew', 'ana'],
      ['lost', 'ana'],
    ]);
    expect(past.data.rows[0].rating).toEqual({ before: past.data.rows[1].rating.after, after: first.rows[1].rating });
    expect((await carla.press(past, '2. Derrota contra ana')).data.match).toBe(past.data.rows[1].match);
  });
});
