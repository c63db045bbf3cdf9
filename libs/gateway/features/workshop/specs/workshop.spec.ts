import { crafting, inventory } from '@fragua/contracts';
import { choicesOf, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const material = (key, name, metadata = {}) => ({ key, name, type: 'material', maxStack: 1000, metadata });
const gear = (key, name, metadata = {}) => ({
  key,
  name,
  type: 'equipment',
  metadata: { slot: 'weapon', ...metadata },
});
const RECIPE = { cobre: 3, cuerda: 1 };
const ore = (more = {}) =>
  material('mena', 'Mena Roja', { smeltable: true, smelts_into: 'cobre', smelting_time: 20, fuel_cost: 2, ...more });
const pot = (more = {}) => material('olla', 'Olla', { recipe: RECIPE, ...more });
const ITEMS = [
  material('cobre', 'Cobre', { craftable: true }),
  material('cuerda', 'Cuerda'),
  material('carbon', 'Carbón'),
  material('turba', 'Turba'),
  gear('hoz', 'Hoz Vieja', { durability: 40 }),
  gear('guadana', 'Guadaña'),
  gear('alfanje', 'Alfanje'),
];
const mutation = (more = {}) => ({
  from_item: 'hoz',
  to_item: 'guadana',
  requirements: { items: { cobre: 2 }, coins: 40, gems: 1 },
  ...more,
});

async function workshop({ items = [], ...world }, goods) {
  const guild = await game.guild({ items: [...ITEMS, ore(), pot()], ...world });
  await guild.define({ items });
  return guild.player('ana', goods);
}
const cook = (metadata, units = 4, settings = {}) =>
  workshop({ items: [pot(metadata)], settings }, { items: { cobre: 3 * units, cuerda: units } });
const smith = (settings = {}, items = { mena: 10, carbon: 20 }) => workshop({ settings }, { items });
const mutator = (more = {}) =>
  workshop({ mutations: [mutation(more)] }, { coins: 100, gems: 2, items: { hoz: 2, cobre: 4 } });
const codes = (replies) => replies.map(({ code }) => code).sort();

describe('receta', () => {
  it('shows the materials against the bag, the time, the odds and the level', async () => {
    const ana = await workshop(
      { items: [pot({ crafting_time: 90, success_rate: 0.75, level_req: 4 })] },
      { items: { cobre: 5 } },
    );
    const text = textOf(await ana.say('!receta olla'));
    expect(text).toMatch(/Tiempo: 1 min 30 s por unidad · Éxito: 75\s% · Nivel 4/);
    expect(text).toContain('✅ Cobre x3 (tienes 5)\n❌ Cuerda x1 (tienes 0)');
  });

  it('shows smelts and mutations from either end', async () => {
    const ana = await mutator();
    for (const name of ['mena', 'cobre'])
      expect(textOf(await ana.say(`!receta ${name}`))).toContain('Mena Roja → Cobre');
    for (const name of ['hoz', 'guadaña'])
      expect(textOf(await ana.say(`!receta ${name}`))).toContain('Hoz Vieja → Guadaña');
    expect((await ana.say('!receta cuerda')).code).toBe('not_craftable');
    expect(await ana.get(crafting.mutationsOf, { item: 'guadana' })).toMatchObject({
      total: 1,
      rows: [{ from: 'item:hoz' }],
    });
  });

  it('lists every recipe once, in pages, and finds a name that ends in a number', async () => {
    const items = Array.from({ length: 12 }, (_, n) => material(`t${n}`, `Taza ${n}`, { recipe: RECIPE }));
    const ana = await workshop({ items: [...items, material('taza', 'Taza', { recipe: RECIPE })] });
    const first = await ana.say('!recetas');
    const fields = [...first.view.fields, ...(await ana.press(first, 'Siguiente')).view.fields];
    expect(new Set(fields.map(({ name }) => name)).size).toBe(15);
    expect((await ana.say('!receta taza 7')).data.item).toBe('item:t7');
  });

  it('crafts once for a double click on its button', async () => {
    const ana = await cook({});
    const shown = await ana.say('!receta olla');
    expect(codes(await Promise.all([ana.press(shown, 'Craftear'), ana.press(shown, 'Craftear')]))).toEqual([
      'stale',
      undefined,
    ]);
    expect(await ana.bag()).toEqual({ olla: 1, cobre: 9, cuerda: 3 });
  });
});

describe('craftear', () => {
  it('turns materials into the item at once when it takes no time', async () => {
    const ana = await cook({});
    expect(textOf(await ana.say('!craftear olla 3'))).toBe('🔨 Has usado Cobre x9 y Cuerda x3.\nRecibes Olla x3.');
    expect(await ana.bag()).toEqual({ olla: 3, cobre: 3, cuerda: 1 });
  });

  it.each([
    ['todo', 4],
    ['mitad', 2],
  ])('reads %s as a share of what the materials make', async (amount, made) => {
    const ana = await cook({});
    await ana.say(`!craftear olla ${amount}`);
    expect((await ana.bag()).olla).toBe(made);
  });

  it('rolls each unit on its own, and no more than 1,000', async () => {
    const ana = await cook({ success_rate: 0.5 }, 1500);
    expect(await ana.say('!craftear olla 1001')).toMatchObject({ code: 'invalid_amount', data: { max: 1000 } });
    const { made, failed } = (await ana.say('!craftear olla todo')).data.result;
    expect(made + failed).toBe(1000);
    // Nine standard deviations: the game's seed is secret, so this cannot be pinned.
    expect(Math.abs(made - 500)).toBeLessThan(145);
    expect(await ana.bag()).toEqual({ olla: made, cobre: 1500, cuerda: 500 });
  });

  it('spends the materials of a failure', async () => {
    const ana = await cook({ success_rate: 0 }, 1);
    expect(textOf(await ana.say('!craftear olla'))).toContain('Ha fallado 1 unidad.');
    expect(await ana.bag()).toEqual({});
  });

  it.each([
    ['not_enough', {}, 'olla 5'],
    ['not_craftable', {}, 'cobre'],
    ['not_craftable', { craftable: false }, 'olla'],
    ['unknown_item', {}, 'cazo'],
    ['unknown_item', { recipe: { cobre: 1, mithril: 1 } }, 'olla'],
    ['invalid_amount', {}, 'olla -1'],
    ['level_too_low', { level_req: 2 }, 'olla'],
  ])('refuses %s for %j and "%s", and takes nothing', async (code, metadata, typed) => {
    const ana = await cook(metadata);
    expect((await ana.say(`!craftear ${typed}`)).code).toBe(code);
    expect(await ana.bag()).toEqual({ cobre: 12, cuerda: 4 });
  });

  it('lets a player of the level through', async () => {
    const ana = await cook({ level_req: 2 });
    await ana.grant({ xp: 50 });
    expect((await ana.say('!craftear olla')).status).toBe('done');
  });

  it('refuses what would not fit before anything is paid, counting the slots that it frees', async () => {
    const ana = await cook({ crafting_time: 5 }, 4, { bagSlots: 2 });
    expect((await ana.say('!craftear olla')).code).toBe('bag_full');
    expect(await ana.bag()).toEqual({ cobre: 12, cuerda: 4 });
    expect((await ana.say('!craftear olla 4')).status).toBe('done');
  });

  it('no longer makes a retired item', async () => {
    const ana = await cook({});
    await (await ana.guild.admin()).get(inventory.items.retire, { name: 'olla' });
    expect((await ana.say('!craftear olla')).code).toBe('not_craftable');
  });
});

describe('jobs', () => {
  it('takes ore and fuel at once, and delivers by itself with a notice', async () => {
    const ana = await smith();
    expect(textOf(await ana.say('!fundir mena roja 3'))).toContain('Trabajo 1 en marcha: Cobre x3. Termina en 1 min');
    await game.advance(59);
    expect(await ana.bag()).toEqual({ mena: 7, carbon: 14 });
    expect(textOf(await ana.say('!trabajos'))).toMatch(/2\/3\nTermina en 1 s/);
    await game.advance(1);
    expect(await ana.bag()).toEqual({ mena: 7, carbon: 14, cobre: 3 });
    expect((await game.notices(ana.guild.id)).map(textOf)).toEqual([
      '🔥 ana, tu trabajo 1 ha terminado.\nRecibes Cobre x3.',
    ]);
    expect((await ana.say('!trabajos')).data.total).toBe(0);
  });

  it("burns the guild's fuel, and smelts as much of a share as the fuel allows", async () => {
    const ana = await smith({ fuelItem: 'turba' }, { mena: 10, carbon: 20, turba: 15 });
    expect((await ana.say('!fundir mena mitad')).data.quantity).toBe(5);
    expect((await ana.say('!fundir todo mena')).data.quantity).toBe(2);
    expect(await ana.say('!fundir mena todo')).toMatchObject({
      code: 'not_enough',
      data: { missing: [{ asset: 'item:turba' }] },
    });
    expect(await ana.bag()).toEqual({ mena: 3, carbon: 20, turba: 1 });
  });

  it('needs no fuel item when the smelt burns none', async () => {
    const ana = await smith({ fuelItem: 'lava' });
    expect(await ana.say('!fundir mena')).toMatchObject({ code: 'unknown_item', data: { name: 'lava' } });
    await ana.guild.define({ items: [ore({ fuel_cost: 0, smelting_time: 0 })] });
    expect((await ana.say('!fundir mena')).data.result).toEqual({ made: 1, failed: 0 });
  });

  it('refuses what does not smelt, or is switched off', async () => {
    const ana = await smith();
    expect((await ana.say('!fundir carbon')).code).toBe('not_smeltable');
    await ana.guild.define({ items: [ore({ smeltable: false })] });
    expect((await ana.say('!fundir mena')).code).toBe('not_smeltable');
  });

  it('makes one job of two orders for one set of inputs', async () => {
    const ana = await smith({}, { mena: 10, carbon: 40 });
    expect(codes(await Promise.all([ana.say('!fundir mena 10'), ana.say('!fundir mena 10')]))).toEqual([
      'not_enough',
      undefined,
    ]);
    await game.advance(400);
    expect(await ana.bag()).toEqual({ cobre: 10, carbon: 20 });
  });

  it('holds maxJobs at the decision, and refunds the orders that came too late', async () => {
    const ana = await smith({ maxJobs: 2 });
    game.bus.deaf.add('inventory');
    for (const id of 'abcd') expect((await ana.say('!fundir mena', { id })).status).toBe('pending');
    await game.heal();
    const replies = await Promise.all([...'abcd'].map((id) => ana.say('!fundir mena', { id })));
    expect(codes(replies)).toEqual(['too_many_jobs', 'too_many_jobs', undefined, undefined]);
    expect(await ana.bag()).toEqual({ mena: 8, carbon: 16 });
    expect((await ana.say('!fundir mena')).code).toBe('too_many_jobs');
  });

  it('keeps its terms, and delivers once after falling due with the bot down', async () => {
    const ana = await smith();
    await ana.say('!fundir mena 2');
    await ana.guild.define({ items: [ore({ smelts_into: 'cuerda', smelting_time: 9000 })], settings: { bagSlots: 1 } });
    await game.settle();
    game.clock.advance(40);
    await game.restart();
    await game.advance(0);
    await game.advance(100);
    expect(await ana.bag()).toEqual({ mena: 8, carbon: 16, cobre: 2 });
    expect(await ana.guild.events('job_finished')).toMatchObject([{ data: { job: 1, made: 2, cancelled: false } }]);
  });

  it('delivers the finished units of a cancelled job and refunds the rest, once', async () => {
    const ana = await smith();
    await ana.say('!fundir mena 10');
    await game.advance(79);
    const shown = await ana.say('!trabajos');
    const replies = await Promise.all([ana.press(shown, 'Cancelar 1'), ana.press(shown, 'Cancelar 1')]);
    expect(codes(replies)).toEqual(['no_job', undefined]);
    await game.advance(200);
    expect(await ana.bag()).toEqual({ cobre: 3, mena: 7, carbon: 14 });
    expect(await game.notices(ana.guild.id)).toEqual([]);
  });

  it('shows nothing of unfinished units, and cancelling does not dodge a failure', async () => {
    const seen = [];
    for (const success_rate of [1e-9, 1 - 1e-9]) {
      const ana = await cook({ crafting_time: 10, success_rate });
      const started = await ana.say('!craftear olla 4');
      await game.advance(15);
      const { successRate, startedAt, endsAt, ...job } = (await ana.get(crafting.jobs, { player: ana.id })).rows[0];
      const before = [
        started.data.result,
        job,
        textOf(await ana.say('!trabajos')),
        await ana.guild.events('job_finished'),
      ];
      await ana.say('!cancelar');
      seen.push({ before, bag: await ana.bag() });
    }
    expect(seen[0].before).toEqual(seen[1].before);
    expect(seen.map(({ bag }) => bag)).toEqual([
      { cobre: 9, cuerda: 3 },
      { cobre: 9, cuerda: 3, olla: 1 },
    ]);
  });

  it('asks which job, and finds one by number or by item', async () => {
    const ana = await workshop({ items: [pot({ crafting_time: 9 })] }, { items: { mena: 2, carbon: 4, ...RECIPE } });
    for (const text of ['!fundir mena', '!craftear olla', '!fundir mena']) await ana.say(text);
    expect(await ana.say('!cancelar')).toMatchObject({ code: 'which_job', data: { jobs: [1, 2, 3] } });
    expect((await ana.say('!cancelar mena roja')).data).toEqual({ jobs: [1, 3] });
    expect((await ana.say('!cancelar olla')).data.job).toBe(2);
    expect((await ana.say('!cancelar #3')).data.job).toBe(3);
    expect((await (await ana.guild.player('bea')).say('!cancelar 1')).code).toBe('no_job');
  });
});

describe('mutar', () => {
  const untouched = async (ana) => {
    expect(await ana.wallet()).toEqual({ coins: 100, gems: 2 });
    expect((await ana.bag()).cobre).toBe(4);
  };

  it('shows the cost and the odds, and spends only on confirming', async () => {
    const ana = await mutator();
    const shown = await ana.say('!mutar hoz vieja');
    expect(textOf(shown)).toMatch(/Éxito: 100\s%\nCoste:\n• 40 monedas\n• 1 gema\n✅ Cobre x2/);
    await untouched(ana);
    expect((await (await ana.guild.player('bea')).press(shown, 'Confirmar')).code).toBe('not_yours');
    expect(textOf(await ana.press(shown, 'Confirmar'))).toContain('Hoz Vieja se ha convertido en Guadaña');
    expect(await ana.wallet()).toEqual({ coins: 60, gems: 1 });
    expect(await ana.bag()).toEqual({ hoz: 1, cobre: 2, guadana: 1 });
    expect(await ana.guild.events('mutation_tried')).toMatchObject([{ data: { outcome: 'mutated' } }]);
  });

  it.each([
    [false, 'lost', 1],
    [true, 'kept', 2],
  ])('spends the cost of a failure with keep_on_fail %s', async (keep_on_fail, outcome, hoz) => {
    const ana = await mutator({ success_rate: 0, keep_on_fail });
    expect((await ana.press(await ana.say('!mutar hoz'), 'Confirmar')).data.outcome).toBe(outcome);
    expect(await ana.bag()).toEqual({ hoz, cobre: 2 });
    expect((await ana.wallet()).coins).toBe(60);
  });

  it('confirms by a typed word, once, and only what was shown', async () => {
    const ana = await mutator();
    expect((await ana.say('!mutar hoz confirmar')).code).toBe('nothing_to_confirm');
    await ana.say('!mutar hoz');
    expect((await ana.say('!mutar alfanje confirmar')).code).toBe('nothing_to_confirm');
    expect((await ana.say('!mutar confirmar')).data.outcome).toBe('mutated');
    expect((await ana.say('!mutate confirm')).code).toBe('nothing_to_confirm');
  });

  it('mutates once for a double click', async () => {
    const ana = await mutator();
    const shown = await ana.say('!mutar hoz');
    expect(codes(await Promise.all([ana.press(shown, 'Confirmar'), ana.press(shown, 'Confirmar')]))).toEqual([
      'stale',
      undefined,
    ]);
    expect(await ana.bag()).toEqual({ hoz: 1, cobre: 2, guadana: 1 });
  });

  it.each([
    ['the item was given away', 'not_enough', (ana) => ana.say('!dar @bea hoz 2')],
    ['the odds were changed', 'stale', (ana) => ana.guild.define({ mutations: [mutation({ success_rate: 0.1 })] })],
    [
      'it was retired',
      'stale',
      async (ana) => (await ana.guild.admin()).get(crafting.mutations.retire, { name: 'hoz>guadana' }),
    ],
    ['it was declined', 'stale', (ana) => ana.say('!mutar cancelar')],
    ['another was asked for', 'stale', (ana) => ana.say('!mutar hoz')],
    ['it lapsed', 'stale', () => game.advance(900)],
  ])('spends nothing when %s', async (_, code, meanwhile) => {
    const ana = await mutator();
    const shown = await ana.say('!mutar hoz');
    await meanwhile(ana);
    expect((await ana.press(shown, 'Confirmar')).code).toBe(code);
    await untouched(ana);
  });

  it('refuses a typed confirmation of terms that have changed', async () => {
    const ana = await mutator();
    await ana.say('!mutar hoz');
    await ana.guild.define({ mutations: [mutation({ requirements: { coins: 100 } })] });
    expect((await ana.say('!mutar confirmar')).code).toBe('stale');
    await untouched(ana);
  });

  it('says what is missing, with the terms', async () => {
    const ana = await mutator({ requirements: { level: 9, coins: 101 }, success_rate: 0.6 });
    const low = await ana.say('!mutar hoz');
    expect(low).toMatchObject({ code: 'level_too_low', data: { needed: 9, level: 1 } });
    expect(textOf(low)).toMatch(/60\s%/);
    await ana.grant({ xp: 100_000 });
    expect((await ana.say('!mutar hoz')).code).toBe('not_enough');
    expect((await ana.say('!mutar cobre')).code).toBe('not_mutable');
    expect(textOf(await ana.say('!mutar hoz alfanje'))).toContain('Hoz Vieja no se transforma en Alfanje');
    expect((await ana.say('!mutar')).code).toBe('missing_argument');
  });

  it('offers a choice of results, leaving out those that cannot be had', async () => {
    const ana = await mutator();
    await ana.guild.define({ mutations: [mutation({ to_item: 'alfanje' }), mutation({ to_item: 'nada' })] });
    const choice = await ana.say('!mutar hoz');
    expect(choice.code).toBe('which_mutation');
    expect(choicesOf(choice.view).map(({ label }) => label)).toEqual(['Guadaña', 'Alfanje']);
    expect((await ana.press(choice, 'Alfanje')).data.to).toBe('item:alfanje');
    expect((await ana.say('!mutar hoz vieja guadaña')).data.to).toBe('item:guadana');
  });

  it('gives back the very copy that was kept', async () => {
    const ana = await workshop(
      {
        mutations: [{ from_item: 'hoz', to_item: 'guadana', success_rate: 0, keep_on_fail: true }],
        mobs: [{ key: 'topo', name: 'Topo', tier: 1, base: { hp: 1, attack: 0, speed: 0 } }],
        areas: [{ key: 'huerto', name: 'Huerto', levels: [{ mobs: ['topo'] }] }],
      },
      { items: { hoz: 1 } },
    );
    for (const text of ['!equipar hoz', '!explorar huerto', '!atacar', '!desequipar hoz', '!mutar hoz'])
      expect(await ana.say(text)).toMatchObject({ status: 'done' });
    expect((await ana.say('!mutar confirmar')).data.outcome).toBe('kept');
    const { copies } = await ana.get(inventory.findHeld, { player: ana.id, name: 'hoz' });
    expect(copies).toEqual([{ asset: 'item:hoz', quantity: 1, wear: 1 }]);
  });
});
