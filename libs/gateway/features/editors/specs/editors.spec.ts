import { CONTENT_KINDS, economy, inventory } from '@fragua/contracts';
import { choicesOf, textOf, useGame } from '@fragua/testing/game';
import { sql } from 'kysely';
import { z } from 'zod';
import { fittingSections } from '../src/fitting';
import { EDITED_KINDS, editorOf } from '../src/kinds';
import { editorsTexts } from '../src/texts';

const game = useGame();

const items = [
  { key: 'cobre', name: 'Cobre Viejo', type: 'material' },
  { key: 'cera', name: 'Cera de Abeja', type: 'material', value: { coins: 8 } },
  { key: 'carbon', name: 'Carbón', type: 'material' },
  { key: 'gema', name: 'Gema Falsa', type: 'material' },
  { key: '7', name: 'Siete', type: 'material' },
  { key: 'hoz', name: 'Hoz', type: 'equipment', metadata: { slot: 'weapon' } },
  { key: 'guadana', name: 'Guadaña', type: 'equipment', metadata: { slot: 'weapon' } },
];
const mobs = [
  { key: 'topo', name: 'Topo Ciego', tier: 1, base: { hp: 1, attack: 0, speed: 0 } },
  { key: 'avispa', name: 'Avispa', tier: 1, base: { hp: 1, attack: 0, speed: 0 } },
];

/** An admin at an editor, who always acts on the latest reply. */
class Desk {
  constructor(admin, reply) {
    this.admin = admin;
    this.reply = reply;
  }

  async press(label, more) {
    return (this.reply = await this.admin.press(this.reply, label, more));
  }

  form(label) {
    return this.admin.press(this.reply, label);
  }

  async attempt(label, values, more) {
    return (this.reply = await this.admin.submit(await this.form(label), values, more));
  }

  async fill(label, values, more) {
    const reply = await this.attempt(label, values, more);
    expect([reply.code, reply.data.errors]).toEqual([undefined, undefined]);
    return reply;
  }

  async save() {
    const { code, data } = await this.press('Guardar');
    expect(code).toBeUndefined();
    return (await this.admin.get(CONTENT_KINDS[`${data.kind}s`].get, { name: data.key })).definition;
  }
}

const newAdmin = async (world = {}) => (await game.guild({ items, mobs, ...world })).admin();
const open = async (text, admin) => {
  const who = admin ?? (await newAdmin());
  return new Desk(who, await who.say(text));
};
const valuesOf = ({ view }) => Object.fromEntries(view.form.inputs.map(({ name, value = '' }) => [name, value]));
const json = (value) => JSON.stringify(value, null, 2);
const upload = (text) => ({
  attachment: { name: 'a.json', size: text.length, read: async () => new TextEncoder().encode(text) },
});

describe('from opening an editor to a player using the result', () => {
  it('makes an item that is crafted, smelted, opened and sold, with no JSON', async () => {
    const desk = await open('!item-crear Vela Mágica');
    expect(textOf(desk.reply)).toContain('Falta: Tipo.');
    await desk.press('Material');
    await desk.press('Épico');
    await desk.fill('Base', { description: '{user} sostiene {item.name}.', maxStack: '1k' });
    await desk.fill('Valor', { value: '1,5k monedas, 2 gemas' });
    await desk.fill('Icono', { icon: '🕯️' });
    await desk.fill('Receta', { recipe: 'cera de abeja 2, 1 cobre', crafting_time: '1 min 30 s' });
    await desk.fill('Fundición', { smelts_into: 'Cera de Abeja', fuel_cost: '1' });
    const { view } = await desk.fill('Botín', { loot: '7 monedas, cobre viejo 2-2 100%' });
    expect(view).toMatchObject({ title: 'Objeto: 🕯️ Vela Mágica', color: '#9b59b6' });
    expect(textOf({ view })).toContain('admin sostiene Vela Mágica.');
    expect(textOf({ view })).toContain('Materiales: Cera de Abeja x2, Cobre Viejo x1');
    const ana = await desk.admin.guild.player('ana', { items: { cera: 6, cobre: 3, carbon: 1 } });
    expect((await ana.say('!craftear vela magica')).code).toBe('unknown_item');

    expect(await desk.save()).toMatchObject({ key: 'vela_magica', rarity: 'epic', maxStack: 1000 });
    await ana.say('!craftear vela magica 3');
    await game.advance(270);
    for (const verb of ['fundir', 'abrir', 'vender']) await ana.say(`!${verb} vela magica`);
    expect(await ana.bag()).toEqual({ cera: 1, cobre: 2 });
    expect(await ana.wallet()).toEqual({ coins: 757, gems: 1 });
  });

  it('makes gear that is worn and a potion that is drunk', async () => {
    const gear = await open('!item-crear pica');
    await gear.fill('Base', { name: 'Pica' });
    await gear.press('Equipo');
    await gear.fill('Atributos', { slot: 'Arma', attack: '7', durability: '30' });
    await gear.save();
    const potion = await open('!item-crear Jarabe Fuerte', gear.admin);
    await potion.press('Equipo');
    await potion.press('Consumible');
    await potion.fill('Efecto', { effect: 'buff_attack', amount: '3', duration: '5 min' });
    expect(await potion.save()).toMatchObject({ stackable: true, metadata: { duration: 300 } });
    const ana = await gear.admin.guild.player('ana', { items: { pica: 1, jarabe_fuerte: 1 } });
    await ana.say('!equipar pica');
    await ana.say('!usar jarabe fuerte');
    expect((await ana.say('!perfil')).data.attack).toBe(20);
  });

  it('makes an offer that is bought on its terms', async () => {
    const desk = await open('!offer-crear');
    expect((await desk.press('Guardar')).code).toBe('invalid_entry');
    expect(textOf(desk.reply)).toContain('Falta: Objeto (Base) y Precio.');
    await desk.fill('Base', { itemKey: 'cera de abeja' });
    await desk.fill('Precio', { price: '50, cobre 2' });
    await desk.fill('Ventana', { startAt: '2020-01-01 hasta 2040-01-01' });
    await desk.fill('Límites', { perUserLimit: '1', stock: '1.000' });
    await desk.fill('Metadata', { discount: '10%', bundle: 'Carbón, hoz', featured: 'sí' });
    expect(await desk.save()).toMatchObject({ id: 'cera', startAt: '2020-01-01', endAt: '2040-01-01', stock: 1000 });
    const ana = await desk.admin.guild.player('ana', { coins: 100, items: { cobre: 4 } });
    await ana.say('!comprar cera');
    expect((await ana.say('!comprar cera')).code).toBe('limit_reached');
    expect([await ana.bag(), (await ana.wallet()).coins]).toEqual([{ cera: 1, carbon: 1, hoz: 1, cobre: 2 }, 55]);
  });

  it('gives a second offer of an item its own id, once for a double click', async () => {
    const admin = await newAdmin({ offers: [{ itemKey: 'cera', price: { coins: 1 } }] });
    const desk = await open('!offer-crear cera', admin);
    await desk.fill('Precio', { price: '2 gemas' });
    await Promise.all([desk.form('Guardar'), desk.form('Guardar')]);
    expect((await admin.get(CONTENT_KINDS.offers.list, {})).rows.map(({ key }) => key)).toEqual(['cera', 'cera_2']);
    const which = await admin.say('!offer-editar cera de abeja');
    expect((await admin.press(which, 'cera_2')).data.entry.price).toEqual({ gems: 2 });
  });

  it('makes a mob and an area in which it is fought', async () => {
    const mob = await open('!mob-editar topa');
    expect(textOf(mob.reply)).toContain('vas a crearlo. Si buscabas topo');
    await mob.fill('Base', { name: 'Topa Reina', image: '🐀' });
    await mob.fill('Stats', { hp: '1', attack: '0,5', exp: '9' });
    await mob.fill('Drops', { drops: '4 monedas\ncera de abeja 3' });
    await mob.fill('Comportamiento', { aggressive: 'no', abilities: 'bite, howl' });
    await mob.save();
    const area = await open('!area-crear Huerto Alto', mob.admin);
    await area.fill('Configuración', { biome: 'huerta' });
    await area.fill('Añadir nivel', { mobs: 'topa reina 100%, avispa 0', coins: '1' });
    await area.save();
    const ana = await mob.admin.guild.player('ana');
    await ana.say('!explorar huerto alto');
    await ana.say('!atacar');
    expect([await ana.bag(), (await ana.wallet()).coins]).toEqual([{ cera: 3 }, 5]);

    const level = await open('!area-nivel huerto alto 1', mob.admin);
    await level.fill('Nivel 1', { minPlayerLevel: '5' });
    await level.save();
    await game.advance(60);
    expect((await ana.say('!explorar huerto alto')).code).toBe('level_too_low');
  });

  it('makes a mutation that is tried', async () => {
    const desk = await open('!mutacion-crear hoz guadaña');
    await desk.fill('Requisitos', { cost: '30 monedas, cobre 1' });
    await desk.save();
    const again = await open('!mutacion-editar hoz', desk.admin);
    await again.fill('Base', { success_rate: '0%', keep_on_fail: 'sí' });
    await again.save();
    const ana = await desk.admin.guild.player('ana', { coins: 30, items: { hoz: 1, cobre: 1 } });
    expect((await ana.press(await ana.say('!mutar hoz'), 'Confirmar')).data.outcome).toBe('kept');
    expect([await ana.bag(), (await ana.wallet()).coins]).toEqual([{ hoz: 1 }, 0]);
    expect((await desk.admin.say('!mutation-create hoz guadana')).code).toBe('already_exists');
    expect((await desk.admin.say('!mutation-edit hoz cobre')).code).toBe('not_mutable');
  });
});

