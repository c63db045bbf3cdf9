import { combat, CONTENT_KINDS, inventory } from '@fragua/contracts';
import { embers, useBot } from '@fragua/testing/game';
import { REALM } from './realm.fixture';

const bot = useBot();
const next = () => bot.discord.next();

/** An admin at an editor's one message. */
class Editor {
  panel;
  constructor(readonly admin) {}

  static async opened(admin, act) {
    const editor = new Editor(admin);
    act(admin);
    editor.panel = await bot.discord.nextMessage();
    return editor;
  }

  async edited() {
    this.panel = await bot.discord.nextEdit(this.panel);
    return this.panel.text;
  }

  form(section) {
    this.admin.click(this.panel, section);
    return bot.discord.nextModal();
  }

  async fill(section, answers) {
    this.admin.submit(await this.form(section), answers);
    return this.edited();
  }

  choose(menu, option) {
    this.admin.select(this.panel, option, menu);
    return this.edited();
  }

  press(button) {
    this.admin.click(this.panel, button);
    return this.edited();
  }

  async save() {
    expect(await this.press('Guardar')).toContain('Ya está en el juego');
  }
}

async function realm(goods = { coins: 100, items: { cobre: 5 } }) {
  const server = await bot.server(REALM);
  const ana = await server.member('Ana', goods);
  return { server, ana, jefa: server.admin(), player: await server.player(ana) };
}

const typed = (admin, text) => Editor.opened(admin, () => admin.say(text));
const nameOf = async (player, name) => (await player.get(inventory.items.get, { name })).name;

it('makes an item that a player crafts and wears', async () => {
  const { ana, jefa, player } = await realm();
  const editor = await typed(jefa, '!item-crear lanza');
  expect(await editor.fill('Base', { Nombre: 'Lanza de Cobre' })).toContain('Lanza de Cobre');
  await editor.choose('Tipo', 'Equipo');
  await editor.choose('Rareza', 'Épico');
  await editor.fill('Valor', { Valor: '50 monedas' });
  await editor.fill('Metadatos', { JSON: '{"slot": "weapon", "attack": 7}' });
  await editor.fill('Receta', { Materiales: 'cobre 2' });
  await editor.fill('Icono', { Icono: '🔱' });
  expect(editor.panel.embeds[0].color).toBe(0x9b59b6);
  await editor.save();

  ana.say('!craftear lanza de cobre');
  expect((await next()).text).toContain('🔱 Lanza de Cobre');
  ana.slash('equipar', { objeto: 'lanza' });
  await next();
  expect((await player.get(combat.profile, { player: player.id })).attack).toBe(17);
});

it('makes an offer that a player buys, up to its limit', async () => {
  const { ana, jefa, player } = await realm();
  const editor = await Editor.opened(jefa, () => jefa.slash('offer-crear'));
  await editor.fill('Base', { Objeto: 'Olla' });
  await editor.fill('Precio', { Precio: '40 monedas, cobre 1' });
  await editor.fill('Ventana', { Fin: '2099-01-01' });
  await editor.fill('Límites', { 'Límite por usuario': '1' });
  await editor.fill('Metadata', { JSON: '{"discount": 50}' });
  await editor.save();

  ana.say('!tienda');
  const shop = await next();
  ana.click(shop, 'Olla');
  expect((await bot.discord.nextEdit(shop)).buttons.find(({ label }) => label === 'Olla')!.disabled).toBe(true);
  expect([await player.bag(), (await player.wallet()).coins]).toEqual([{ cobre: 4, olla: 1 }, 80]);
});

