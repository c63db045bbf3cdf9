import * as presses from './web-presses';
import { barriersOf, describeWithChromium, follow, press, say, sees, Site } from './web-site';
import { webWorld } from './web-world';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };
const SIZES = [
  ['desktop', {}],
  ['phone', PHONE],
];

const card = (id, name, type = 'unit') => ({
  id,
  name,
  type,
  description: '',
  cost: id,
  attack: 1,
  health: 3,
  speed: 1,
  range: 1,
  effects: [],
});
const world = {
  ...webWorld,
  settings: { ...webWorld.settings, deckMin: 4, marketFee: 10 },
  items: [
    ...webWorld.items.filter(({ key }) => key !== 'resina'),
    { key: 'resina', name: 'Resina', type: 'material', value: { coins: 10 } },
    { key: 'cofre', name: 'Cofre', type: 'consumable', metadata: { loot: { items: {}, coins: { min: 7, max: 7 } } } },
    { key: 'brio', name: 'Brío', type: 'consumable', metadata: { effect: 'buff_attack', amount: 1, duration: 60 } },
    { key: 'c_buho', name: 'Carta: Búho', type: 'card', metadata: { deck: 'Noche', card: 1 } },
    { key: 'c_lince', name: 'Carta: Lince', type: 'card', metadata: { deck: 'Noche', card: 2 } },
  ],
  decks: [...webWorld.decks, { name: 'Noche', playable: false, cards: [card(1, 'Búho'), card(2, 'Lince')] }],
  quests: [
    {
      key: 'armarse',
      name: 'Ármate, {user}',
      type: 'story',
      goals: [{ do: 'buy', target: 'vara' }],
      rewards: { gems: 1, title: 'Varero' },
    },
  ],
  achievements: [{ key: 'topero', name: 'Topero', points: 5, goals: [{ do: 'defeat', target: 'topo', count: 3 }] }],
  raids: [{ key: 'plaga', name: 'La Plaga', mob: 'topo', hp: 100_000, cooldown: 0, pool: { coins: 50 } }],
};