describe('the newer kinds', () => {
  it.each([
    [
      'Misión',
      { name: 'Caza Menor', questType: 'semanal', goals: 'derrotar topo ciego 2', rewardGoods: 'cera 1', xp: '5' },
      {
        key: 'caza_menor',
        type: 'weekly',
        goals: [{ target: 'topo', count: 2 }],
        rewards: { xp: 5, items: { cera: 1 } },
      },
    ],
    [
      'Logro',
      { name: 'Topera', goals: 'nivel 3', points: '7' },
      { key: 'topera', points: 7, goals: [{ do: 'level' }] },
    ],
    [
      'Incursión',
      { name: 'Plaga', mob: 'Avispa', raidHp: '2k', schedule: 'sábado 20:00', poolGoods: '500' },
      { mob: 'avispa', hp: 2000, schedule: [{ day: 'saturday', time: '20:00' }], pool: { coins: 500 } },
    ],
    [
      'Evento',
      { name: 'Feria', xpBoost: '1,5', weekdays: 'domingo', startAt: '2999-01-01 hasta 2999-02-01' },
      { xp: 1.5, weekdays: ['sunday'], endAt: '2999-02-01' },
    ],
    ['Sueldo', { name: 'Paga', incomeCoins: '20', interval: '2 h' }, { key: 'paga', coins: 20, interval: 7200 }],
    ['Rango', { name: 'Leyenda', rankLevel: '30', rewardRole: '42' }, { key: 'leyenda', level: 30, role_id: '42' }],
    ['Oferta', { itemKey: 'hoz', price: '9', stock: '3' }, { id: 'hoz', price: { coins: 9 }, stock: 3 }],
    ['Mutación', { from_item: 'hoz', to_item: 'cera' }, { from_item: 'hoz', to_item: 'cera' }],
  ])('make a %s in one form, from the menu of what was just saved', async (option, values, expected) => {
    const desk = await open('!item-editar cera');
    await desk.save();
    await desk.fill(option, values);
    expect(await desk.save()).toMatchObject(expected);
  });
});

