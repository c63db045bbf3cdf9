import { combat, inventory } from '@fragua/contracts';
import { exportWorld } from '@fragua/gateway/worlds';
import { type StoreTables, tablesIn } from '@fragua/runtime';
import { choicesOf, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const thing = (key, name, metadata = {}, more = {}) => ({ key, name, type: 'material', metadata, ...more });
const tool = (key, name, type, tier, metadata = {}, more = {}) =>
  thing(key, name, { tool: { type, tier }, durability: 3, ...metadata }, { value: { coins: 60 }, ...more });
const spot = (type, drops, more = {}) => ({ gather: { tool: type, drops, ...more } });

const WORLD = {
  settings: { exploreCooldown: 30 },
  items: [
    ...['Sal', 'Jade', 'Trucha', 'Menta'].map((name) => thing(name.toLowerCase(), name)),
    tool('pico', 'Pico Romo', 'pickaxe', 1),
    tool('pico_fino', 'Pico Fino', 'Pico', 2, { recipe: { sal: 2 }, crafting_time: 500 }),
    tool('vara', 'Vara', 'caña', 1, { durability: null, slot: 'weapon' }, { type: 'equipment' }),
    thing('te', 'Té', { effect: 'buff_speed', amount: 1, duration: 5, cooldown: 400 }, { type: 'consumable' }),
  ],
  offers: [{ itemKey: 'pico', price: { coins: 40 } }],
  mobs: [{ key: 'nutria', name: 'Nutria', tier: 1, base: { hp: 25, attack: 12 }, drops: { vara: 1 } }],
  areas: [
    {
      key: 'salina',
      name: 'Salina',
      levels: [spot('pickaxe', { sal: 2 }, { rolls: 3 }), spot('pico', { jade: 1 }, { minTier: 2, cooldown: 120 })],
    },
    {
      key: 'rio',
      name: 'Río',
      levels: [{ mobs: ['nutria'], ...spot('rod', { trucha: 1 }) }, spot(null, { menta: 1 })],
    },
  ],
};

async function player(items = {}, world = {}) {
  const guild = await game.guild(WORLD);
  await guild.define(world);
  return guild.player('ana', { coins: 100, items });
}

async function durabilities(ana, item) {
  const { rows } = await ana.get(inventory.bag, { player: ana.id });
  return rows.find((row) => row.item === item).copies.map(({ durability }) => durability);
}

describe('recolectar', () => {
  it('rolls the drops, wears the tool by 1, and waits out the cooldown', async () => {
    const ana = await player({ pico: 1 });
    const first = await ana.say('recolectar salina');
    expect(textOf(first)).toMatch(/Salina, nivel 1[^]*Sal x6[^]*Pico Romo .* 2\/3[^]*en 1 min/);
    await game.advance(59);
    expect(await ana.press(first, 'Otra vez')).toMatchObject({ code: 'cooldown', data: { seconds: 1 } });
    await game.advance(1);
    await ana.say('mina');
    expect([await ana.bag(), await durabilities(ana, 'pico')]).toEqual([{ pico: 1, sal: 12 }, [1]]);
    const events = await ana.guild.events('resource_gathered');
    expect(events.map(({ data }) => data)).toMatchObject(
      Array(2).fill({ area: 'salina', level: 1, tool: 'item:pico', goods: [{ asset: 'item:sal', quantity: 6 }] }),
    );
    expect(textOf(await ana.say('historial sal'))).toContain('recolección');
  });

  it('chooses the place by the verb, the hardest level within reach and the best tool', async () => {
    const ana = await player({ pico: 1, pico_fino: 1, vara: 1 });
    expect((await ana.say('minar')).data).toMatchObject({ area: { key: 'salina' }, level: 2 });
    expect((await ana.say('minar')).code).toBe('cooldown');
    expect((await ana.say('minar salina 1')).data.tool).toMatchObject({ item: 'item:pico_fino', durability: 1 });
    expect((await ana.say('fish')).data).toMatchObject({ area: { key: 'rio' }, tool: { durability: null } });
    await game.advance(120);
    expect((await ana.say('recolectar')).data.area.key).toBe('rio');
    expect(textOf(await ana.say('talar'))).toContain('nada que recolectar con hacha');
    expect(await durabilities(ana, 'pico')).toEqual([3]);
  });

  it('says where a tool comes from, and starts no cooldown without one', async () => {
    const ana = await player();
    const refused = await ana.say('minar');
    expect(refused.code).toBe('no_tool');
    expect(textOf(refused)).toMatch(/Pico Romo: 🛒 En la tienda: 40 monedas\nPico Fino: 🔨 Con !craftear pico_fino/);
    expect(textOf(await ana.say('pescar'))).toContain('Vara: ⚔️ Nutria, en Río');
    await ana.press(refused, 'Comprar Pico Romo');
    expect(textOf(await ana.say('minar salina 2'))).toMatch(/pico de tier 2 o más[^]*Pico Romo es de un tier más bajo/);
    expect((await ana.say('minar')).status).toBe('done');
    await ana.grant({ items: { vara: 1 } });
    await ana.say('equipar vara');
    expect(textOf(await ana.say('pescar'))).toContain('!desequipar vara');
  });

  it('keeps a broken tool, which a repair brings back', async () => {
    const ana = await player(
      { pico: 1 },
      { areas: [{ ...WORLD.areas[0], levels: [spot('pico', { sal: 1 }, { cooldown: 0 })] }] },
    );
    for (const left of [2, 1, 0]) expect((await ana.say('minar')).data.tool.durability).toBe(left);
    const refused = await ana.say('recolectar');
    expect(refused).toMatchObject({ code: 'no_tool', data: { broken: 'item:pico' } });
    await ana.press(refused, 'Reparar Pico Romo');
    expect([(await ana.wallet()).coins, await durabilities(ana, 'pico')]).toEqual([70, [3]]);
  });

  it('keeps to the gates of a level, and out of fights', async () => {
    const cave = {
      key: 'gruta',
      name: 'Gruta',
      levels: [
        { ...spot(null, { sal: 1 }), requirements: { items: { jade: 1 } } },
        { ...spot(null, { sal: 1 }), requirements: { minPlayerLevel: 9 } },
      ],
    };
    const ana = await player({}, { areas: [cave] });
    const codes = [];
    for (const text of ['rio 2', 'rio 7', 'gruta', 'gruta 2', 'luna'])
      codes.push((await ana.say(`recolectar ${text}`)).code);
    expect(codes).toEqual(['level_locked', 'unknown_level', 'not_enough', 'level_too_low', 'unknown_area']);
    await ana.grant({ items: { jade: 1 } });
    expect((await ana.say('recolectar gruta')).data).toMatchObject({ level: 1, tool: null });
    await ana.say('explorar rio');
    expect((await ana.say('recolectar gruta')).code).toBe('in_fight');
  });

  it('lets one of a crowd through', async () => {
    const ana = await player({ pico: 2, pico_fino: 1 });
    const replies = await Promise.all(Array.from({ length: 8 }, () => ana.call(combat.gather, { tool: 'pico' })));
    expect(replies.map(({ status, code = status }) => code).sort()).toEqual([...Array(7).fill('cooldown'), 'done']);
    expect(await ana.bag()).toEqual({ pico: 2, pico_fino: 1, jade: 1 });
  });

  it('gives nothing and starts no cooldown if the tool is given away first', async () => {
    const ana = await player({ pico: 1 });
    const bea = await ana.guild.player('bea');
    const request = game.bus.request.bind(game.bus);
    const spy = jest.spyOn(game.bus, 'request').mockImplementation(async (...asked) => {
      const answer = await request(...asked);
      if (JSON.stringify(asked).includes('heldTools')) {
        spy.mockRestore();
        await ana.get(inventory.give, { to: bea.id, item: 'pico' });
      }
      return answer;
    });
    expect((await ana.say('minar')).code).toBe('not_enough');
    expect([await ana.bag(), await durabilities(bea, 'pico')]).toEqual([{}, [3]]);
    await ana.grant({ items: { pico: 1 } });
    expect((await ana.say('minar')).status).toBe('done');
    expect(await ana.guild.events('resource_gathered')).toHaveLength(1);
  });

  it('shows in areas and items, and is where exploring a peaceful area points', async () => {
    const ana = await player({ pico: 1 });
    const area = await ana.say('areas salina');
    expect(textOf(area)).toMatch(/🧺 Nivel 2: 🧺 Se recolecta con pico de tier 2 o más, cada 2 min:\nJade 100/);
    expect((await ana.press(area, 'Nivel 1')).data.goods).toEqual([{ asset: 'item:sal', quantity: 6 }]);
    const explorable = choicesOf((await ana.say('areas')).view).filter(({ action }) => action.startsWith('explore'));
    expect(explorable.map(({ label }) => label)).toEqual(['Río']);
    expect(textOf(await ana.say('explorar salina'))).toContain('ahí se recolecta, con !recolectar salina');
    expect(textOf(await ana.say('item jade'))).toContain('Recolectando en Salina, nivel 2 (pico de tier 2 o más)');
    expect(textOf(await ana.say('item vara'))).toContain('Herramienta: caña, tier 1');
  });
});

describe('a tool that was stored before tools meant anything', () => {
  it('does nothing until it is saved again, nor after a return to that revision', async () => {
    const recent = await game.guild({ items: WORLD.items });
    const store = tablesIn<StoreTables>(game.gateway.database, 'inventory');
    const events = await store
      .selectFrom('events')
      .selectAll()
      .where('stream', '=', `${recent.id}/items/all`)
      .execute();
    const views = await store.selectFrom('views').selectAll().where('guild', '=', recent.id).execute();
    const id = `${recent.id}-released`;
    const asReleased = (row, more) => ({ ...row, ...more, data: JSON.stringify({ ...row.data, upToDate: undefined }) });
    await store
      .insertInto('events')
      .values(events.map((row) => asReleased(row, { stream: `${id}/items/all`, schema: 1 })))
      .execute();
    await store
      .insertInto('views')
      .values(views.map((row) => asReleased(row, { guild: id })))
      .execute();

    const guild = await game.guild({ areas: WORLD.areas }, id);
    const [ana, admin] = [await guild.player('ana', { items: { pico: 1 } }), await guild.admin()];
    const mining = async () => (await game.advance(60), (await ana.say('minar')).code);
    const { definition } = await admin.get(inventory.items.get, { name: 'pico' });
    expect(definition).toMatchObject({ inert: ['tool'], metadata: { tool: { type: 'pickaxe', tier: 1 } } });
    expect(await mining()).toBe('no_tool');
    expect(await exportWorld(game.gateway, id)).toMatchObject({
      data: { items: expect.arrayContaining([{ ...definition, inert: undefined }]) },
    });
    await guild.define({ items: WORLD.items });
    expect(await mining()).toBeUndefined();
    await admin.get(inventory.items.revert, { name: 'pico', revision: 1 });
    expect(await mining()).toBe('no_tool');
    await admin.get(inventory.items.revert, { name: 'pico', revision: 2 });
    expect(await mining()).toBeUndefined();
  });
});

describe('esperas', () => {
  it("has a boss's cooldown", async () => {
    const den = { key: 'cubil', name: 'Cubil', levels: [{ bossKey: 'nutria', bossCooldown: 7200 }] };
    const ana = await player({}, { areas: [den] });
    for (const text of ['jefe cubil', 'auto']) await ana.say(text);
    expect(textOf(await ana.say('esperas'))).toContain('Jefe de Cubil, nivel 1: 2 h');
  });

  it('lists every wait, the soonest first, and each ends when it says', async () => {
    const ana = await player({ pico: 1, te: 1, sal: 2 });
    const idle = await ana.say('esperas');
    expect(textOf(idle)).toContain('Recompensa diaria: ¡ya!\nPara todo lo demás no tienes que esperar.');
    await ana.press(idle, 'Cobrar');
    for (const text of ['minar', 'usar te', 'craftear pico fino', 'explorar rio', 'auto']) await ana.say(text);
    const left = async () =>
      Object.fromEntries((await ana.say('esperas')).data.rows.map(({ kind, seconds }) => [kind, seconds]));
    const { hp, daily, ...fixed } = await left();
    expect(Object.entries(fixed)).toEqual(Object.entries({ explore: 30, gather: 60, item: 400, job: 500 }));
    expect(daily).toBe((await ana.say('diario')).data.seconds);
    await game.advance(hp - 1);
    expect((await left()).hp).toBe(1);
    await game.advance(1);
    const profile = await ana.get(combat.profile, { player: ana.id });
    expect([(await left()).hp, profile.hp]).toEqual([undefined, profile.maxHp]);
  });

  it('answers with a service down, and says what it lacks', async () => {
    const ana = await player({ pico: 1 });
    await ana.say('minar');
    game.bus.down.add('crafting');
    const reply = await ana.say('esperas').finally(() => game.bus.down.delete('crafting'));
    expect(textOf(reply)).toMatch(/Recolectar en Salina, nivel 1: 1 min\n.*no sé nada sobre el taller/);
  });
});
