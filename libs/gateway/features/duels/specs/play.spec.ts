import { match } from '@fragua/contracts';
import { distance } from '@fragua/engine';
import { choicesOf, embers, frost, harm, seated, SECRET, spell, textOf, unit, useGame } from '@fragua/testing/game';

const game = useGame();

async function table(world = {}) {
  const guild = await game.guild({ decks: [embers, frost], ...world });
  const [ana, beto] = [await guild.player('ana'), await guild.player('beto')];
  return { guild, ana, beto };
}

async function duel(world = {}) {
  const { guild, ana, beto } = await table(world);
  const [one, two, board] = await seated(ana, beto);
  return { guild, one, two, board };
}

/** Types each line in turn, and expects each to be done. */
async function script(...moves) {
  const replies = [];
  for (const [player, text] of moves) {
    const reply = await player.say(text);
    expect([text, reply.code, reply.status]).toEqual([text, undefined, 'done']);
    replies.push(reply);
  }
  return replies;
}

const wholeDuel = (one, two) => [
  [one, '!jugar lobo C6'],
  [one, '!jugar Dardo c1'],
  [one, '!mover C7 B4'],
  [one, '!pasar'],
  [two, '!jugar Hondera B1 C6'],
  [two, '!mover C1 C4'],
  [two, '!golpear C4 B4'],
  [two, '!pasar'],
  [one, '!golpear B4 C4'],
  [one, '!mover C6 C5'],
  [one, '!golpear C5 C4'],
  [one, '!jugar Dardo C4'],
];