describe("an item's sections", () => {
  const buttonsOf = ({ view }) => view.controls.flat().flatMap(({ kind, label }) => (kind === 'button' ? label : []));
  const PARTICULAR = [
    'Efecto',
    'Atributos',
    'Habilidades',
    'Herramienta',
    'Fundición',
    'Botín',
    'Editor de cartas (web)',
  ];

  it.each([
    ['Consumible', ['Efecto', 'Botín']],
    ['Material', ['Herramienta', 'Fundición', 'Botín']],
    ['Equipo', ['Atributos', 'Habilidades', 'Herramienta', 'Fundición']],
    ['Divisa', []],
    ['Carta', ['Editor de cartas (web)']],
  ])('are those that fit a %s', async (type, expected) => {
    const desk = await open('!item-crear Cosa');
    const buttons = buttonsOf(await desk.press(type));
    expect(PARTICULAR.filter((label) => buttons.includes(label))).toEqual(expected);
    expect('maxStack' in valuesOf(await desk.form('Base'))).toBe(type !== 'Equipo');
    expect('cardDeck' in valuesOf(await desk.form('Icono'))).toBe(type === 'Carta');
  });

  it('include one that holds a value until it is emptied, in a menu if they are too many', async () => {
    const metadata = { slot: 'weapon', effect: 'heal', loot: { cera: 1 } };
    const desk = await open(
      '!item-editar rara',
      await newAdmin({ items: [{ key: 'rara', name: 'Rara', type: 'equipment', metadata }] }),
    );
    expect(desk.reply.view.controls.map((row) => row.length)).toEqual([1, 2, 1, 1, 4]);
    await desk.fill('Efecto', { effect: '' });
    await desk.fill('Botín', { loot: '' });
    expect(buttonsOf(desk.reply)).toEqual(expect.arrayContaining(['Base', 'Atributos', 'Duplicar']));
    expect(choicesOf(desk.reply.view).map(({ label }) => label)).not.toContain('Efecto');
  });
});

describe("an item's shop price", () => {
  const offersOf = async (admin) => (await admin.get(economy.offers.list, {})).rows.map(({ definition }) => definition);
  const onSale = (more = {}) =>
    newAdmin({ offers: [{ id: 'vela', itemKey: 'cera', price: { coins: 20 }, stock: 4, ...more }] });

  it('makes one offer for a double click, and nothing before Save', async () => {
    const desk = await open('!item-editar cobre');
    await desk.fill('Valor', { shopPrice: '12 monedas, cera de abeja 1' });
    expect((await desk.admin.say('!item-editar cobre')).data.shopPrice).toEqual({ coins: 12, items: { cera: 1 } });
    expect(await offersOf(desk.admin)).toEqual([]);
    await Promise.all([desk.form('Guardar'), desk.form('Guardar')]);
    expect(await offersOf(desk.admin)).toMatchObject([{ id: 'cobre', price: { coins: 12, items: { cera: 1 } } }]);
  });

  it('changes only the price of an offer, warns of a money loop, and retires the offer when emptied', async () => {
    const desk = await open('!item-editar cera', await onSale());
    expect(valuesOf(await desk.form('Valor')).shopPrice).toBe('20 monedas');
    await desk.fill('Valor', { shopPrice: 'gratis' });
    await desk.save();
    expect(await offersOf(desk.admin)).toMatchObject([{ id: 'vela', price: { coins: 0 }, stock: 4 }]);
    await desk.admin.guild.define({ offers: [{ id: 'vela', itemKey: 'cera', price: { coins: 20 } }] });
    await desk.press('Editar');
    await desk.fill('Valor', { shopPrice: '1' });
    await desk.save();
    expect(desk.reply.data.warnings.map(({ code }) => code)).toEqual(['money_loop']);
    await desk.press('Editar');
    await desk.fill('Valor', { shopPrice: '' });
    await desk.save();
    expect(await offersOf(desk.admin)).toEqual([]);
  });

  it('leaves a bundle alone', async () => {
    const desk = await open('!item-editar cera', await onSale({ id: 'cera', metadata: { bundle: ['hoz'] } }));
    await desk.fill('Valor', { shopPrice: '9' });
    await desk.save();
    expect((await offersOf(desk.admin)).map(({ id, price }) => [id, price.coins])).toEqual([
      ['cera', 20],
      ['cera_2', 9],
    ]);
  });

  it("is refused at its own input, and never silently replaces another admin's", async () => {
    const desk = await open('!item-editar cera', await onSale());
    expect((await desk.attempt('Valor', { shopPrice: '{"coins": -1}' })).data.errors).toMatchObject([
      { input: 'shopPrice' },
    ]);
    await desk.fill('Corregir', { shopPrice: '30' });
    await desk.admin.guild.define({ offers: [{ id: 'vela', itemKey: 'cera', price: { coins: 77 } }] });
    expect((await desk.press('Guardar')).code).toBe('stale');
    expect(textOf(desk.reply)).toMatch(/pasó a ser .*77/);
    expect(await offersOf(desk.admin)).toMatchObject([{ price: { coins: 77 } }]);
    await desk.save();
    expect(await offersOf(desk.admin)).toMatchObject([{ price: { coins: 30 } }]);
  });

  it('says so when the item is saved and its offer is refused, and then saves only the offer', async () => {
    const desk = await open('!item-editar cera');
    await desk.fill('Valor', { value: '3', shopPrice: '30' });
    // Another admin takes the offer's id between the look at the shop and the save.
    const request = game.bus.request.bind(game.bus);
    const racing = jest.spyOn(game.bus, 'request').mockImplementation(async (service, sent, timeout) => {
      if (sent.name === economy.offers.define.name) {
        racing.mockRestore();
        await desk.admin.guild.define({ offers: [{ id: 'cera', itemKey: 'hoz', price: { coins: 1 } }] });
      }
      return request(service, sent, timeout);
    });
    expect((await desk.press('Guardar')).code).toBe('revision_conflict');
    expect(textOf(desk.reply)).toContain('El objeto está guardado, pero su precio en la tienda no');
    const saved = await desk.admin.get(inventory.items.get, { name: 'cera' });
    expect([saved.revision, saved.definition.value.coins]).toEqual([2, 3]);
    await desk.save();
    expect(await desk.admin.get(inventory.items.get, { name: 'cera' })).toEqual(saved);
    expect((await offersOf(desk.admin)).map(({ id, itemKey, price }) => [id, itemKey, price.coins])).toEqual([
      ['cera', 'hoz', 1],
      ['cera_2', 'cera', 30],
    ]);
  });

  it('waits with its item while the shop is down', async () => {
    const desk = await open('!item-editar cera');
    await desk.fill('Valor', { value: '3', shopPrice: '30' });
    game.bus.down.add('economy');
    expect((await desk.form('Guardar')).status).toBe('refused');
    await game.heal();
    expect((await desk.admin.get(inventory.items.get, { name: 'cera' })).definition.value.coins).toBe(8);
    await desk.save();
    expect(await offersOf(desk.admin)).toMatchObject([{ price: { coins: 30 } }]);
  });
});