it('makes a mob, an area and its level, where a player wins the drop', async () => {
  const { ana, jefa, player } = await realm({ coins: 1 });
  const mob = await typed(jefa, '!mob-editar sapo');
  await mob.fill('Base', { Nombre: 'Sapo', Imagen: '🐸' });
  await mob.fill('Stats', { Vida: '5', Ataque: '1' });
  await mob.fill('Drops', { Drops: 'mena 3' });
  await mob.fill('Comportamiento', { Agresivo: 'sí' });
  await mob.save();
  const area = await typed(jefa, '!area-crear charca');
  await area.fill('Base', { Nombre: 'La Charca' });
  await area.save();
  const level = await typed(jefa, '!area-nivel charca 1');
  await level.fill('Nivel 1', { mobs: 'sapo' });
  await level.save();
  const again = await typed(jefa, '!area-editar charca');
  await again.fill('Base', { Imagen: 'https://example.com/charca.png' });
  await again.save();

  ana.say('!explorar la charca');
  const fight = await next();
  expect(fight).toMatchObject({
    text: expect.stringContaining('🐸 Sapo'),
    embeds: [{ image: { url: 'https://example.com/charca.png' } }],
  });
  ana.click(fight, 'Atacar');
  await bot.discord.nextEdit(fight);
  expect(await player.bag()).toEqual({ mena: 3 });
});

it('makes a mutation that a player confirms', async () => {
  const { ana, jefa, player } = await realm({ coins: 100, items: { mena: 1 } });
  const editor = await typed(jefa, '!mutacion-crear');
  await editor.fill('Base', { 'Objeto de partida': 'mena', Resultado: 'Olla' });
  await editor.fill('Requisitos', { Coste: '25 monedas' });
  await editor.save();

  ana.say('!mutar mena');
  const quote = await next();
  ana.click(quote, quote.buttons[0].label);
  await bot.discord.nextEdit(quote);
  expect([await player.bag(), (await player.wallet()).coins]).toEqual([{ olla: 1 }, 75]);
});

/** Counts all that an admin does: commands, clicks, choices from a menu, in a message or in a form, and submits. */
function counted(member) {
  const tally = { steps: 0, typed: [] };
  for (const act of ['say', 'slash', 'click', 'select', 'submit']) {
    const perform = member[act].bind(member);
    member[act] = (...args) => {
      const [modal, answers = {}] = act === 'submit' ? args : [{ fields: [] }];
      const chosen = modal.fields.filter(
        ({ options, label, custom_id }) => options && (answers[label] ?? answers[custom_id]),
      );
      tally.steps += 1 + chosen.length;
      tally.typed.push(...Object.values(answers));
      return perform(...args);
    };
  }
  return tally;
}

