import { startDiscord } from '@fragua/testing/discord';
import { create, enter, group, input, openDesk, photograph, pick, save, unfold } from './web-form-steps';
import { barriersOf, describeWithChromium, follow, press, say, sees, Site } from './web-site';
import { webWorld } from './web-world';

describeWithChromium("the page's forms", () => {
  let discord, server, other, eva, miners, veterans;
  beforeAll(async () => {
    discord = await startDiscord({ responseMs: 60_000 });
    [server, other] = [discord.addGuild(), discord.addGuild()];
    [miners, veterans] = [server.addRole('Mineras', { managed: true }), server.addRole('Veteranas')];
    other.addChannel('plaza');
    eva = server.addMember('Eva', { admin: true });
    eva.roles.add(miners);
  });
  const site = new Site(() => discord.env);
  beforeAll(() => discord.ready());
  afterAll(() => discord.stop());

  const manage = async (id, world, desk = 'Objetos', user = 'eva') => {
    await site.guild(id).post('/world', world);
    const page = await site.openAs(id, user);
    await follow(page, 'Administrar');
    await openDesk(page, desk);
    return [page, site.guild(id)];
  };
  const open = (page, name) => page.locator('.entries').getByRole('link', { name }).first().click();
  const createMissing = async (page, within, label, name) => {
    await pick(within, label, name, `Crear «${name}»`);
    await press(page.getByRole('dialog'), 'Guardar');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  };
  const itemIn = (guild, key) => guild.get(`/inventory/get-item?name=${key}`);

  it('make a small world with no JSON, which is then played', async () => {
    const settings = { timeZone: 'Europe/Madrid', exploreCooldown: 0 };
    const [page, guild] = await manage(server.id, { settings }, 'Objetos', eva.id);
    const own = `/players/${eva.id}`;
    await create(page, 'Objetos', { Nombre: 'Pico Viejo', Tipo: 'Equipo', Ranura: 'Arma', Ataque: '50' });
    expect(await input(page, 'Efecto').count()).toBe(0);
    await press(page, 'Añadir habilidad');
    await enter(group(page, 'Habilidad 1'), { Nombre: 'Tajo', 'Veces el ataque': '2,5' });
    await enter(await unfold(page, 'Herramienta'), { 'Tipo de herramienta': 'pico' });
    await createMissing(page, await unfold(page, 'Receta'), 'Añadir un objeto', 'Mena');
    await enter(group(page, 'Mena'), { Cantidad: '2' });
    await save(page);

    await create(page, 'Ofertas', { Monedas: '10.000' });
    await pick(page, 'Objeto', 'viejo');
    await save(page);

    await create(page, 'Mobs', { Nombre: 'Topo', Vida: '5', Ataque: '1', Experiencia: '20' });
    await pick(page, 'Añadir un objeto', 'men');
    await enter(group(page, 'Mena'), { Probabilidad: '0,1' });
    await sees(page.locator('.odds').getByRole('row', { name: /Mena/ }), /10\s%/);
    await enter(group(page, 'Mena'), { Probabilidad: '100%', Mínimo: '2' });
    await press(await unfold(page, 'Conducta'), 'Añadir habilidad');
    await enter(page, { 'Habilidad incluida': 'Aullido' });
    await save(page);

    await create(page, 'Áreas', { Nombre: 'Cantera' });
    await press(page, 'Añadir nivel');
    await pick(group(page, 'Nivel 1'), 'Añadir un mob', 'Topo');
    await sees(group(page, 'Topo'), /100\s%/);
    const gathering = await unfold(group(page, 'Nivel 1'), 'Recolección');
    await enter(gathering, { Herramienta: 'pico', Espera: '1 h' });
    await press(gathering, 'Al azar');
    await pick(gathering, 'Añadir un objeto', 'Mena');
    await enter(gathering, { Cantidad: '3' });
    await press(page, 'Quitar Nivel 2');
    await save(page);

    await create(page, 'Mutaciones', { Gemas: '1' });
    await pick(page, 'Objeto de partida', 'Mena');
    await createMissing(page, page, 'Objeto resultante', 'Lingote');
    await save(page);
    await sees(page.locator('.entries'), 'Mena → Lingote');

    await create(page, 'Misiones', { Nombre: 'Plaga', Gemas: '7' });
    await pick(page, 'Mob o etiqueta', 'Topo');
    await save(page);

    await create(page, 'Logros', { Nombre: 'Minera', Qué: 'Recolectar', Cuántos: '3', Gemas: '20' });
    await pick(group(page, 'Objetivo 1'), 'Objeto', 'Mena');
    await save(page);

    await create(page, 'Incursiones', { Nombre: 'Gran Topo', Vida: '5' });
    await pick(page, 'Jefe', 'Topo');
    await press(page, 'Añadir horario');
    await enter(group(page, 'Botín a repartir'), { Gemas: '100' });
    await save(page);

    await create(page, 'Eventos', {
      Nombre: 'Fiebre',
      'Experiencia ×': '3',
      Empieza: '2020-01-01',
      'Empieza: hora': '20:30',
    });
    await sees(page, 'Hora de Europe/Madrid');
    await save(page);

    const role = page.getByRole('combobox', { name: 'Rol de Discord' });
    await create(page, 'Sueldos', { Nombre: 'Jornal', Monedas: '40', 'Tiempo entre cobros': '12h' });
    await role.selectOption({ label: '@Mineras' });
    await save(page);
    await create(page, 'Rangos', { Nombre: 'Veterana', Nivel: '2' });
    await role.selectOption({ label: '@Veteranas' });
    // A role that Discord manages can be paid, but not given.
    expect(await role.getByRole('option').allTextContents()).not.toContain('@Mineras');
    await save(page);
    expect(await guild.get('/world')).toMatchObject({
      items: [
        { key: 'mena' },
        {
          key: 'pico_viejo',
          metadata: { recipe: { mena: 2 }, abilities: [{ name: 'Tajo', effects: [{ multiplier: 2.5 }] }] },
        },
        { key: 'lingote' },
      ],
      mobs: [{ behavior: { abilities: ['howl'] } }],
      areas: [{ levels: [{ gather: { cooldown: 3600 } }] }],
      raids: [{ schedule: [{ day: 'saturday', time: '20:00' }] }],
      boosts: [{ startAt: '2020-01-01T20:30' }],
      incomes: [{ role_id: miners.id, interval: 43_200 }],
      ranks: [{ role_id: veterans.id, level: 2 }],
    });

    expect(eva.roles.has(veterans)).toBe(false);
    await guild.post(`${own}/grants`, { coins: 10_001 });
    await follow(page, 'Chat');
    for (const line of ['!comprar pico viejo', '!equipar pico viejo', '!explorar cantera', '!habilidad tajo'])
      await say(page, line);
    await sees(page, /ha cumplido la misión «Plaga»/);
    expect(await guild.get(`${own}/profile`)).toMatchObject({ xp: 60, level: 2 });
    await discord.until('her rank', () => eva.roles.has(veterans));
    for (const line of ['!craftear pico viejo', '!recolectar cantera', '!mutar mena', '!mutar confirmar'])
      await say(page, line);
    for (const line of ['!incursion iniciar gran_topo', '!incursion atacar']) await say(page, line);
    await sees(page, 'cobra su parte de la incursión');
    await sees(page, /logro.*Minera/i);
    const { items } = await guild.get(`${own}/inventory`);
    expect(Object.fromEntries(items.map(({ item, quantity }) => [item, quantity]))).toEqual({
      mena: 2,
      pico_viejo: 1,
      lingote: 1,
    });
    expect(await guild.get(`${own}/wallet`)).toEqual({ coins: 1, gems: 126 });

    await say(page, '!cobrar');
    expect((await guild.get(`${own}/wallet`)).coins).toBe(41);
  });

  it("open the card editor from a card's editor in Discord", async () => {
    const card = { key: 'naipe', name: 'Naipe', type: 'card', metadata: { deck: 'Vigías', card: 2 } };
    await site.guild(server.id).post('/world', { decks: webWorld.decks, items: [card] });
    eva.say('!item-editar naipe');
    eva.click(await discord.nextSaying(/Naipe/), 'Editor de cartas');
    const [{ url }] = (await discord.nextEphemeral()).buttons;
    const page = await site.open({ token: null });
    await page.goto(url);
    await page.getByRole('tab', { name: /Grumete/ }).click();
    await sees(page.locator('.card-preview'), 'Grumete');
  });

  it('make a card and a chest that holds it, by keyboard, and open that', async () => {
    const [page, guild] = await manage('chest', webWorld);
    await create(page, 'Objetos', { Nombre: 'Naipe', Tipo: 'Carta' });
    await input(page, 'Mazo').fill('vig');
    await page.getByRole('listbox').getByRole('option', { name: 'Vigías' }).waitFor();
    await page.keyboard.press('Enter');
    await enter(page, { Carta: 'Grumete' });
    await save(page);
    expect((await itemIn(guild, 'naipe')).definition.metadata).toMatchObject({ deck: 'vigias', card: 2 });

    // With no Discord server to pick from, a role is typed.
    await create(page, 'Sueldos', { Nombre: 'Jornal', 'Rol de Discord': '<@&77>' });
    await save(page);
    expect((await guild.get('/world')).incomes).toMatchObject([{ role_id: '77' }]);

    await create(page, 'Objetos', { Nombre: 'Sobre' });
    const chest = await unfold(page, 'Cofre');
    await pick(chest, 'Añadir un objeto', 'Naipe');
    await press(chest, 'Por peso');
    await press(chest, 'Añadir objeto');
    await pick(group(chest, 'Objeto 2'), 'Objeto', 'Cera');
    await enter(group(chest, 'Objeto 2'), { Peso: '3' });
    await sees(page.locator('.odds').getByRole('row', { name: /Naipe/ }), /25\s%/);
    await press(chest, 'Quitar Objeto 2');
    await enter(chest, { Tiradas: '2', 'Rareza garantizada': 'Común', 'Cada cuántas aperturas': '5' });
    await save(page);
    await guild.post('/players/eva/grants', { items: { sobre: 1 } });
    await follow(page, 'Chat');
    await say(page, '!abrir sobre');
    expect(await guild.get('/players/eva/inventory')).toEqual({ items: [{ item: 'naipe', quantity: 2 }] });
  });

  it('tell errors at their fields, and warnings and the forecast before saving', async () => {
    const [page, guild] = await manage('told', webWorld, 'Ofertas');
    await open(page, /Vara de Fresno/);
    await page.getByRole('heading', { name: /Vara de Fresno/ }).waitFor();
    await enter(page, { Monedas: '-1' });
    await press(page, 'Guardar');
    await sees(page.getByRole('alert'), 'Un error');
    await sees(
      page.locator('.field', { has: page.locator('[aria-invalid="true"]:focus') }),
      '«Monedas» debe ser 0 o más',
    );
    expect(await barriersOf(page)).toEqual([]);
    await photograph(page, 'error');
    await press(page, /English/);
    await sees(page.locator('.fault'), /^“Coins” must/);
    await press(page, /Español/);
    await press(page, 'Descartar cambios');

    await openDesk(page, 'Objetos');
    await open(page, /Vara/);
    await enter(page, { Monedas: '1.000', Ataque: '50' });
    await sees(group(page, 'Antes de guardar'), 'comprar 1 vara → vender 1 vara');
    await openDesk(page, 'Mobs');
    await open(page, /Topo/);
    await enter(page, { Experiencia: '500' });
    await press(page, 'Ver cómo cambia el pronóstico');
    await page.getByRole('row', { name: /Huerto 1 · XP\/h/ }).waitFor();
    expect(await barriersOf(page)).toEqual([]);
    await photograph(page, 'forecast');
    expect([(await itemIn(guild, 'vara')).revision, (await guild.get('/combat/get-mob?name=topo')).revision]).toEqual([
      1, 1,
    ]);
  });

  it('keep a draft past leaving and past the link, and write over nobody', async () => {
    const [page, guild] = await manage('drafts', webWorld);
    await open(page, /Resina/);
    await enter(page, { Monedas: '2k' });
    await open(page, /Cera/);
    await page.getByRole('heading', { name: /Cera/ }).waitFor();
    await guild.post('/world', { key: 'resina', name: 'Resina Ajena', type: 'material' });
    await page.evaluate('sessionStorage.clear()');
    await page.goto('about:blank');
    await page.goto(`${site.url}/#token=${(await site.tokenFor('drafts', 'admin', 'eva')).token}`);
    await follow(page, 'Administrar');
    await open(page, /Resina/);
    await sees(page, 'Este es tu borrador');
    await sees(page, 'Alguien lo ha cambiado');
    await photograph(page, 'draft');
    await press(page, 'Poner mis cambios sobre su versión');
    await save(page);
    await open(page, /Resina/);
    expect(await input(page, 'Monedas').inputValue()).toBe('2000');
    await enter(page, { Gemas: '1' });
    await page.getByText('Guardado.').waitFor({ state: 'detached' });
    await save(page);
    expect(await itemIn(guild, 'resina')).toMatchObject({
      revision: 4,
      name: 'Resina Ajena',
      definition: { value: { coins: 2000, gems: 1 } },
    });

    await press(page, 'JSON');
    await input(page, 'JSON').fill('{"key": "resina", ');
    await page.reload();
    expect(await input(page, 'JSON').inputValue()).toBe('{"key": "resina", ');
    await input(page, 'JSON').fill('{"key": "resina", "name": "Pez", "type": "material", "metadata": {"tool": "no"}}');
    await press(page, 'Formulario');
    await enter(page, { Gemas: '3' });
    await save(page);
    expect((await itemIn(guild, 'resina')).definition).toMatchObject({
      name: 'Pez',
      value: { gems: 3 },
      metadata: { tool: 'no' },
    });
  });

  it('save again after a lost reply, duplicate, say what a new key does, and ask before retiring', async () => {
    const [page, guild] = await manage('keys', webWorld);
    const loseReplies = async () => {
      await page.route('**/world/save', (route) => route.fetch().then(() => route.abort()));
      await press(page, 'Guardar');
      await sees(page, 'El servidor no responde');
      await page.unroute('**/world/save');
    };
    await create(page, 'Objetos', { Nombre: 'Sal' });
    await loseReplies();
    await page.getByRole('button', { name: 'Guardar', exact: true }).dblclick();
    await sees(page, 'Guardado.');
    expect((await itemIn(guild, 'sal')).revision).toBe(1);

    await follow(page, 'Duplicar');
    await sees(page, 'Copia de Sal');
    await enter(page, { Clave: 'vela' });
    await press(page, 'Guardar');
    await sees(page.locator('.fault'), 'Ya existe «vela»');
    await press(page, 'Descartar cambios');
    await loseReplies();
    await enter(page, { Monedas: '4' });
    await save(page);
    expect(await itemIn(guild, 'sal_2')).toMatchObject({ name: 'Sal 2', definition: { value: { coins: 4 } } });

    await open(page, /Vela/);
    await sees(page, 'Dónde se usa (2)');
    await enter(page, { Clave: 'cirio' });
    await sees(page, '«cirio» será una entrada nueva');
    await press(page, 'Guardar como entrada nueva');
    await follow(page, '«vela» sigue existiendo.');
    await sees(page, 'Dónde se usa (2)');
    await press(page, 'Retirar');
    await page.getByRole('dialog').getByRole('link', { name: 'Sebo' }).waitFor();
    expect([(await itemIn(guild, 'vela')).retired, await barriersOf(page)]).toEqual([false, []]);
    await photograph(page, 'retire');
    await press(page.getByRole('dialog'), 'Retirar');
    await press(page, 'Guardar y restaurar');
    await sees(page, 'Guardado.');
    expect(await itemIn(guild, 'vela')).toMatchObject({ revision: 3, retired: false });
  });

  it('give an emptied setting its default, pick channels, and store only the text that is shown', async () => {
    const [page, guild] = await manage(other.id, { settings: { dailyCoins: 7, transferDailyLimit: 5 } }, 'Ajustes');
    await enter(page, { 'Monedas al día': '', 'Límite diario de envíos': '', 'Turno de duelo': '2 min' });
    await press(group(page, 'Canales de juego'), 'Añadir canal');
    await page.getByRole('combobox', { name: 'Canal', exact: true }).selectOption({ label: '#plaza' });
    await page.getByRole('checkbox', { name: 'Mercado' }).check();
    await guild.post('/world', { settings: { bagSlots: 9 } });
    await save(page);
    expect(await guild.get('/settings')).toMatchObject({
      dailyCoins: 100,
      transferDailyLimit: null,
      turnSeconds: 120,
      playChannels: [other.channels.at(-1).id],
      disabledTopics: ['market'],
      bagSlots: 9,
    });
    expect(await input(page, 'Monedas al día').inputValue()).toBe('100');
    await enter(page, { 'Monedas al día': '5' });
    await page.getByText('Guardado.').waitFor({ state: 'detached' });

    await openDesk(page, 'Importar y exportar');
    await enter(page, { 'O pega su contenido': 'items: [{ key: a, name: Mal, type: material }]' });
    await press(page, 'Previsualizar');
    await page.getByRole('button', { name: 'Importar estos cambios' }).waitFor();
    await enter(page, { 'O pega su contenido': 'items: [{ key: a, name: Bien, type: material }]' });
    await page.getByRole('button', { name: 'Importar estos cambios' }).waitFor({ state: 'detached' });
    await page.reload();
    await press(page, 'Previsualizar');
    await press(page, 'Importar estos cambios');
    await sees(page, 'Mundo importado.');
    expect((await itemIn(guild, 'a')).name).toBe('Bien');
  });

  it("open the starter's fullest entry of each kind with no barrier, and save it unchanged", async () => {
    const [page, guild] = await manage('starter', await site.guild('demo').get('/world'));
    const before = await guild.get('/world');
    const { kinds } = await (await fetch(`${site.url}/schemas/content`)).json();
    const size = ({ definition }) => JSON.stringify(definition).length;
    for (const { owner, section } of kinds.filter((kind) => before[kind.section].length > 0)) {
      const [{ key }] = (await guild.get(`/${owner}/list-${section}?limit=500`)).rows.sort((a, b) => size(b) - size(a));
      await page.evaluate(`location.hash = '#/admin/${section}/entry/${encodeURIComponent(key)}'`);
      await page.locator(`.to-${section}[aria-current]`).waitFor();
      await save(page);
      if (['items', 'areas', 'quests'].includes(section)) expect(await barriersOf(page)).toEqual([]);
    }
    expect(await guild.get('/world')).toEqual(before);
  });

  it.each([
    ['es', 'light', 1280],
    ['en', 'dark', 390],
  ])('fit the screen in %s, %s, at %i px', async (locale, colorScheme, width) => {
    const world = await site.guild('demo').get('/world');
    const viewport = { width, height: process.env['FRAGUA_SCREENSHOTS'] ? 1900 : 800 };
    const page = await site.openAs('demo', 'eva', { locale, colorScheme, viewport });
    const skilled = world.items.find(({ metadata }) => metadata.abilities);
    const places = [
      `items/entry/${skilled.key}`,
      `mobs/entry/${world.mobs.find(({ drops, behavior }) => drops?.coins && behavior.abilities.length > 0).key}`,
      `areas/entry/${world.areas.find(({ levels }) => levels.some(({ gather }) => gather)).key}`,
      'boosts/new',
      'settings',
      'quests/new',
    ];
    await page.locator('.rooms').waitFor();
    for (const place of places) {
      const [desk] = place.split('/');
      await page.evaluate(`location.hash = '#/admin/${place}'`);
      await page.locator(`.to-${desk}[aria-current]`).waitFor({ state: 'attached' });
      await page
        .locator(['mobs', 'areas'].includes(desk) ? '.odds' : '.fields')
        .first()
        .waitFor();
      if (desk === 'quests') await page.locator('.finder input').first().fill('lo');
      if (desk === 'quests') await page.getByRole('listbox').waitFor();
      await photograph(page, `${desk}-${locale}`);
      if (['mobs', 'settings', 'quests'].includes(desk)) expect(await barriersOf(page)).toEqual([]);
    }
    await page.getByRole('listbox').getByRole('option').last().click();
    await page.getByRole('dialog').locator('.fields').first().waitFor();
    await photograph(page, `missing-${locale}`);
    expect(await barriersOf(page)).toEqual([]);
  });
});