describe('a new entry with no key', () => {
  it('takes one from its name until one is typed, and never one that is taken', async () => {
    const desk = await open('!item-editar cera');
    const saved = await desk.press('Guardar');
    expect(textOf(await desk.attempt('Objeto: Material', { name: 'Cobre', value: '4' }))).toContain(
      'ya existe «cobre»',
    );
    expect((await desk.fill('Corregir', { name: 'Estaño' })).data.entry).toMatchObject({
      key: 'estano',
      value: { coins: 4 },
    });
    expect((await desk.admin.press(saved, 'Objeto: Material')).data.entry.name).toBe('Estaño');
    expect((await desk.fill('Base', { name: 'Plomo' })).data.entry.key).toBe('plomo');
    await desk.fill('Base', { key: 'pb' });
    await desk.fill('Lo esencial', { name: 'Plomo Puro' });
    expect(await desk.save()).toMatchObject({ key: 'pb', name: 'Plomo Puro' });
  });

  it('is made by Duplicate, with all that the original has, which stays as it was', async () => {
    const admin = await newAdmin({ offers: [{ itemKey: 'cera', price: { coins: 20 } }] });
    const before = await admin.get(inventory.items.get, { name: 'cera' });
    for (const key of ['cera_de_abeja_copia', 'cera_de_abeja_copia_2']) {
      const desk = await open('!item-editar cera', admin);
      await desk.fill('Duplicar', {});
      expect(await desk.save()).toMatchObject({ key, value: { coins: 8 } });
      expect((await admin.get(economy.offers.get, { name: key })).definition.price.coins).toBe(20);
    }
    expect(await admin.get(inventory.items.get, { name: 'cera' })).toEqual(before);
    const offer = await open('!offer-editar cera', admin);
    await offer.save();
    await offer.fill('Duplicar', { price: '2 gemas' });
    expect(await offer.save()).toMatchObject({ id: 'cera_2', itemKey: 'cera', price: { coins: 0, gems: 2 } });
  });
});

describe('skills', () => {
  it('are built for gear from menus, and a faulty one is refused in the form', async () => {
    const desk = await open('!item-editar hoz');
    await desk.press('Habilidades');
    expect((await desk.attempt('Nueva habilidad', { name: 'Siega', skillEffect: 'Curación' })).code).toBe(
      'invalid_entry',
    );
    expect(textOf(desk.reply)).toContain('Fuerza: este efecto necesita una cantidad');
    expect((await desk.attempt('Corregir', { strength: '5', skillMana: '-3' })).code).toBe('invalid_entry');
    expect(textOf(desk.reply)).not.toContain('se conserva');
    expect((await desk.attempt('Corregir', { strength: 'mucha' })).data.errors).toMatchObject([{ input: 'strength' }]);
    await desk.fill('Corregir', { skillEffect: 'Golpe', strength: '2,5', skillMana: '4' });
    const weakens = {
      skillEffect: 'Cambia la defensa',
      strength: '-1 + -20%',
      effectRounds: '2',
      effectTarget: 'El rival',
    };
    await desk.fill('Añadir efecto', weakens);
    expect(valuesOf(await desk.form('Efecto 2'))).toEqual(weakens);
    expect(textOf(desk.reply)).toContain('1. Siega: Golpe · x2.5');
    await desk.fill('Añadir efecto', { skillEffect: 'Healing', strength: '5' });
    await desk.press('Quitar el efecto 3');
    expect((await desk.save()).metadata.abilities).toEqual([
      {
        name: 'Siega',
        mana: 4,
        effects: [
          { type: 'strike', multiplier: 2.5 },
          { type: 'attribute_modifier', attribute: 'defense', value: -1, percent: -20, duration: 2, target: 'foe' },
        ],
      },
    ]);
  });

  it('of a mob are its own or built in, and can be removed', async () => {
    const desk = await open('!mob-editar topo');
    await desk.press('Habilidades');
    await desk.press('aullido');
    await desk.press('mordisco');
    expect((await desk.attempt('Nueva habilidad', { name: 'Polvo', skillEffect: 'Daño directo' })).code).toBe(
      'invalid_entry',
    );
    await desk.fill('Corregir', { strength: '3%', effectRounds: '2', interruptible: 'sí' });
    await desk.press('1. aullido');
    await desk.press('Quitar la habilidad');
    expect((await desk.save()).behavior.abilities).toEqual([
      'bite',
      { name: 'Polvo', interruptible: true, effects: [{ type: 'direct_damage', percent: 3, duration: 2 }] },
    ]);
  });
});

