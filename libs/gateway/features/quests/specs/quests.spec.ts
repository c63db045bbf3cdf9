import { combat, inventory, progress } from '@fragua/contracts';
import { SWEEP_BATCH } from '@fragua/kernel';
import { progressService } from '@fragua/progress';
import { tablesIn } from '@fragua/runtime';
import { takeTour, TestApi, textOf, tourWorld, useGame } from '@fragua/testing/game';

const game = useGame();
const DAY = 86_400;

const world = {
  settings: { exploreCooldown: 0, dailyCoins: 100 },
  items: [
    { key: 'pan', name: 'Pan', type: 'material', value: { coins: 2 } },
    { key: 'perla', name: 'Perla', type: 'material' },
    { key: 'tosta', name: 'Tosta', type: 'material', metadata: { recipe: { pan: 1 } } },
  ],
  offers: [{ itemKey: 'pan', price: { coins: 1 } }],
  mobs: [
    {
      key: 'rata',
      name: 'Rata gris',
      tier: 1,
      tags: ['Plaga'],
      base: { hp: 1, attack: 0, exp: 0 },
      drops: { coins: { min: 3 } },
    },
    { key: 'ogro', name: 'Ogro', tier: 1, base: { hp: 1, attack: 0 } },
  ],
  areas: [
    { key: 'sotano', name: 'Sótano', levels: [{ mobs: ['rata'] }] },
    { key: 'cima', name: 'Cima', config: { minLevel: 5 }, levels: [{ mobs: ['ogro'] }] },
  ],
};

const goal = (verb, target = null, count = 1) => ({ do: verb, target, count });
const quest = (key, goals, more = {}) => ({ key, name: key, goals, rewards: { gems: 1 }, ...more });

async function start(more) {
  const guild = await game.guild({ ...world, ...more, settings: { ...world.settings, ...more.settings } });
  await game.settle();
  return [guild, await guild.player('ana', { coins: 100 })];
}

async function play(player, ...texts) {
  for (const text of texts) expect(await player.say(text)).toMatchObject({ status: 'done' });
  await game.settle();
}
const kill = (player) => play(player, 'explorar sotano', 'auto');
const gems = async (player) => (await player.wallet()).gems;

async function log(player, query = progress.questLog) {
  const { rows } = await player.get(query, { player: player.id });
  return Object.fromEntries(rows.map(({ key, done, goals }) => [key, done || goals.map((each) => each.progress)]));
}

/** Cuts progress off until the game is healed. */
function stopProgress() {
  game.bus.down.add('progress');
  game.bus.deaf.add('progress');
}

describe('story quests', () => {
  it('advance together, pay once, and open the next without advancing it', async () => {
    const [guild, ana] = await start({
      quests: [
        quest('una', [goal('defeat', 'rata')], {
          rewards: { gems: 1, items: { perla: 2, nada: 1 }, title: 'Cazarratas' },
        }),
        quest('plagas', [goal('defeat', 'plaga', 3), goal('earn', null, 50)]),
        quest('dos', [goal('defeat', null, 2)], { after: 'una' }),
      ],
    });
    expect(await log(ana)).toEqual({ una: [0], plagas: [0, 0] });
    await kill(ana);
    expect(await log(ana)).toEqual({ una: true, plagas: [1, 3], dos: [0] });
    await kill(ana);
    expect(await log(ana)).toEqual({ una: true, plagas: [2, 6], dos: [1] });
    expect([await gems(ana), await ana.bag()]).toEqual([1, { perla: 2 }]);

    const notices = (await game.notices(guild.id)).filter(({ type }) => type === 'reward_earned');
    expect(notices.map(({ view }) => [view.addressed, view.text])).toEqual([
      [[], '📜 ana ha cumplido la misión «una».\n🎁 1 gema, Perla x2 y el título «Cazarratas»'],
    ]);
    expect(textOf(await ana.say('historial'))).toContain('misión');
  });

  it('count units of the shop and the workshop, and no grant', async () => {
    const [, ana] = await start({
      quests: [
        quest('q', [goal('buy', 'pan', 9), goal('sell', null, 9), goal('craft', 'tosta', 9), goal('earn', null, 999)]),
      ],
    });
    await ana.grant({ coins: 50, items: { pan: 1 } });
    await play(ana, 'comprar pan 5', 'vender pan 2', 'craftear tosta 3', 'daily');
    expect(await log(ana)).toEqual({ q: [5, 2, 3, 100] });
  });

  it('count nothing from before they were written, and keep their progress when a count is edited', async () => {
    const [guild, ana] = await start({ quests: [quest('vieja', [goal('buy', null, 99)])] });
    await play(ana, 'comprar pan 5');
    await guild.define({ quests: [quest('nueva', [goal('buy', null, 5)])] });
    await play(ana, 'comprar pan 2');
    expect(await log(ana)).toEqual({ vieja: [7], nueva: [2] });

    await guild.define({ quests: [quest('vieja', [goal('buy', null, 6)])] });
    await game.settle();
    expect(await gems(ana)).toBe(1);
    await (await guild.admin()).get(progress.quests.retire, { name: 'vieja' });
    await guild.define({ quests: [quest('vieja', [goal('buy')], { type: 'daily' })] });
    await play(ana, 'comprar pan');
    expect(await gems(ana)).toBe(1);
  });

  it('are caught up on after an outage, during which everything else answers', async () => {
    const [guild, ana] = await start({
      quests: [
        quest('a', [goal('defeat')]),
        quest('b', [goal('buy', null, 2)], { after: 'a' }),
        quest('c', [goal('defeat', null, 5)], { after: 'b' }),
      ],
    });
    stopProgress();
    for (const step of ['comprar pan 7', 'kill', 'kill', 'comprar pan 2', 'kill']) {
      await (step === 'kill' ? kill(ana) : play(ana, step));
      await game.advance(720);
    }
    await play(ana, 'perfil', 'top', 'top nivel', 'tienda');
    await play(await guild.admin(), 'config', 'config dailyCoins 7', 'contenido', 'contenido retirar objeto perla');
    expect(JSON.parse((await ana.say('mis-datos')).view.file.content).missing).toContain('quests');
    expect(await ana.say('misiones')).toMatchObject({ code: 'unavailable' });
    await game.heal();
    expect([await log(ana), await gems(ana)]).toEqual([{ a: true, b: true, c: [1] }, 2]);
  });
});