describe('a duel by typed commands', () => {
  it('is played to its end, with each step told in words beside the board', async () => {
    const { guild, one, two } = await duel();
    const replies = await script(...wholeDuel(one, two));

    expect(textOf(replies[0])).toContain(`${one.user} juega Lobo en C6.`);
    expect(textOf(replies[1])).toContain('▼ Reina (C1) recibe 2 de daño (vida: 6).');
    expect(textOf(replies[2])).toContain('▲ Reina (C7) se mueve a B4.');
    expect(textOf(replies[3])).toContain(`Le toca a ${two.user}, con 3 de maná. Tiempo: 5 min.`);
    expect(textOf(replies[6])).toContain('▼ Reina (C4) ataca a ▲ Reina (B4).');
    expect(textOf(replies.at(-1))).toContain(`🏆 Gana ${one.user}: ha caído el líder de ${two.user}.`);
    for (const { view } of replies) expect(view.image.svg).toMatch(/^<svg/);
    expect(replies.at(-1).view.addressed).toEqual([two.user]);

    expect(await two.get(match.duel, {})).toMatchObject({
      status: 'finished',
      active: null,
      winner: one.id,
      units: [
        { cell: 'B4', owner: one.id, name: 'Reina', attack: 3, health: 5 },
        { cell: 'C5', owner: one.id, name: 'Lobo', attack: 2, health: 1 },
        { cell: 'B1', owner: two.id, name: 'Hondera', attack: 2, health: 2 },
      ],
    });
    expect(await guild.events('match_started')).toMatchObject([{ data: { first: one.id, stake: 0 } }]);
    expect((await guild.events('turn_started')).map(({ data }) => data.player)).toEqual([one.id, two.id, one.id]);
    expect(await guild.events('match_ended')).toMatchObject([
      { data: { winner: one.id, reason: 'leader_fell', rounds: 2 } },
    ]);
    expect((await one.say('!pasar')).code).toBe('no_duel');
  });

  it('plays a card whose name ends like a cell, and a deck whose name ends in a number', async () => {
    const robots = { name: 'Serie 2', cards: [unit(1, 'Matriz', { type: 'legend' }), unit(2, 'Dron B2')] };
    const { one, two } = await duel({ decks: [robots] });
    const [played] = await script([one, '!jugar dron b2 C6'], [two, '!rendirse']);
    expect(played.data.units).toContainEqual(expect.objectContaining({ cell: 'C6', name: 'Dron B2' }));
    expect((await one.say('!duelo bot serie 2 50')).code).toBe('stakes_off');
    expect((await one.say('!duelo bot serie 2')).data.seats[1].deck).toBe('Serie 2');
  });

  it('speaks English where the guild does', async () => {
    const { one, two } = await duel({ settings: { language: 'en' } });
    const [played, , moved, ended] = await script(
      [one, '!play Lobo C6'],
      [one, '!pass'],
      [two, '!move C1 C4'],
      [two, '!surrender'],
    );
    expect(textOf(played)).toContain(`${one.user} plays Lobo on C6.`);
    expect(textOf(moved)).toContain('▼ Reina (C1) moves to C4.');
    expect(textOf(ended)).toContain(`🏆 ${one.user} wins: ${two.user} surrenders.`);
  });

  it.each([
    ['jugar Lobo', 'cell_required', 'Sí puedes elegir B6, C6 o D6.'],
    ['jugar Lobo C4', 'not_next_to_leader', 'C4 no lo está'],
    ['jugar Lobo C6 C1', 'target_not_needed', 'sobra C1'],
    ['jugar Hondera C6', 'target_required', 'necesita un objetivo'],
    ['jugar Dardo C6 C1', 'cell_not_needed', 'no ocupa casilla'],
    ['jugar Coloso oculto C6', 'not_enough_mana', 'cuesta 99 de maná y tienes 2'],
    ['jugar Lobbo C6', 'card_not_in_hand', '¿Querías decir Lobo?'],
    ['jugar Lobo A7', 'off_board', 'no está en el tablero'],
    ['mover C7 Z9', 'off_board', 'no está en el tablero'],
    ['mover C4 C3', 'no_unit', 'ninguna unidad en C4'],
    ['mover C1 C2', 'not_your_unit', 'es de tu rival'],
    ['mover C7 C3', 'too_far', 'distancia 4 y la unidad tiene velocidad 3'],
    ['golpear C7 C1', 'out_of_range', 'distancia 6 y la unidad tiene alcance 1'],
    ['golpear C7 C6', 'no_target', 'nadie a quien atacar en C6'],
  ])('refuses "%s" as %s, at no cost', async (text, reason, words) => {
    const { one } = await duel();
    const before = await one.get(match.duel, {});
    const reply = await one.say(text);
    expect(reply).toMatchObject({ code: 'illegal_move', data: { reason } });
    expect(textOf(reply)).toContain(words);
    expect(await one.get(match.duel, {})).toEqual(before);
  });

  it('refuses a move out of turn, but not a surrender', async () => {
    const { one, two } = await duel();
    for (const text of ['jugar Lobo C2', 'jugar Nada C2', 'mover C1 C2', 'golpear C1 C2', 'pasar'])
      expect(await two.say(text)).toMatchObject({ code: 'not_your_turn', data: { active: one.user } });
    expect((await two.say('rendirse')).data).toMatchObject({ status: 'finished', winner: one.user });
  });

  it('does a repeated message once', async () => {
    const { one, two } = await duel();
    const first = await one.say('!pasar', { id: 'same' });
    await two.say('!pasar');
    expect((await one.say('!pasar', { id: 'same' })).data).toEqual(first.data);
    expect(await one.get(match.duel, {})).toMatchObject({ turn: 3, active: one.id });
  });

  it('keeps the decks that it began with', async () => {
    const { guild, one } = await duel();
    await guild.define({ decks: [{ ...embers, cards: [embers.cards[0], unit(2, 'Lobo', { attack: 50 })] }] });
    expect((await one.say('!carta Lobo')).data.card.attack).toBe(2);
    expect((await one.say('!jugar Lobo C6')).data.units.at(-1)).toMatchObject({ name: 'Lobo', attack: 2 });
  });
});

