import { match } from '@fragua/contracts';
import { matchService } from '@fragua/match';
import { starterDecks } from '@fragua/starter';
import { embers, frost, seated, textOf, unit, useGame } from '@fragua/testing/game';

const game = useGame();

async function table(decks = [embers, frost]) {
  const guild = await game.guild({ decks });
  return { guild, ana: await guild.player('ana'), beto: await guild.player('beto'), admin: await guild.admin() };
}

function attached(text, size = text.length) {
  return { attachment: { name: 'mazos.json', size, read: async () => Buffer.from(text) } };
}

describe('decks', () => {
  it("are the guild's first until one is chosen, and again once that one is retired", async () => {
    const { ana, beto, admin } = await table();
    expect(textOf(await ana.say('!mazos'))).toContain('✅ Brasas — 6 cartas · 👑 Reina\n🃏 Escarcha');
    const looked = await ana.press(await ana.say('!mazos'), 'Escarcha');
    expect((await ana.say('!mazo')).data.key).toBe('brasas');
    await ana.press(looked, 'Jugar con este mazo');
    const [, , board] = await seated(ana, beto);
    expect(board.data.seats.map(({ deck }) => deck)).toEqual(['Escarcha', 'Brasas']);

    await admin.get(match.decks.retire, { name: 'Escarcha' });
    expect((await ana.say('!mazo')).data.key).toBe('brasas');
    expect((await ana.say('!mazo Escarcha')).code).toBe('unknown_deck');
  });

  it('show a card with its rules text beside its description', async () => {
    const { ana } = await table();
    const card = await ana.say('!carta hondera');
    expect(card.view.text).toBe(
      'Unidad · 1 de maná · ⚔2 ♥2 »2 ◎1\n• Al jugarse: hace 1 de daño a la unidad de la casilla elegida.',
    );
    expect(card.view.fields).toEqual([{ name: 'Descripción', value: 'Dice que no falla.' }]);
    const missed = await ana.say('!carta Yetti');
    expect(missed.code).toBe('unknown_card');
    expect((await ana.press(missed, 'Yeti')).data.deck).toBe('Escarcha');
  });

  it("put the player's own cards first", async () => {
    const { ana } = await table([
      embers,
      { name: 'Sierra', cards: [unit(1, 'Lobezno'), unit(2, 'Lobo', { attack: 7 })] },
    ]);
    await ana.say('!mazo Sierra');
    expect((await ana.say('!carta Lobo')).data).toMatchObject({ deck: 'Sierra', card: { attack: 7 } });
    const { matches } = await ana.get(match.searchCards, { text: 'lo' });
    expect(matches.map(({ name }) => name)).toEqual(['Lobezno', 'Lobo', 'Coloso oculto']);
  });

  it('tell apart two cards of one name, and name a plain leader in the language of the guild', async () => {
    const { guild, ana, beto } = await table([
      { name: 'Par', cards: [unit(-1, 'Gemelo'), unit(2, 'Gemelo', { attack: 5 })] },
    ]);
    await guild.define({ settings: { language: 'en' } });
    const [one] = await seated(ana, beto);
    const asked = await one.say('!play gemelo C6');
    expect(asked.code).toBe('ambiguous');
    expect((await one.press(asked, '#2')).data.units).toMatchObject([
      { name: 'Leader' },
      { name: 'Leader' },
      { attack: 5 },
    ]);
    const choice = await one.press(await one.say('!hand'), 'Gemelo');
    expect((await one.press(choice, 'B6')).data.units.at(-1)).toMatchObject({ cell: 'B6', attack: 2 });
  });
});