describe('dated and dealt quests', () => {
  const pool = ['a', 'b', 'c', 'd', 'e', 'f'].map((key) => quest(key, [goal('buy')], { type: 'daily' }));

  it("are dealt unseen, each day of the guild's zone, and judged by the time of the deed", async () => {
    game.clock.set('2030-03-04T22:30:00Z');
    const weekly = quest('semana', [goal('buy', null, 9)], { type: 'weekly' });
    const [, ana] = await start({ settings: { timeZone: 'Europe/Madrid', dailyQuests: 2 }, quests: [...pool, weekly] });
    const seen = await log(ana);
    await play(ana, 'comprar pan', 'comprar pan');
    expect([Object.keys(await log(ana)).sort(), await gems(ana)]).toEqual([Object.keys(seen).sort(), 2]);

    await game.advance(3600);
    stopProgress();
    await play(ana, 'comprar pan');
    await game.advance(DAY);
    await game.heal();
    expect(await gems(ana)).toBe(4);
    expect(Object.values(await log(ana))).toEqual([[0], [0], [3]]);
    await game.advance(5 * DAY);
    expect((await log(ana)).semana).toEqual([0]);
  });

  it('are dealt only within reach, and the hand fills as more comes within it', async () => {
    const daily = (key, ...goals) => quest(key, goals, { type: 'daily' });
    const [guild, ana] = await start({
      quests: [
        daily('ratas', goal('defeat', 'rata')),
        daily('ogros', goal('defeat', 'ogro')),
        daily('perlas', goal('buy', 'perla')),
      ],
    });
    expect(await log(ana)).toEqual({ ratas: [0] });
    await ana.grant({ xp: 100_000 });
    await guild.define({ offers: [{ itemKey: 'perla', price: { coins: 1 } }] });
    await game.settle();
    expect(Object.keys(await log(ana)).sort()).toEqual(['ogros', 'perlas', 'ratas']);
  });

  it('run between their dates', async () => {
    game.clock.set('2030-06-01T12:00:00Z');
    const dates = { type: 'event', startAt: '2030-06-02', endAt: '2030-06-02' };
    const [, ana] = await start({ quests: [quest('feria', [goal('buy', null, 3)], dates)] });
    const seen = [];
    for (let day = 0; day < 3; day++) {
      await play(ana, 'comprar pan 2');
      seen.push(await log(ana));
      await game.advance(DAY);
    }
    expect([seen, await gems(ana)]).toEqual([[{}, { feria: [2] }, {}], 0]);
  });
});