describe('pasted JSON', () => {
  const table = { coins: { min: 2, max: 9 }, items: { cera: { chance: 0.25, min: 1, max: 4 } } };
  const list = [{ itemKey: 'cera', qty: 2, weight: 3 }];
  const level = {
    level: 1,
    mobs: ['topo', 'avispa'],
    weights: [70, 30],
    bossKey: null,
    requirements: { minPlayerLevel: 2 },
  };
  const piece = { type: 'equipment', metadata: { slot: 'armor', defense: 4, recipe: { cobre: 2 }, lore: 'antigua' } };
  const whole = {
    key: 'oruga',
    name: 'Oruga',
    tier: 3,
    base: { hp: 9, attack: 2 },
    tags: ['bicho'],
    scaling: { hpPerLevel: 2 },
  };
  const mutation = {
    from_item: 'hoz',
    to_item: 'guadana',
    requirements: { items: { cera: 1 }, coins: 5, level: 3 },
    success_rate: 0.4,
  };
  const under = (field) => (value) => ({ [field]: value });
  const itself = (value) => value;

  it.each([
    ['item-editar cera', 'Valor', 'value', { coins: 3, gems: 1 }, under('value')],
    ['item-editar cera', 'Metadatos', 'json', { effect: 'heal', amount: 5, duration: 0 }, under('metadata')],
    ['item-editar cera', 'Metadatos', 'json', piece, itself],
    ['item-editar cera', 'JSON', 'json', piece, (value) => ({ ...value, value: { coins: 8 } })],
    ['offer-editar cera', 'Precio', 'price', { coins: 4, gems: 0, items: { cobre: 2 } }, under('price')],
    [
      'offer-editar cera',
      'Metadata',
      'json',
      { featured: true, discount: 5, bundle: ['hoz'], event: 'feria' },
      under('metadata'),
    ],
    [
      'area-editar huerto',
      'Configuración',
      'json',
      { minLevel: 2, maxLevel: 8, danger: 'alto', biome: 'huerta' },
      under('config'),
    ],
    ['area-nivel huerto', 'Nivel 1', 'mobs', level, (value) => ({ levels: [value] })],
    [
      'mob-editar topo',
      'Base',
      'name',
      { key: 'topo', name: 'Topazo', description: 'Cava.', image: '🐀', level: 4 },
      itself,
    ],
    ['mob-editar topo', 'Stats', 'hp', { hp: 20, attack: 3, defense: 1, speed: 4, exp: 6 }, under('base')],
    ['mob-editar topo', 'Drops', 'drops', table, under('drops')],
    ['mob-editar topo', 'Drops', 'drops', { cera: 1, cobre: 2 }, under('drops')],
    ['mob-editar topo', 'Drops', 'drops', list, under('drops')],
    [
      'mob-editar topo',
      'Comportamiento',
      'json',
      { aggressive: true, pack: true, flee_threshold: 0.1, abilities: ['poison'] },
      under('behavior'),
    ],
    [
      'mob-editar topo',
      'JSON',
      'json',
      { name: 'Topo', stats: { hp: 5, attack: 1 } },
      ({ stats }) => ({ base: stats }),
    ],
    ['mob-crear otra', 'JSON', 'json', whole, itself],
    ['mutacion-crear', 'JSON', 'json', mutation, itself],
  ])('%s takes it under %s (%#)', async (command, section, input, value, expected) => {
    const admin = await newAdmin({
      offers: [{ itemKey: 'cera', price: { coins: 1 } }],
      areas: [{ key: 'huerto', name: 'Huerto' }],
    });
    const desk = await open(command, admin);
    await desk.fill(section, { [input]: `\`\`\`json\n${json(value)}\n\`\`\`` });
    expect(await desk.save()).toMatchObject(expected(value));
  });

  it("shows the reader's warnings, and still saves", async () => {
    const desk = await open('!item-editar cera');
    const reply = await desk.fill('JSON', {
      json: json({ descripton: 'x', name: 'Cera {usr}', metadata: { recipe: { cobra: 1 } } }),
    });
    expect(reply.data.warnings.map(({ code }) => code).sort()).toEqual([
      'unknown_field',
      'unknown_reference',
      'unknown_variable',
    ]);
    expect(textOf(reply)).toContain('¿querías decir "cobre"?');
    expect((await desk.save()).metadata.recipe).toEqual({ cobra: 1 });
    expect(textOf(desk.reply)).toContain('cobra');
  });
});