describe('importing decks', () => {
  it('takes pasted text or an attachment, from an admin only', async () => {
    const { ana, admin } = await table([]);
    const pasted = `!mazo-importar \`\`\`json\n${JSON.stringify({ decks: [embers] }, null, 2)}\n\`\`\``;
    expect((await ana.say(pasted)).code).toBe('forbidden');
    expect((await admin.say(pasted)).data).toMatchObject({ added: 1 });
    const again = await admin.say('!mazo-importar', attached(JSON.stringify([embers, frost])));
    expect(textOf(again)).toContain('Nuevos: 1; actualizados: 0; sin cambios: 1.');
  });

  it('takes only the decks of a world, and says so', async () => {
    const { admin } = await table([]);
    const reply = await admin.say(
      '!mazo-importar',
      attached(JSON.stringify({ decks: [frost], settings: { turnSeconds: 5 } })),
    );
    expect(textOf(reply)).toContain('solo he leído los mazos');
    expect((await admin.get(match.settings.get, {})).turnSeconds).toBe(300);
  });

  it('stores nothing of a bad file', async () => {
    const { admin } = await table([]);
    const broken = JSON.stringify([embers, { name: 'Roto', cards: [unit(1, 'Cojo', { speed: 0 })] }]);
    const reply = await admin.say('!mazo-importar', attached(broken));
    expect(reply.code).toBe('invalid_world');
    expect(textOf(reply)).toContain('[1].cards[0].speed');
    expect((await admin.say('!mazo-importar {"decks": [')).code).toBe('invalid_world');
    expect(textOf(await admin.say('!mazo-importar {"settings": {"turnSeconds": 5}}'))).toContain('ningún mazo');
    expect((await admin.say('!mazo-importar', attached('[]', 6e6))).code).toBe('too_large');
    expect((await admin.say('!mazo-importar')).code).toBe('missing_argument');
    expect((await admin.say('!mazos')).data.total).toBe(0);
  });
});

describe('the computer', () => {
  afterEach(() => jest.restoreAllMocks());

  it('plays within the reply to a pass, and beats a player who only passes, for no rating', async () => {
    const { guild, ana, admin } = await table([]);
    await admin.say('!mazo-importar', attached(JSON.stringify(starterDecks)));
    let reply = await ana.say('!duelo bot');
    while (reply.data.status === 'playing') {
      expect(reply.data.active).toBe('ana');
      reply = await ana.press(reply, 'Pasar');
      if (reply.data.status === 'playing') expect(textOf(reply)).toContain('Bot termina su turno.');
    }
    expect(reply.data).toMatchObject({ winner: match.COMPUTER, seats: [{ rating: null }, { computer: true }] });
    expect(textOf(reply)).toContain('🏆 Gana Bot');
    expect(await game.notices(guild.id)).toEqual([]);
    expect((await ana.get(match.bestDuelists, {})).rows).toEqual([]);
    expect((await ana.say('!duelos')).data.rows).toMatchObject([{ rival: 'bot', outcome: 'lost', rating: null }]);
    expect((await ana.get(match.replay, {})).total).toBe(reply.data.version);
  });

  it('plays after a turn that ran out of time, and a notice tells what it did', async () => {
    const { guild, ana } = await table([frost]);
    const { data } = await ana.say('!duelo bot');
    await game.advance(300);
    const [notice, ...others] = await game.notices(guild.id);
    expect(others).toEqual([]);
    expect(textOf(notice)).toMatch(/el bot ya ha jugado[^]*Bot juega Yeti/);
    expect(notice.view.image.svg).toMatch(/^<svg/);
    expect(await ana.get(match.duel, {})).toMatchObject({ turn: data.turn + 2, active: ana.id });
    await game.advance(300);
    expect(textOf((await game.notices(guild.id)).at(-1))).toContain('has perdido tu duelo');
  });

  it("lets other players' commands through before each of its moves", async () => {
    const { ana, beto } = await table([frost]);
    const { data } = await ana.say('!duelo bot');
    const passing = matchService.handlers.find(({ contract }) => contract === match.passTurn);
    const { run } = passing;
    const meanwhile = [];
    jest.spyOn(passing, 'run').mockImplementation((work, input) => {
      work.pause = async () => void meanwhile.push((await beto.say('!mazo Escarcha')).status);
      return run(work, input);
    });
    const computersMoves = (await ana.say('!pasar')).data.version - data.version - 1;
    expect(computersMoves).toBeGreaterThan(1);
    expect(meanwhile).toEqual(Array(computersMoves).fill('done'));
  });

  it('also pauses within a thought at the hard level', async () => {
    const { ana, admin } = await table([]);
    await admin.say('!mazo-importar', attached(JSON.stringify(starterDecks)));
    await ana.say('!duelo bot Forja difícil');
    await ana.say('!pasar');
    const { data } = await ana.say('!pasar');
    const passing = matchService.handlers.find(({ contract }) => contract === match.passTurn);
    const { run } = passing;
    let pauses = 0;
    jest.spyOn(passing, 'run').mockImplementation((work, input) => {
      work.pause = async () => void pauses++;
      return run(work, input);
    });
    const computersMoves = (await ana.say('!pasar')).data.version - data.version - 1;
    expect(pauses).toBeGreaterThan(computersMoves);
  });
});