describe('achievements and titles', () => {
  it('pay all who qualify when one is added, once, and mark all but the first few as bulk', async () => {
    const [guild, ana] = await start({});
    const crowd = [];
    for (let place = 0; place < SWEEP_BATCH + 3; place++) crowd.push(await guild.player(`p${place}`, { xp: 100_000 }));
    await play(ana, 'comprar pan 4');
    const achievements = [quest('alto', [goal('level', null, 3)]), quest('cliente', [goal('buy', 'pan', 4)])];
    await guild.define({ achievements });
    await game.restart();
    await game.advance(61);
    await guild.define({ achievements: achievements.map((each) => ({ ...each, points: 5 })) });
    await game.settle();
    expect(new Set(await Promise.all([ana, ...crowd].map(gems)))).toEqual(new Set([1]));
    const paid = await guild.events('reward_earned');
    expect(paid.filter(({ data }) => !data.bulk).length).toBeLessThanOrEqual(10);
  });

  it('are all paid once when a deed or an edit makes more due than one commit holds', async () => {
    const many = (prefix) => Array.from({ length: 45 }, (_, n) => quest(`${prefix}${n}`, [goal('daily')]));
    const [guild, ana] = await start({ quests: many('q') });
    await play(ana, 'daily');
    expect(await gems(ana)).toBe(45);
    await guild.define({ achievements: many('a') });
    await game.settle();
    expect(await gems(ana)).toBe(90);
  });

  it('stay hidden until earned, score on the board, and give a title that shows', async () => {
    const secret = quest('secreto', [goal('clear', 'sotano')], {
      hidden: true,
      points: 25,
      rewards: { title: 'La Sombra' },
    });
    const [guild, ana] = await start({ achievements: [secret, quest('cazador', [goal('defeat', 'rata', 9)])] });
    const before = textOf(await ana.say('logros'));
    expect(before).toContain('▫️ Derrota a Rata gris (0/9) · !explorar');
    expect(before).not.toContain('secreto');
    expect(await ana.say('titulo la sombra')).toMatchObject({ code: 'unknown_title' });

    for (let win = 0; win < 5; win++) await kill(ana);
    expect((await ana.get(combat.profile, { player: ana.id })).level).toBe(1);
    expect(await log(ana, progress.achievementLog)).toEqual({ secreto: true, cazador: [5] });
    await play(ana, 'titulo la sombra');
    expect(textOf(await ana.say('top logros'))).toContain('🥇 ana «La Sombra» — 25 pts');
    expect(textOf(await ana.say('perfil'))).toContain('🎖️ La Sombra');
    await ana.press(await ana.say('titulo'), 'No lucir');
    expect(textOf(await (await guild.player('bea')).say('perfil @ana'))).not.toContain('Sombra');
  });
});

describe('in chat', () => {
  it('a quest tells a tag from a mob, and promises no item that is retired', async () => {
    const rewards = { items: { pan: 1, perla: 1 } };
    const [guild, ana] = await start({ quests: [quest('q', [goal('defeat', 'plaga'), goal('defeat')], { rewards })] });
    await (await guild.admin()).get(inventory.items.retire, { name: 'perla' });
    const shown = textOf(await ana.say('misiones'));
    expect(shown).toContain('Derrota a enemigos de tipo «plaga» (0/1)');
    expect(shown).toContain('Derrota enemigos (0/1)');
    expect(shown).toMatch(/🎁 Pan x1$/m);
  });

  it('a title that reads like "none" can be typed back', async () => {
    const [, ana] = await start({ quests: [quest('q', [goal('buy')], { rewards: { title: 'Nada' } })] });
    await play(ana, 'comprar pan');
    expect((await ana.say('titulo Nada')).data).toEqual({ title: 'Nada' });
    expect((await ana.say('titulo ninguno')).data).toEqual({ title: null });
  });
});

describe('over HTTP', () => {
  it("imports a file as people type it, and lists a player's quests and achievements", async () => {
    const [guild, ana] = await start({});
    const api = await TestApi.start(game.gateway);
    const base = `/v1/guilds/${guild.id}`;
    const body = [
      'quests:',
      '  - {key: uno, name: Uno, type: Daily, goals: [{do: Defeat, target: PLAGA, count: "2"}]}',
      '  - {key: dos, name: Dos, after: [uno], goals: [{do: craft, target: tostaa}]}',
      'achievements:',
      '  - {key: tres, name: Tres, goals: [{do: defeat}]}',
    ].join('\n');
    try {
      const imported = await api.send('POST', `${base}/world`, {
        body,
        headers: { 'content-type': 'application/yaml' },
      });
      const dead = imported.body.warnings.filter(({ code }) => code === 'unknown_reference');
      expect(dead.map(({ path }) => path)).toEqual(['quests[1].goals[0].target']);
      await kill(ana);
      expect((await api.get(`${base}/players/ana/quests`)).body).toEqual({
        rows: [{ key: 'uno', type: 'daily', done: false, goals: [{ count: 2, progress: 1 }] }],
      });
      expect((await api.get(`${base}/players/ana/achievements`)).body).toEqual({
        rows: [{ key: 'tres', done: true, goals: [{ count: 1, progress: 1 }] }],
      });
    } finally {
      await api.stop();
    }
  });
});