describe('a form', () => {
  it.each([
    ['Base', 'maxStack', 'muchos', 'Máximo por pila: maxStack debe ser'],
    ['Base', 'key', 'otra', 'Clave: ya está guardado como «cera»'],
    ['Base', 'name', 'a\0b', 'Nombre: '],
    ['Receta', 'recipe', 'cobre -2', 'Materiales: «-2» no sirve como cantidad'],
    ['Receta', 'recipe', 'cobre todo', 'Materiales: «todo» no sirve'],
    ['Receta', 'recipe', 'cobre vieja 2', 'Materiales: No encuentro el objeto «cobre vieja»'],
    ['Receta', 'success_rate', '95', 'para un 95% escribe 0.95'],
    ['Botín', 'loot', 'cobre 5-2', 'Lo que da al abrirlo: '],
    ['Botín', 'loot', 'cobre 1, cobre 2', 'aparece dos veces'],
    ['Metadatos', 'json', '{\n"tier": }', 'JSON: '],
    ['Metadatos', 'json', '[1]', 'JSON: aquí va un objeto'],
  ])('names the faulty field of %s (%s: %j) and keeps what was typed', async (section, input, typed, told) => {
    const desk = await open('!item-editar cera');
    const before = desk.reply.data.entry;
    const refused = await desk.attempt(section, { [input]: typed });
    expect([refused.code, refused.view.form]).toEqual(['invalid_entry', undefined]);
    expect(textOf(refused)).toContain(told);
    expect(valuesOf(await desk.form('Corregir'))[input]).toBe(typed);
    expect((await desk.admin.say('!item-editar cera')).data.entry).toEqual(before);
  });

  it('applies the inputs that were right together with the mended one', async () => {
    const desk = await open('!item-editar cera');
    await desk.attempt('Base', { name: 'Cera Pura', maxStack: '0' });
    await desk.fill('Corregir', { maxStack: '5' });
    expect(textOf(desk.reply)).not.toContain('sin aplicar');
    expect(await desk.save()).toMatchObject({ name: 'Cera Pura', maxStack: 5 });
  });

  it('never cuts a value that is too long for it, and takes that as a file', async () => {
    const lore = 'x'.repeat(5000);
    const desk = await open(
      '!item-editar tomo',
      await newAdmin({ items: [{ key: 'tomo', name: 'Tomo', type: 'material', metadata: { lore } }] }),
    );
    expect((await desk.form('Metadatos')).view.form.inputs[0]).toMatchObject({
      value: '',
      hint: expect.stringContaining('No cabe'),
    });
    await desk.fill('Metadatos', { tier: '2' });
    await desk.fill('JSON', {});
    const { content } = (await desk.form('Descargar')).view.file;
    await desk.fill('JSON', {}, upload(content.replace('Tomo', 'Tomo Gordo')));
    expect(await desk.save()).toMatchObject({ name: 'Tomo Gordo', metadata: { lore, tier: 2 } });
  });

  it('does not undo what changed while it was open, nor lose what was typed', async () => {
    const desk = await open('!item-editar cera');
    const [old, other] = [await desk.form('JSON'), await desk.form('Icono')];
    await desk.fill('Base', { name: 'Cera Nueva' });
    expect((await desk.admin.submit(other, { icon: '🐝' })).status).toBe('done');
    const refused = await desk.admin.submit(old, { json: '{"rarity": "rare"}' });
    expect(refused.code).toBe('stale');
    desk.reply = refused;
    await desk.fill('Corregir', {});
    expect(await desk.save()).toMatchObject({ name: 'Cera Nueva', icon: '🐝', rarity: 'rare' });
  });

  const awkward = { cobre: 1500, gema: 2, 7: 3 };
  const drops = {
    coins: { min: 0, max: 1200 },
    gems: { min: 1, max: 1 },
    items: { gema: { chance: 0.07, min: 1, max: 2 }, 7: { chance: 0.00125, min: 0, max: 0 } },
  };
  const pursuit = {
    key: 'x',
    name: 'X',
    goals: [
      { do: 'defeat', target: 'no muerto', count: 1500 },
      { do: 'defeat', target: 'topo', count: 2 },
      { do: 'craft', target: '7', count: 3 },
      { do: 'sell', target: 'gema' },
      { do: 'duel_win' },
      { do: 'level', count: 9 },
    ],
    rewards: { coins: 5, xp: 7, items: awkward, title: 'Topera', role_id: '42' },
  };
  const full = {
    quests: [{ ...pursuit, type: 'event', after: 'y', minLevel: 3, startAt: '2031-01-01', endAt: '2031-02-01' }],
    achievements: [{ ...pursuit, hidden: true, points: 0 }],
    items: [
      {
        key: 'x',
        name: 'X',
        type: 'consumable',
        description: 'a\nb',
        maxStack: 5,
        value: { coins: 1000, gems: 1 },
        icon: '<:x:1>',
        metadata: {
          effect: 'role',
          role_id: '123456789012345678',
          cooldown: 0.5,
          slot: 'armor',
          attack: -2,
          recipe: awkward,
          success_rate: 0.335,
          craftable: false,
          smelts_into: '7',
          loot: drops,
          own: [1],
        },
      },
    ],
    offers: [
      {
        id: 'x',
        itemKey: '7',
        enabled: false,
        price: { coins: 2, items: awkward },
        startAt: '2031-01-01',
        endAt: '2031-02-01T10:00:00Z',
        stock: 0,
        metadata: { bundle: ['gema', '7'], discount: 12.5 },
      },
    ],
    mobs: [
      ...mobs,
      {
        key: 'x',
        name: 'X',
        tier: 0,
        base: { hp: 2.5, attack: 1, exp: 0 },
        tags: ['a, b', 'c'],
        drops,
        behavior: { abilities: ['bite', { name: 'Zas', effects: [{ type: 'strike', multiplier: 2 }] }] },
      },
    ],
    areas: [
      {
        key: 'x',
        name: 'X',
        imageUrl: 'https://example.org/a.png',
        levels: [
          {
            level: 3,
            mobs: ['topo', 'avispa', 'x'],
            weights: [1.125, 0, 2000],
            bossKey: 'x',
            coins: { min: 0, max: 4 },
            requirements: { items: awkward },
            gather: { tool: 'pico', minTier: 2, drops, rolls: 3, cooldown: 0 },
            bossCooldown: 90,
            firstWin: { coins: 5, xp: 7, items: awkward, title: 'Topera', role_id: '42' },
          },
        ],
      },
    ],
    mutations: [
      { from_item: 'x', to_item: '7', requirements: { coins: 1, items: awkward, level: 4 }, keep_on_fail: true },
    ],
    raids: [{ key: 'x', name: 'X', mob: 'x' }],
    incomes: [{ key: 'x', name: 'X', role_id: '42', coins: 5, gems: 1, interval: 5400 }],
    ranks: [{ key: 'x', name: 'X', role_id: '42', level: 7, replacesLower: true }],
    boosts: [{ key: 'x', name: 'X', xp: 1.15, drops: 3, startAt: '2999-01-01', weekdays: ['wednesday', 'saturday'] }],
  };

  it.each(['es', 'en'])('reads back every value as it wrote it, in %s', async (language) => {
    const admin = await newAdmin({ ...full, items: [...items, ...full.items], settings: { language } });
    const { sections: labels, editLevel } = editorsTexts[language].editors;
    for (const [kind, editor] of EDITED_KINDS.map((each) => [each, editorOf(each)])) {
      const desk = await open(`!${kind}-edit x`, admin);
      const { entry } = desk.reply.data;
      const sections = [...fittingSections(editor, entry).map(({ name }) => labels[name]), labels.json];
      for (const label of editor.levelSections
        ? [...sections, `${editLevel} 3`, `${labels.gather} 3`, `${labels.boss} 3`]
        : sections) {
        const { description, ...shown } = valuesOf(await desk.form(label));
        // An extra space makes the editor read each input again.
        const values = Object.entries(shown).map(([name, text]) => [
          name,
          text
            .replace(/(?<=,) |(?<=\n)/, '  ')
            .replace(/(?<=\d)%/, ' %')
            .replace(/^(\S+) (?=\S+$)/, '$1  '),
        ]);
        await desk.fill(label, Object.fromEntries(values));
        expect(desk.reply.data.entry).toEqual(entry);
      }
    }
  });

  it('opens a copy of every kind', async () => {
    const admin = await newAdmin({ ...full, items: [...items, ...full.items] });
    for (const kind of EDITED_KINDS) {
      const desk = await open(`!${kind}-edit x`, admin);
      const { entry } = desk.reply.data;
      const own = { offer: { stock: '1' }, mutation: { to_item: 'cera' } }[kind];
      await desk.fill('Duplicar', own ?? { name: 'Otra' });
      const { id, ...kept } = entry;
      const changed = { offer: { stock: 1 }, mutation: own }[kind] ?? { key: 'otra', name: 'Otra' };
      expect(desk.reply.data.entry).toEqual({ ...kept, ...changed });
      expect((await desk.press('Guardar')).status).toBe('done');
    }
  });

  it.each(EDITED_KINDS.map(editorOf))('reaches every field of the $content.name format without JSON', (editor) => {
    const sections = [...editor.sections.flat(), ...(editor.levelSections?.(1, 0) ?? [])];
    const inputs = sections.flatMap(({ inputs }) => inputs);
    const reached = [
      ...inputs.flatMap(({ path, notation }) => notation.fields?.map((field) => [...path, field]) ?? [path]),
      ...(editor.choices ?? []).map(({ path }) => path),
      ['levels', 0, 'level'],
    ].map((path) => path.join('.'));
    const unreached = ({ properties, items, anyOf, readOnly }, path) => {
      if (readOnly || reached.includes(path.join('.'))) return [];
      if (anyOf?.[1].properties) return unreached(anyOf[1], path);
      if (items) return unreached(items, [...path, 0]);
      return properties
        ? Object.entries(properties).flatMap(([name, part]) => unreached(part, [...path, name]))
        : [path];
    };
    expect(unreached(z.toJSONSchema(editor.content.schema, { io: 'input' }), [])).toEqual([]);
  });

  it.each(['es', 'en'])("stays within Discord's limits in %s", async (language) => {
    const levels = Array.from({ length: 100 }, () => ({ mobs: mobs.map(({ key }) => key) }));
    const admin = await newAdmin({
      ...full,
      items: [...items, ...full.items],
      areas: [{ key: 'x', name: 'X', levels }],
      settings: { language },
    });
    for (const kind of EDITED_KINDS) {
      const reply = await admin.say(kind === 'area' ? '!area-level "x" 55' : `!${kind}-edit x`);
      expect(Math.max(reply.view.controls.length, ...reply.view.controls.map((row) => row.length))).toBeLessThanOrEqual(
        5,
      );
      for (const { action } of choicesOf(reply.view).filter((choice) => choice.action.startsWith('editor-form'))) {
        const { form } = (await admin.chat({ action })).view;
        expect(form.inputs.length).toBeLessThanOrEqual(5);
        expect(form.inputs.filter(({ label, hint = '' }) => label.length > 45 || hint.length > 100)).toEqual([]);
        expect(form.title.length).toBeLessThanOrEqual(45);
      }
    }
  });
});