it('makes ten items, four mobs, two areas and four offers in at most 80 steps, and a player plays them', async () => {
  const server = await bot.server({ settings: { exploreCooldown: 0 } });
  const jefa = server.admin();
  const tally = counted(jefa);

  // An empty server is offered the starter world when the bot joins, and after an admin's first command.
  expect((await next()).text).toContain('mundo inicial');
  const editor = await Editor.opened(jefa, () => jefa.slash('item-crear', { clave: 'Piel' }));
  expect((await next()).text).toContain('mundo inicial');
  await editor.choose('Tipo', 'Material');
  await editor.fill('Lo esencial', { Icono: '🟫', Valor: '4 monedas' });
  await editor.save();
  const make = async (option, essentials, more = {}) => {
    if (option === 'Duplicar') jefa.click(editor.panel, option);
    else jefa.select(editor.panel, option, 'Crear algo más');
    jefa.submit(await bot.discord.nextModal(), essentials);
    await editor.edited();
    for (const [section, answers] of Object.entries(more)) await editor.fill(section, answers);
    await editor.save();
  };
  const price = (text) => ({ 'Precio en la tienda': text });

  await make('Objeto: Material', { Nombre: 'Hierro', Icono: '🔩', Valor: '6 monedas', ...price('15 monedas') });
  await make('Objeto: Material', { Nombre: 'Colmillo', Icono: '🦷', Valor: '20 monedas', Rareza: 'Raro' });
  await make('Objeto: Consumible', { Nombre: 'Poción', Efecto: 'curar', Cantidad: '40', ...price('20 monedas') });
  await make('Duplicar', {
    Nombre: 'Elixir Bravo',
    Efecto: 'ataque',
    Cantidad: '5',
    Duración: '10 min',
    ...price('35 monedas'),
  });
  await make('Objeto: Equipo', { Nombre: 'Daga', Ranura: 'Arma', Ataque: '4', ...price('50 monedas') });
  await make(
    'Duplicar',
    { Nombre: 'Espada de Hierro', Ataque: '12', ...price('') },
    { Receta: { Materiales: 'hierro 3, piel 1' } },
  );
  await make(
    'Objeto: Equipo',
    { Nombre: 'Jubón', Ranura: 'Armadura', Defensa: '3' },
    { Receta: { Materiales: 'piel 2' } },
  );
  await make('Objeto: Equipo', { Nombre: 'Collar', Ranura: 'Accesorio', Ataque: '2', Defensa: '1' });
  await make('Objeto: Objeto clave', { Nombre: 'Farol', Icono: '🏮', Descripción: 'Alumbra la cueva.' });

  await make('Mob', { Nombre: 'Conejo', Vida: '8', Ataque: '1', Drops: '2-4 monedas, piel 3' });
  await make('Mob', { Nombre: 'Lobo', Vida: '60', Ataque: '16', Defensa: '1', Drops: '10 monedas, farol, colmillo' });
  await make('Mob', { Nombre: 'Murciélago', Vida: '15', Ataque: '4', Drops: 'hierro 1-2, colmillo 10%' });
  await make('Mob', { Nombre: 'Trol', Vida: '90', Ataque: '11', Defensa: '3', Drops: '40-60 monedas, collar' });
  await make(
    'Área',
    { Nombre: 'Pradera', Descripción: 'Hierba alta.', mobs: 'conejo', Jefe: 'lobo' },
    { 'Añadir nivel': { mobs: 'conejo 60, lobo 40' } },
  );
  await make(
    'Área',
    { Nombre: 'Cueva', mobs: 'murciélago' },
    { 'Añadir nivel': { mobs: 'murciélago 80, lobo 20', Jefe: 'trol', 'Objetos que hay que llevar': 'farol' } },
  );

  expect(tally.steps).toBe(64);
  expect(tally.steps).toBeLessThanOrEqual(80);
  expect(tally.typed.filter((text) => /[{[]/.test(text))).toEqual([]);
  const ana = await server.member('Ana', { coins: 200 });
  const player = await server.player(ana);
  const totals = ['items', 'mobs', 'areas', 'offers'].map(
    async (kind) => (await player.get(CONTENT_KINDS[kind].list, {})).total,
  );
  expect(await Promise.all(totals)).toEqual([10, 4, 2, 4]);

  const play = async (...lines) => {
    for (const line of lines) {
      ana.say(line);
      await next();
    }
  };
  const profile = () => player.get(combat.profile, { player: player.id });
  const fight = async (command) => {
    ana.say(command);
    let shown = await next();
    while ((await profile()).fight) {
      ana.click(shown, 'Atacar');
      shown = await bot.discord.nextEdit(shown);
    }
  };
  const bare = await profile();
  await play('!comprar daga', '!comprar poción', '!comprar elixir bravo', '!comprar hierro 3', '!equipar daga');
  expect((await player.wallet()).coins).toBe(50);
  await fight('!explorar pradera');
  await play(
    '!craftear espada de hierro',
    '!craftear jubón',
    '!equipar espada de hierro',
    '!equipar jubón',
    '!usar elixir bravo',
  );
  expect(await profile()).toMatchObject({ attack: bare.attack + 17, defense: bare.defense + 3 });
  for (let win = 2; win <= 5; win++) await fight('!explorar pradera');
  await fight('!jefe pradera');
  await play('!usar poción');
  expect(await player.bag()).toEqual({ daga: 1, Piel: 12, farol: 1, colmillo: 1 });
  await fight('!explorar cueva');
  expect((await player.bag()).hierro).toBeGreaterThan(0);
});

it('shows a choice as a menu in its form, which starts at the value and can be emptied', async () => {
  const { jefa, player } = await realm();
  const editor = await typed(jefa, '!item-editar tonico');
  const form = await editor.form('Efecto');
  expect(form.fields[0].options.filter((option) => option.default)).toMatchObject([{ label: 'ataque' }]);
  jefa.submit(form, { Cantidad: '6' });
  expect(await editor.edited()).toContain('ataque');
  await editor.fill('Efecto', { Efecto: '' });
  await editor.save();
  expect((await player.get(inventory.items.get, { name: 'tonico' })).definition.metadata).toMatchObject({
    effect: null,
    amount: 6,
  });
});

it('imports a deck from an attachment, which a player then chooses', async () => {
  const { ana, jefa } = await realm();
  jefa.say('!mazo-importar', { name: 'mazos.json', data: JSON.stringify({ decks: [{ ...embers, name: 'Cenizas' }] }) });
  await next();
  ana.say('!mazo cenizas');
  expect((await next()).embeds[0].title).toContain('Cenizas');
});

it('takes a file in a form, and gives the draft as one', async () => {
  const { jefa, player } = await realm();
  const editor = await typed(jefa, '!item-editar cobre');
  await editor.fill('JSON', { file: { name: 'cobre.yaml', data: 'name: Cobre Fino' } });
  jefa.click(editor.panel, 'Descargar');
  expect(JSON.parse(String((await next()).attachments[0].data))).toMatchObject({ key: 'cobre', name: 'Cobre Fino' });
  await editor.save();
  expect(await nameOf(player, 'cobre')).toBe('Cobre Fino');
});

it('names a bad field and keeps what was typed, also over a restart', async () => {
  const editor = await typed((await realm()).jefa, '!item-editar cobre');
  expect(await editor.fill('Base', { Nombre: 'Cobre Fino', 'Máximo por pila': 'muchos' })).toContain('Máximo por pila');
  await bot.restart();
  const { fields } = await editor.form('Corregir');
  expect(fields.map(({ value }) => value)).toEqual(expect.arrayContaining(['Cobre Fino', 'muchos']));
});

it('tells the second of two admins of their conflict', async () => {
  const { server, jefa, player } = await realm();
  const [one, other] = [
    await typed(jefa, '!item-editar cobre'),
    await typed(server.admin('otra'), '!item-editar cobre'),
  ];
  await one.fill('Base', { Nombre: 'Uno' });
  await other.fill('Base', { Nombre: 'Otro' });
  await one.save();
  expect(await other.press('Guardar')).toContain('Cambiado en las dos versiones');
  expect(await nameOf(player, 'cobre')).toBe('Uno');
});

it('stops an admin who lost the right in mid-edit, at a submit and at a click', async () => {
  const { server, jefa, player } = await realm();
  const editor = await typed(jefa, '!item-editar cobre');
  await editor.fill('Base', { Nombre: 'Robado' });
  const form = await editor.form('Base');
  jefa.removeRole(server.discord.adminRole);
  for (const act of [
    () => jefa.submit(form, { Nombre: 'Más robado' }),
    () => jefa.click(editor.panel, 'Guardar'),
    () => jefa.click(editor.panel, 'Base'),
  ]) {
    act();
    expect((await bot.discord.nextEphemeral()).text).toMatch(/admin/i);
  }
  expect(await nameOf(player, 'cobre')).toBe('Cobre');
  expect(bot.discord.current(editor.panel)).toBe(editor.panel);
});

it('puts a form that was too slow behind a button', async () => {
  const { jefa } = await realm();
  const editor = await typed(jefa, '!item-editar cobre');
  const release = bot.holdDatabase();
  await bot.deferred(jefa.click(editor.panel, 'Base'));
  await release();
  jefa.click(await bot.discord.nextEphemeral(), 'Abrir formulario');
  jefa.submit(await bot.discord.nextModal(), { Nombre: 'Cobre Lento' });
  expect((await next()).text).toContain('Cobre Lento');
});