describe('the editor', () => {
  it('takes goals as they are typed, and shows them so again', async () => {
    const [guild] = await start({});
    const admin = await guild.admin();
    let panel = await admin.say('mision-crear Gran caza');
    const typed = 'Derrotar Rata gris 5\nmatar 3 plaga\ncomprar 2\nganar 1.500 monedas\nsuperar Sótano';
    panel = await admin.submit(await admin.press(panel, 'Objetivos'), { goals: typed });
    panel = await admin.submit(await admin.press(panel, 'Recompensa'), {
      rewardGoods: '20 monedas, perla 2',
      title: 'As',
    });
    panel = await admin.press(panel, 'semanal');
    expect(panel.data.warnings).toEqual([]);
    const form = await admin.press(panel, 'Objetivos');
    expect(form.view.form.inputs[0].value).toBe(
      'derrotar rata 5\nderrotar plaga 3\ncomprar 2\nganar 1500\nsuperar sotano 1',
    );
    expect(textOf(await admin.submit(form, { goals: 'bailar 3' }))).toContain('«bailar» no es un objetivo');
    panel = await admin.submit(form, { goals: typed });
    await admin.press(panel, 'Guardar');
    expect((await admin.get(progress.quests.get, { name: 'gran_caza' })).definition).toMatchObject({
      type: 'weekly',
      goals: [
        goal('defeat', 'rata', 5),
        goal('defeat', 'plaga', 3),
        goal('buy', null, 2),
        goal('earn', null, 1500),
        goal('clear', 'sotano'),
      ],
      rewards: { coins: 20, items: { perla: 2 }, title: 'As' },
    });
  });
});

it("the tour writes every type of progress's own events", async () => {
  const guild = await game.guild(tourWorld);
  await takeTour(guild, await guild.player('ana'), await guild.player('bea'));
  const rows = await tablesIn(game.database, 'progress')
    .selectFrom('events')
    .select('type')
    .where('stream', 'like', `${guild.id}/%`)
    .execute();
  const own = progressService.aggregates.filter(({ name }) => ['journal', 'almanac', 'sweep'].includes(name));
  const types = own.flatMap(({ events }) => events.map(({ shape }) => shape.type.value));
  expect(types.filter((type) => !rows.some((row) => row.type === type))).toEqual([]);
});

describe('a topic that is switched off', () => {
  const daily = (key, ...what) => quest(key, [goal(...what)], { type: 'daily' });

  it('is asked for by no quest that is dealt, even by way of an ingredient', async () => {
    const quests = [daily('compra', 'buy'), daily('tuesta', 'craft', 'tosta'), daily('caza', 'defeat')];
    const [guild, ana] = await start({ quests, settings: { disabledTopics: ['shop'] } });
    expect(await log(ana)).toEqual({ caza: [0] });
    await guild.define({ settings: { disabledTopics: ['fights'] } });
    expect(await log(ana)).toEqual({ compra: [0], tuesta: [0] });
  });

  it('can be quests themselves, which then neither count nor pay, and keep their progress', async () => {
    const quests = [quest('saga', [goal('buy', null, 2)]), daily('compra', 'buy', null, 2)];
    const achievements = [{ ...quest('cliente', [goal('buy', null, 3)]), rewards: { gems: 10 } }];
    const [guild, ana] = await start({ quests, achievements });
    await play(ana, 'comprar pan');
    await guild.define({ settings: { disabledTopics: ['quests'] } });
    await play(ana, 'comprar pan 5', 'logros');
    expect([await log(ana), await gems(ana), (await ana.say('misiones')).code]).toEqual([{}, 10, 'topic_disabled']);
    await guild.define({ settings: { disabledTopics: [] } });
    expect(await log(ana)).toEqual({ saga: [1], compra: [1] });
    await play(ana, 'comprar pan');
    expect(await gems(ana)).toBe(12);
  });

  it('takes its quests out of a hand until it is back, though progress was down when it changed', async () => {
    const [guild, ana] = await start({ quests: [daily('compra', 'buy', null, 5)], settings: { dailyQuests: 1 } });
    await play(ana, 'comprar pan');
    await guild.define({ quests: [daily('caza', 'defeat')] });
    expect(await log(ana)).toEqual({ compra: [1] });
    stopProgress();
    const caller = { guild: guild.id, actor: { role: 'admin' } };
    await game.gateway.settings.change(caller, { disabledTopics: ['shop'] });
    await game.heal();
    await game.gateway.cleanUps.hourly();
    expect(await log(ana)).toEqual({ caza: [0] });

    await game.gateway.settings.change(caller, { disabledTopics: [] });
    const late = { guild: guild.id, actor: { role: 'service' }, id: 'late-topics' };
    expect((await game.gateway.call(progress.noteTopics, late, { edition: 1, off: ['shop'] })).status).toBe('done');
    expect(await log(ana)).toEqual({ compra: [1] });
  });
});