describe('levels', () => {
  it('take gathering, for a tool made in the editor, and lose it when its form is emptied', async () => {
    const tool = await open('!item-editar hoz');
    await tool.fill('Herramienta', { toolType: 'Hoz', toolTier: '2', durability: '5' });
    expect((await tool.save()).metadata).toMatchObject({ tool: { type: 'Hoz', tier: 2 }, durability: 5 });

    const desk = await open('!area-crear Prado', tool.admin);
    await desk.fill('Añadir nivel', {});
    expect((await desk.attempt('Recolección 1', { tool: 'hoz' })).data.errors).toMatchObject([{ input: 'drops' }]);
    await desk.fill('Corregir', { drops: 'cera de abeja 2, polen', gatherCooldown: '2 min' });
    expect(desk.reply.data.warnings).toMatchObject([{ path: 'levels[0].gather.drops.items.polen' }]);
    await desk.fill('Jefe 1', { bossCooldown: '1 h', firstWin: '50 monedas, cobre 2', firstWinTitle: 'Segadora' });
    expect((await desk.save()).levels).toMatchObject([
      { bossCooldown: 3600, firstWin: { coins: 50, items: { cobre: 2 }, title: 'Segadora' } },
    ]);
    const ana = await desk.admin.guild.player('ana', { items: { hoz: 1 } });
    expect((await ana.say('!recolectar')).data).toMatchObject({ cooldown: 120, goods: [{ quantity: 2 }] });

    const again = await open('!area-editar prado', desk.admin);
    await again.fill('Recolección 1', { tool: '', drops: '', gatherCooldown: '' });
    await again.fill('Jefe 1', { firstWin: '', firstWinTitle: '' });
    const [{ gather, firstWin, bossCooldown }] = (await again.save()).levels;
    expect([gather, firstWin, bossCooldown]).toEqual([undefined, undefined, 3600]);
  });

  it('are paged, added and removed, and a pasted one never takes the place of another', async () => {
    const levels = Array.from({ length: 12 }, () => ({ mobs: ['topo'] }));
    const desk = await open(
      '!area-editar huerto',
      await newAdmin({ areas: [{ key: 'huerto', name: 'Huerto', levels }] }),
    );
    await desk.press('Siguiente');
    await desk.press('Quitar nivel 11');
    expect(
      (await desk.attempt('Añadir nivel', { mobs: '{"level": 1, "mobs": ["avispa"]}' })).data.errors,
    ).toMatchObject([{ code: 'duplicate_level' }]);
    await desk.fill('Corregir', { mobs: 'avispa', bossKey: 'topo ciego' });
    const saved = await desk.save();
    expect(saved.levels.map(({ level }) => level).slice(9)).toEqual([10, 12, 13]);
    expect(saved.levels.at(-1)).toMatchObject({ mobs: ['avispa'], bossKey: 'topo' });
    expect((await desk.admin.say('!area-nivel huerto 0')).code).toBe('invalid_argument');
  });
});