describe('a duel by menus and buttons', () => {
  it('goes from the challenge to the replay with nothing else typed', async () => {
    const { ana, beto } = await table();
    let board = await beto.press(await ana.say('!duelo @beto'), 'Aceptar');
    const [one, two] = board.data.active === 'ana' ? [ana, beto] : [beto, ana];
    const pick = async (player, ...labels) => {
      for (const label of labels) {
        board = await player.press(board, label);
        expect([label, board.code]).toEqual([label, undefined]);
      }
      expect(board.view.private).toBeUndefined();
    };

    await pick(one, 'Mano', 'Hondera', 'D6', '▼ C1');
    await pick(one, 'Mano', 'Dardo', '▼ C1');
    await pick(one, 'C7 👑', 'C4');
    expect(board.view.replaces).toBe(true);
    expect(textOf(board)).toMatch(/juega Hondera[^]*lanza Dardo[^]*se mueve a C4/);
    await pick(one, 'Pasar');
    await pick(two, 'C1 👑', 'C3', 'C3 👑', '▲ C4', 'Pasar');
    await pick(one, 'C4 → ▼ C3', 'Mano', 'Dardo', '▼ C3');
    expect(board.data).toMatchObject({ status: 'finished', winner: one.user });
    expect(textOf(await two.press(board, 'Ver la repetición'))).toContain('Paso 1 de 10');
  });

  it('offers every legal move and no other', async () => {
    const { one, two } = await duel();
    await script([one, 'jugar Lobo C6'], [one, 'mover C7 B4'], [one, 'pasar'], [two, 'mover C1 C4'], [two, 'pasar']);
    const offered = new Set();
    const explore = async (reply) => {
      for (const { action } of reply.view.controls.flat().flatMap((control) => control.options ?? [])) {
        const [command, query] = action.split('?');
        const { card, cell, target, from, to, attack } = Object.fromEntries(new URLSearchParams(query));
        if (command.startsWith('duel-')) await explore(await one.chat({ action }));
        else if (command === 'play')
          offered.add(JSON.stringify({ type: 'play', card: Number(card.slice(1)), cell, target }));
        else if (attack) expect([from, to, distance(to, attack)]).toEqual([from, to, 1]);
        else offered.add(JSON.stringify({ type: command === 'move' ? 'move' : 'attack', from, to }));
      }
    };
    await explore(await one.say('tablero'));
    await explore(await one.say('mano'));
    const legal = (await one.get(match.duel, {})).moves.filter(({ type }) => type !== 'pass');
    expect(new Set(legal.map(({ type }) => type))).toEqual(new Set(['play', 'move', 'attack']));
    expect(offered).toEqual(new Set(legal.map((move) => JSON.stringify(move))));
  });

  it("refuses a double click, an earlier duel's button and someone else's", async () => {
    const { guild, one, two, board } = await duel();
    expect((await two.press(board, 'Pasar')).code).toBe('not_yours');
    expect((await (await guild.admin()).press(board, 'Mano')).code).toBe('not_yours');
    const clicks = await Promise.all([one.press(board, 'Pasar'), one.press(board, 'Pasar')]);
    expect(clicks.map(({ code }) => code).sort()).toEqual(['stale', undefined]);
    expect(
      (
        await one.press(
          clicks.find(({ code }) => code),
          'Tablero',
        )
      ).data.active,
    ).toBe(two.user);

    const asked = await one.press(board, 'Rendirse');
    expect(await one.get(match.duel, {})).toMatchObject({ status: 'playing' });
    expect((await one.press(asked, 'Sí, me rindo')).data.winner).toBe(two.user);
    await seated(one, two);
    for (const [old, label] of [
      [asked, 'Sí, me rindo'],
      [board, 'Pasar'],
      [board, 'Rendirse'],
    ])
      expect((await one.press(old, label)).code).toBe('stale');
  });

  it("stays within Discord's limits with the longest cards and a crowded board", async () => {
    const long = (id) => `${id} ${'ñ'.repeat(97)}`;
    const effects = Array.from({ length: 12 }, () => ({ ...harm(1, 'specific_position'), type: 'heal', duration: 3 }));
    const stats = { cost: 0, speed: 9, range: 9, health: 9999, description: 'd'.repeat(1000), effects, copies: 3 };
    const cards = Array.from({ length: 19 }, (_, id) => unit(id, long(id), stats));
    const { one, two } = await duel({
      decks: [{ name: long('m'), cards: [unit(99, long(99), { ...stats, type: 'legend', effects: [] }), ...cards] }],
    });
    const replies = [await one.say('mano'), await one.say('mazo'), await one.say(`carta ${long(1)}`)];
    for (const player of [one, two, one, two]) {
      for (let seen = await player.get(match.duel, {}), play; (play = seen.moves.find(({ type }) => type === 'play'));)
        seen = await player.get(match.playCard, play);
      replies.push(await player.say('pasar'));
    }
    replies.push(await one.chat(choicesOf(replies.at(-1).view)[0]));
    for (const reply of replies) {
      const { text = '', fields = [], controls = [] } = reply.view;
      expect(reply.status).toBe('done');
      expect(text.length).toBeLessThanOrEqual(4096);
      expect(textOf(reply).length).toBeLessThanOrEqual(6000);
      for (const { value } of fields) expect(value.length).toBeLessThanOrEqual(1024);
      expect(controls.length).toBeLessThanOrEqual(5);
      for (const { options = [] } of controls.flat()) expect(options.length).toBeLessThanOrEqual(25);
    }
  });
});

