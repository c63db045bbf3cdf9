import { combat, inventory } from '@fragua/contracts';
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