describe('a draft', () => {
  const stored = async (admin, name = 'cera') => (await admin.get(inventory.items.get, { name })).definition;

  it('survives a restart, holds no Discord id, and expires', async () => {
    const admin = await (await game.guild({ items })).admin('998877665544332211');
    const desk = await open('!item-editar cera', admin);
    await desk.fill('Base', { name: 'Cera Tibia' }, { id: '112233445566778899' });
    await game.restart();
    await desk.fill('Icono', { icon: '🐝' });
    const resumed = await admin.say('!item-editar cera');
    expect(resumed.data.entry).toMatchObject({ name: 'Cera Tibia', icon: '🐝' });
    expect(textOf(resumed)).toContain('Sigues con el borrador');
    const rows = async () =>
      (await sql`select * from gateway.drafts where guild = ${admin.guild.id}`.execute(game.database)).rows;
    expect(JSON.stringify(await rows())).not.toMatch(/998877665544332211|112233445566778899/);
    await game.gateway.cleanUps.hourly();
    expect(await rows()).toHaveLength(1);
    await game.advance(7 * 86_400);
    expect((await desk.press('Guardar')).code).toBe('no_draft');
    await game.gateway.cleanUps.hourly();
    expect(await rows()).toEqual([]);
  });

  it('is discarded by cancelling, and its buttons fit no later draft', async () => {
    const desk = await open('!item-editar cera');
    const old = await desk.fill('Base', { name: 'Cera Fría' });
    await desk.press('Cancelar');
    expect((await desk.admin.press(old, 'Guardar')).code).toBe('no_draft');
    expect((await desk.admin.say('!item-editar cera')).data.entry.name).toBe('Cera de Abeja');
    expect((await desk.admin.press(old, 'Guardar')).code).toBe('stale');
    expect((await stored(desk.admin)).name).toBe('Cera de Abeja');
  });

  it('answers a repeated event as it did the first time', async () => {
    const desk = await open('!item-editar cera');
    const form = await desk.form('Base');
    const submit = () => desk.admin.submit(form, { name: 'Cera Doble' }, { id: 'a' });
    desk.reply = await submit();
    expect(await submit()).toEqual(desk.reply);
    expect(await desk.admin.press(desk.reply, 'Guardar', { id: 'b' })).toEqual(
      await desk.admin.press(desk.reply, 'Guardar', { id: 'b' }),
    );
  });

  it('is kept while the service is down, and saved when it is back', async () => {
    const desk = await open('!item-editar cera');
    await desk.fill('Base', { name: 'Cera Lenta' });
    game.bus.down.add('inventory');
    expect((await desk.form('Guardar')).status).not.toBe('done');
    await game.heal();
    expect((await desk.save()).name).toBe('Cera Lenta');
  });

  it('is for its own admin, and only while they are one', async () => {
    const desk = await open('!item-editar cera');
    const form = await desk.form('Base');
    expect((await (await desk.admin.guild.admin('otra')).press(desk.reply, 'Guardar')).code).toBe('not_yours');
    desk.admin.admin = false;
    const replies = [
      await desk.admin.submit(form, { name: 'Mía' }),
      await desk.form('Guardar'),
      await desk.admin.say('!mob-crear a'),
    ];
    expect(replies.map(({ code }) => code)).toEqual(['forbidden', 'forbidden', 'forbidden']);
  });

  it('is not started for what exists or what cannot, and brings back what was retired', async () => {
    const desk = await open('!item-crear Cera');
    expect(desk.reply.code).toBe('already_exists');
    expect((await desk.press('Editar')).data.entry.key).toBe('cera');
    expect((await desk.admin.say('!item-editar nada')).code).toBe('unknown_item');
    expect((await desk.admin.say('!item-crear ???')).code).toBe('invalid_entry');
    await desk.admin.get(inventory.items.retire, { name: 'cobre' });
    await (await open('!item-crear cobre', desk.admin)).save();
    expect((await desk.admin.get(inventory.items.get, { name: 'cobre' })).retired).toBe(false);
  });

  async function twoAdmins(command) {
    const first = await open(command);
    return [first, await open(command, await first.admin.guild.admin('berta'))];
  }

  it('tells two admins of each other, and keeps the work of both', async () => {
    const [first, second] = await twoAdmins('!item-editar cera');
    expect(textOf(second.reply)).toContain('otro borrador de esto abierto, de admin');
    await first.fill('Icono', { icon: '🐝' });
    await second.fill('Valor', { value: '99' });
    await first.save();
    expect((await second.press('Guardar')).code).toBe('revision_conflict');
    expect(textOf(second.reply)).toContain('icon: "🐝"');
    expect((await stored(first.admin)).value.coins).toBe(8);
    await second.press('Combinar');
    expect(await second.save()).toMatchObject({ icon: '🐝', value: { coins: 99 } });
  });

  it.each([
    ['mis valores', 'Dos'],
    ['sus valores', 'Uno'],
  ])('lets the later admin settle a clash with %s', async (choice, name) => {
    const [first, second] = await twoAdmins('!item-crear nuevo');
    await first.fill('JSON', { json: json({ name: 'Uno', type: 'material', icon: '🐝' }) });
    await second.fill('JSON', { json: json({ name: 'Dos', type: 'material', rarity: 'rare' }) });
    await first.save();
    expect(textOf(await second.press('Guardar'))).toContain('name: tuyo "Dos", suyo "Uno"');
    await second.press(choice);
    expect(await second.save()).toMatchObject({ name, icon: '🐝', rarity: 'rare' });
  });

  it('is not saved while a merge has left it faulty, and can be mended', async () => {
    const admin = await newAdmin({ offers: [{ itemKey: 'cera', price: { coins: 1 } }] });
    const desk = await open('!offer-editar cera', admin);
    await desk.fill('Ventana', { endAt: '2031-01-01' });
    await admin.guild.define({ offers: [{ itemKey: 'cera', price: { coins: 1 }, startAt: '2032-01-01' }] });
    await desk.press('Guardar');
    await desk.press('Combinar');
    expect((await desk.press('Guardar')).code).toBe('invalid_entry');
    await desk.fill('Límites', { stock: '4' });
    await desk.fill('Ventana', { endAt: '2033-01-01' });
    expect(await desk.save()).toMatchObject({ startAt: '2032-01-01', endAt: '2033-01-01', stock: 4 });
  });
});

it('takes one capitalised word as a name, and an effect in Spanish or as it is stored', async () => {
  const desk = await open('!item-crear Jarabe');
  await desk.press('Consumible');
  await desk.fill('Efecto', { effect: 'heal_mana', amount: '5' });
  await desk.fill('Efecto', { effect: 'Curar' });
  await desk.save();
  const { definition } = await desk.admin.get(inventory.items.get, { name: 'Jarabe' });
  expect(definition).toMatchObject({ name: 'Jarabe', metadata: { effect: 'heal', amount: 5 } });
});

it.each(['es', 'en'])('takes each choice in either language, typed or pasted, in a guild in %s', async (language) => {
  const admin = await newAdmin({ settings: { language } });
  const { sections } = editorsTexts[language].editors;
  const item = await open('!item-crear Vara', admin);
  await item.fill(sections.effect, { effect: 'defence' });
  await item.fill(sections.gear, { slot: 'ARMA' });
  await item.fill(sections.json, { json: json({ type: 'Objeto clave', rarity: 'épica' }) });
  const mob = await open('!mob-editar topo', admin);
  await mob.fill(sections.behavior, { abilities: 'Mordisco, howl, regeneracion' });
  for (const desk of [item, mob]) await desk.press(language === 'es' ? 'Guardar' : 'Save');
  expect((await admin.get(inventory.items.get, { name: 'Vara' })).definition).toMatchObject({
    type: 'key_item',
    rarity: 'epic',
    metadata: { effect: 'buff_defense', slot: 'weapon' },
  });
  const { definition } = await admin.get(CONTENT_KINDS.mobs.get, { name: 'topo' });
  expect(definition.behavior.abilities).toEqual(['bite', 'howl', 'regenerate']);
});

it('warns when an offer is saved with dates that have passed', async () => {
  const desk = await open('!offer-edit cera', await newAdmin({ offers: [{ itemKey: 'cera', price: { coins: 9 } }] }));
  await desk.fill(editorsTexts.es.editors.sections.window, { endAt: '2001-01-01' });
  await desk.save();
  expect(textOf(desk.reply)).toContain('terminó el 2001-01-01, así que no sale en la tienda');
});