describe('moving and attacking at once', () => {
  async function facing() {
    const { one, two } = await duel();
    await script([one, 'mover C7 C5'], [one, 'pasar']);
    return { one, two, before: await two.get(match.duel, {}) };
  }

  it('is one choice on the board, which acts once for a repeated message or a double click', async () => {
    const { two, before } = await facing();
    const board = await two.say('tablero');
    const pressed = await two.press(board, 'C1 → C4 y ataca a ▲ C5', { id: 'same' });
    expect(textOf(pressed)).toMatch(/se mueve a C4[^]*ataca a ▲ Reina \(C5\)/);
    expect((await two.press(board, 'C1 → C4 y ataca', { id: 'same' })).data).toEqual(pressed.data);
    expect((await two.press(board, 'C1 → C4 y ataca')).code).toBe('stale');
    expect(await two.get(match.duel, {})).toMatchObject({
      version: before.version + 2,
      units: [{ cell: 'C5', health: 5 }, { cell: 'C4' }],
    });
  });

  it('tells both steps when typed', async () => {
    const { two } = await facing();
    expect(textOf(await two.say('!mover C1 C4 C5'))).toMatch(/se mueve a C4[^]*ataca a ▲ Reina \(C5\)/);
  });

  it.each([
    ['C1 C3 C5', 'out_of_range'],
    ['C1 C4 C3', 'no_target'],
    ['C1 C4 C4', 'own_unit'],
    ['C1 B5 C5', 'too_far'],
  ])('does neither of "mover %s", and says why', async (cells, reason) => {
    const { two, before } = await facing();
    expect(await two.say(`mover ${cells}`)).toMatchObject({ code: 'illegal_move', data: { reason } });
    expect(await two.get(match.duel, {})).toEqual(before);
  });
});

describe('the rules', () => {
  it.each([
    ['es', 'reglas', /roba 5 cartas[^]*2 en la primera ronda[^]*hasta 10[^]*caben 7/, /50 rondas[^]*dura 2 min/],
    ['en', 'rules', /draws 5 cards[^]*2 in the first round[^]*up to 10[^]*holds 7/, /50 rounds[^]*lasts 2 min/],
  ])("are two pages in %s, with the engine's figures and the guild's", async (language, word, first, second) => {
    const { ana } = await table({ settings: { language, turnSeconds: 120 } });
    const page = await ana.say(word);
    expect([page.view.private, textOf(page)]).toEqual([undefined, expect.stringMatching(first)]);
    expect(textOf(await ana.press(page, '📜'))).toMatch(second);
  });

  it('are offered to anyone by a challenge and a board, which they leave in place', async () => {
    const { guild, ana, beto } = await table();
    for (const reply of [await ana.say('!duelo @beto'), await beto.say('!aceptar')]) {
      const { view } = await (await guild.player('carla')).press(reply, 'Reglas');
      expect(view).toMatchObject({ title: '📜 Cómo se juega', private: true, replaces: false });
    }
  });
});