describeWithChromium("a player's screens", () => {
  const site = new Site();
  let guilds = 0;

  /** A guild of its own, where each page is one player's own `!web` link in a browser of their own. */
  async function newGuild(changes = {}) {
    const id = `g${++guilds}`;
    const api = site.guild(id);
    await api.post('/world', { ...world, ...changes });
    return {
      id,
      api,
      coins: async (user) => (await api.get(`/players/${user}/wallet`)).coins,
      held: async (user, key) =>
        (await api.get(`/players/${user}/inventory`)).items.find(({ item }) => item === key)?.quantity ?? 0,
      async enter(user, goods, options = {}) {
        if (goods) await api.post(`/players/${user}/grants`, goods);
        const { data } = await api.post('/chat', { user, name: user.toUpperCase(), text: '!web' });
        return site.open({ ...options, token: data.url.split('#token=')[1] });
      },
    };
  }

  async function goTo(page, room) {
    const rooms = page.getByRole('navigation', { name: 'Secciones' });
    await rooms.waitFor();
    if (!(await rooms.getByRole('link', { name: room }).isVisible())) await press(rooms, 'Más');
    await page.getByRole('link', { name: room, exact: true }).first().click();
  }

  const twice = (within, name) => presses.twice(within.getByRole('button', { name, exact: true }));
  /** Presses a button whose command is carried out, but whose reply is lost. */
  const unanswered = (page, route, within, name) =>
    presses.losingReplies(page, route, async () => {
      await press(within, name);
      await sees(page.getByRole('alert'), /No ha llegado respuesta|El servidor no responde/);
    });
  const toast = (page) => page.getByRole('complementary', { name: 'Avisos' });
  const dialog = (page) => page.getByRole('dialog');

  it('buys and sells in the shop, once for a double click or a lost reply, and so finishes a quest', async () => {
    const { enter, coins, held } = await newGuild();
    const page = await enter('ana', { coins: 200, items: { resina: 5 } });
    await goTo(page, 'Progreso');
    await sees(page, 'Ármate, ANA');
    await press(page, 'Ir: Compra Vara de Fresno en la tienda');
    await twice(page, 'Comprar: Vara de Fresno');
    await sees(toast(page), 'ha cumplido la misión');
    await sees(page, 'Tienes 1');
    expect(await coins('ana')).toBe(170);

    await press(page, /^Vara de Fresno/);
    await dialog(page).getByLabel('Cantidad').fill('1,5');
    await sees(dialog(page), 'Escribe un número entero');
    await dialog(page).getByLabel('Cantidad').fill('9');
    await press(dialog(page), 'Comprar');
    await dialog(page).getByRole('alert').waitFor();
    await dialog(page).getByLabel('Cantidad').fill('2');
    expect(await barriersOf(page)).toEqual([]);
    await twice(dialog(page), 'Comprar');
    await sees(page, 'Has comprado Vara de Fresno ×2 por 60 monedas.');
    await unanswered(page, 'purchases', page, 'Comprar: Vara de Fresno');
    await sees(page, 'Tienes 4');
    await press(page, 'Comprar: Vara de Fresno');
    await sees(page, 'Has comprado Vara de Fresno ×1 por 30 monedas.');
    expect(await held('ana', 'vara')).toBe(4);
    await press(page, 'Comprar: Vara de Fresno');
    await sees(page, 'Tienes 5');

    await follow(page, 'Vender');
    const described = [];
    page.on('request', (request) => request.url().includes('describe-item') && described.push(request));
    await press(page, 'Vender: Resina');
    await dialog(page).getByLabel('Cantidad').fill('2');
    await unanswered(page, 'sell', dialog(page), 'Vender');
    await twice(dialog(page), 'Vender');
    await sees(page, 'Has vendido Resina ×2 por 10 monedas.');
    expect([await coins('ana'), await held('ana', 'vara'), await held('ana', 'resina')]).toEqual([60, 5, 3]);
    expect(described).toHaveLength(1);

    await goTo(page, 'Progreso');
    await follow(page, 'Logros');
    await sees(page, 'Derrota a Topo');
    await twice(page, 'Varero');
    await page.getByRole('button', { name: 'Varero', pressed: true }).waitFor();
    expect(await barriersOf(page)).toEqual([]);
  });

  it("acts once for each of the bag's and the chat's buttons", async () => {
    const { enter, coins, held } = await newGuild();
    const page = await enter('ana', { coins: 90, items: { cofre: 2, brio: 2 } });
    await unanswered(page, 'chat', page, 'Abrir: Cofre');
    await twice(page, 'Abrir: Cofre');
    await page.getByRole('log').locator('.view').waitFor();
    await page.locator('.purse').getByText('97').waitFor();
    await twice(page, 'Usar: Brío');
    await twice(await say(page, '!tienda'), 'Vara de Fresno');
    await page.locator('.purse').getByText('67').waitFor();
    expect([await coins('ana'), await held('ana', 'cofre'), await held('ana', 'brio')]).toEqual([67, 1, 1]);
    expect(
      await page
        .getByRole('log')
        .getByText(/^!(abrir|usar) /)
        .count(),
    ).toBe(2);

    await page.getByRole('combobox').fill('!comprar vara');
    await twice(page, 'Enviar');
    await page.locator('.purse').getByText('37').waitFor();
    await twice(page, 'Equipar: Vara de Fresno');
    await sees(page.getByRole('region', { name: 'Equipo' }), 'Vara de Fresno');
    await page.getByRole('combobox').fill('!explorar huerto');
    const sent = [];
    page.on('request', (request) => request.url().endsWith('/chat') && sent.push(request));
    await press(page, 'Enviar');
    await presses.twice(page.getByRole('button', { name: /Atacar/ }), () => sees(page.getByRole('log'), /Ronda \d/));
    expect([await coins('ana'), await page.getByText(/^!equipar /).count(), sent.length]).toEqual([37, 1, 2]);
  });

  it.each(SIZES)('sells on the market, and raids, between two browsers on a %s', async (_size, size) => {
    const { api, enter, coins, held } = await newGuild();
    const [ana, bea] = [await enter('ana', { items: { resina: 9 } }, size), await enter('bea', { coins: 5000 }, size)];
    await goTo(ana, 'Mercado');
    await follow(ana, 'Vender');
    await press(ana, 'Vender: Resina');
    await dialog(ana).getByLabel('Cantidad').fill('4');
    await dialog(ana).getByLabel('Precio por unidad').fill('1.000');
    await sees(dialog(ana), '3.600');
    await unanswered(ana, 'listings', dialog(ana), 'Poner a la venta');
    await twice(dialog(ana), 'Poner a la venta');
    await sees(ana, 'A la venta: Resina ×4, a 1.000 monedas la unidad.');

    await goTo(bea, 'Mercado');
    await sees(bea.getByRole('main'), 'ANA');
    await bea.getByRole('searchbox').fill('resi');
    await bea.getByRole('search').getByRole('link', { name: 'Resina' }).click();
    await sees(bea, 'Aún no se ha vendido');
    await press(bea, 'Comprar: Resina');
    await unanswered(bea, 'purchases', dialog(bea), 'Comprar');
    await twice(dialog(bea), 'Comprar');
    await sees(bea.getByRole('region', { name: 'Últimas ventas' }), 'Precio habitual');
    await sees(toast(ana), 'BEA');
    expect(await barriersOf(bea)).toEqual([]);
    await press(toast(ana), 'Cerrar');
    await follow(ana, 'Mi puesto');
    await twice(ana, 'Retirar: Resina');
    await sees(ana, 'Vuelve a tu mochila: Resina ×3.');
    expect([await coins('ana'), await coins('bea'), await held('ana', 'resina'), await held('bea', 'resina')]).toEqual([
      900, 4000, 8, 1,
    ]);

    for (const page of [ana, bea]) await goTo(page, 'Incursión');
    await sees(ana, 'Aún no ha habido');
    await api.post('/combat/start-raid', { raid: 'plaga' });
    await unanswered(bea, 'attack-raid', bea, 'Atacar');
    for (const page of [ana, bea]) await twice(page, 'Atacar');
    await sees(ana.getByRole('region', { name: 'Quién pega más' }), 'BEA');
    await sees(bea, /Haces \d+ de daño/);
    for (const user of ['ana', 'bea'])
      expect((await api.get(`/players/${user}/combat/raids-fought`)).rows).toMatchObject([{ attacks: 1 }]);
    expect(await barriersOf(ana)).toEqual([]);
  });

  it.each(SIZES)(
    'brings what another browser does to any screen, also after a reload, on a %s',
    async (_size, size) => {
      const { enter, coins } = await newGuild();
      const [ana, bea] = [
        await enter('ana', { coins: 50, items: { resina: 3 } }, size),
        await enter('bea', { coins: 9 }, size),
      ];
      await goTo(bea, 'Tienda');
      await sees(await say(ana, '!pagar @Bee 5'), 'No sé a quién');
      await say(ana, '!pagar @Bea 5');
      await sees(toast(bea), 'ANA te ha pagado 5 monedas.');

      const address = bea.url();
      await bea.goto('about:blank');
      await say(ana, '!dar @bea resina');
      const offer = await say(ana, '!intercambiar @bea 1 resina por 4 monedas');
      await bea.goto(address);
      await sees(toast(bea), 'ANA propone un intercambio');
      await follow(bea, 'Ver');
      await sees(bea.getByRole('log'), 'ANA te ha dado Resina x1.');
      await twice(bea, /^Aceptar/);
      await sees(offer, 'Ya no espera respuesta');
      await sees(ana.getByRole('log'), 'Intercambio hecho');
      expect([await offer.getByRole('button').count(), await coins('ana'), await coins('bea')]).toEqual([0, 49, 10]);
      expect(await bea.getByRole('log').getByText('te ha pagado').count()).toBe(1);

      await say(ana, '!duelo @bea');
      await press(bea, 'Rechazar');
      await sees(ana.getByRole('log'), 'BEA rechaza el reto de ANA.');
      await say(bea, '!duelo @ana');
      await twice(ana, 'Aceptar');
      await sees(bea.getByRole('log'), 'ANA acepta el reto');
      await goTo(ana, 'Tienda');
      await say(bea, '!rendirse');
      await sees(toast(ana), 'BEA se ha rendido');
    },
  );

  it('shows the collection, and builds a deck that outlives a reload, on a phone', async () => {
    const { api, enter } = await newGuild();
    const page = await enter('ana', { items: { c_buho: 2 } }, PHONE);
    await goTo(page, 'Cartas');
    await sees(page.getByRole('listitem').filter({ hasText: 'Lince' }), 'Te falta');
    expect(await barriersOf(page)).toEqual([]);
    await follow(page, 'Mis barajas');
    await follow(page, 'Nueva baraja');
    await sees(page, 'Necesita un líder. Faltan 4 cartas.');
    await page.getByLabel('Cartas de').selectOption({ label: 'Vigías' });
    await press(page, 'Añadir: Farera');
    await press(page, 'Añadir: Grumete');
    await page.getByLabel('Nombre de la baraja').fill('Ronda');
    await page.reload();
    await page.getByLabel('Cartas de').selectOption({ label: 'Noche (1/2)' });
    await twice(page, 'Añadir: Búho');
    await sees(page, 'Lista para jugar.');
    for (const name of ['Añadir: Búho', 'Añadir: Lince'])
      expect(await page.getByRole('button', { name }).isDisabled()).toBe(true);
    expect(await barriersOf(page)).toEqual([]);
    await twice(page, 'Guardar');
    await press(page, 'Usar');
    await sees(page, 'En uso');
    const [deck, another] = (await api.get('/players/ana/decks')).rows;
    expect([deck.name, deck.chosen, deck.cards.map(({ copies }) => copies), another]).toEqual([
      'Ronda',
      true,
      [1, 1, 2],
      undefined,
    ]);
    await twice(page, 'Probar');
    await page
      .getByRole('button', { name: /Farera \(líder\)/ })
      .first()
      .waitFor();
    await page.goBack();
    await press(page, 'Borrar');
    await twice(dialog(page), 'Borrar');
    await sees(page, 'Aún no has montado ninguna.');
  });

  it("runs by the server's clock, keeps what it had through an outage, and tells of a job that ended unseen", async () => {
    const { api, enter } = await newGuild();
    await api.post('/players/ana/grants', { items: { cera: 1, sebo: 1 } });
    for (const text of ['!fundir cera', '!fundir sebo']) await api.say('ana', text);
    // Another's job that began later shows when hers must have ended.
    const other = await enter('bea', { items: { cera: 1 } });
    await say(other, '!fundir cera');
    await sees(other.getByRole('region', { name: 'Mochila' }), 'Vela');
    const page = await enter('ana', { coins: 42 });
    await sees(page.getByRole('log'), 'Vela');
    await page.addInitScript('const now = Date.now; Date.now = () => now() + 2 * 3_600_000');
    await page.reload();
    await sees(page.getByRole('region', { name: 'Taller' }), /^5\d:\d\d$/);

    await page.route('**/v1/**', (route) => route.abort());
    await page.evaluate("dispatchEvent(new Event('focus'))");
    await sees(page, 'El servidor no responde');
    await sees(page.getByRole('region', { name: 'Mochila' }), 'Vela');
    await page.locator('.purse').getByText('42').waitFor();
    await press(page, /!daily/);
    await sees(page.getByRole('log'), 'El servidor no responde');
    await page.reload();
    await page.getByRole('heading', { name: 'El servidor no responde' }).waitFor();
    await page.unrouteAll();
    await page.locator('.purse').getByText('42').waitFor();
    await sees(page.getByRole('log'), 'el servidor ya ha vuelto');
    expect(await page.getByText('no responde').count()).toBe(0);
  });

  it("follows the guild's topics and currency, and confirms an erasure", async () => {
    const settings = {
      ...world.settings,
      disabledTopics: ['market', 'duels'],
      coinName: 'doblón',
      coinPlural: 'doblones',
    };
    const page = await (await newGuild({ settings })).enter('ana', { coins: 30 });
    await goTo(page, 'Tienda');
    await press(page, 'Comprar: Vara de Fresno');
    await sees(page, 'por 30 doblones.');
    expect(await page.getByRole('navigation', { name: 'Secciones' }).getByRole('link').allInnerTexts()).toEqual([
      'Chat',
      'Tienda',
      'Progreso',
      'Incursión',
    ]);
    await goTo(page, 'Chat');
    await (await say(page, '!borrarme')).getByRole('button').first().click();
    await page.getByRole('heading', { name: 'Tus datos se han borrado' }).waitFor();
    expect(await barriersOf(page)).toEqual([]);
    expect(await page.evaluate('JSON.stringify([localStorage, sessionStorage])')).not.toContain('ana');
  });
});