describe('hidden cards', () => {
  const hidden = new RegExp(`${SECRET.name}|\\b${SECRET.id}\\b|Cataclismo|"piles?"|"seed"`);

  it("are in their owner's private view, and in nothing that anyone else receives", async () => {
    const { guild, one, two, board } = await duel();
    const admin = await guild.admin();
    const hand = await one.say('!mano');
    expect(hand.view.private).toBe(true);
    expect(textOf(hand)).toContain(SECRET.name);

    const seen = [board, await one.say('!tablero'), await admin.say(`!tablero @${one.user}`)];
    seen.push(await admin.call(match.watchDuel, { player: one.id }), await one.call(match.watchDuel, {}));
    expect(await admin.call(match.duel, {})).toMatchObject({ code: 'no_duel' });
    expect(await admin.call(match.replay, { match: board.data.match })).toMatchObject({ code: 'match_not_finished' });
    seen.push(...(await script(...wholeDuel(one, two))), await admin.call(match.replay, { match: board.data.match }));
    seen.push(await one.say('!repeticion'), await one.say('!duelos'), await game.notices(guild.id));
    seen.push(game.events.filter((event) => event.guild === guild.id));
    for (const part of seen) expect(JSON.stringify(part)).not.toMatch(hidden);
  });

  it("are not in the rival's own duel, nor in a reply after the computer's turn", async () => {
    const { ana, beto } = await table();
    await beto.say('!mazo Escarcha');
    await seated(ana, beto);
    expect(JSON.stringify([await beto.get(match.duel, {}), await beto.say('!mano')])).not.toMatch(hidden);
    await ana.say('!rendirse');
    expect(JSON.stringify([await ana.say('!duelo bot Escarcha'), await ana.say('!pasar')])).not.toMatch(hidden);
  });

  it('cannot be told from a refusal', async () => {
    const dear = Array.from({ length: 8 }, (_, id) => spell(id + 2, `Rayo ${id}`, 9, harm(1, 'all_enemies')));
    const { one } = await duel({ decks: [{ name: 'Caro', cards: [embers.cards[0], ...dear] }] });
    expect((await one.get(match.duel, {})).hand).toHaveLength(5);
    for (const { name } of dear)
      expect((await one.say(`!jugar ${name}`)).data).toEqual({ reason: 'not_enough_mana', need: 9, have: 2 });
  });
});

describe('a replay', () => {
  it('shows each step as it was played, after a restart and a change of deck too', async () => {
    const { guild, one, two, board } = await duel();
    const played = [board, ...(await script(...wholeDuel(one, two)))];
    await guild.define({ decks: [{ ...frost, name: embers.name }] });
    await game.restart();

    const frames = [];
    for (let cursor; cursor !== null;) {
      const page = await two.get(match.replay, { cursor, limit: 5 });
      expect(page).toMatchObject({ total: 13, turns: [1, 5, 9] });
      frames.push(...page.rows);
      cursor = page.next;
    }
    expect(await game.gateway.people.reveal(guild.id, frames)).toEqual(
      played.map(({ data }) => ({ ...data, steps: data.steps.slice(-1) })),
    );

    const third = await (await guild.player('carla')).say(`!repeticion ${board.data.match} 3`);
    expect(third.view.image.svg).toBe(played[2].view.image.svg);
    expect(textOf(third)).toContain('lanza Dardo sobre C1');
    const first = await one.say('!replay');
    expect(textOf(await one.press(first, 'Paso ▶'))).toContain('Paso 2 de 13');
    expect(textOf(await one.press(first, 'Turno ⏩'))).toContain('Paso 5 de 13');
    expect(textOf(await one.say('!repeticion 99'))).toMatch(/🏆 Gana[^]*Paso 13 de 13/);
  });

  it('needs a finished match', async () => {
    const { ana, beto } = await table();
    expect((await ana.say('!repeticion')).code).toBe('no_duel');
    expect((await ana.say('!repeticion nada')).code).toBe('unknown_match');
    await seated(ana, beto);
    expect((await ana.say('!repeticion')).code).toBe('match_not_finished');
  });
});
