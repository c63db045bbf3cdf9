import { join } from 'node:path';
import { openDesk } from './web-form-steps';
import { barriersOf, describeWithChromium, follow, press, sees, Site } from './web-site';
import { webWorld } from './web-world';

const PICTURES = process.env['FRAGUA_SCREENSHOTS'];

const material = (key, name, more = {}) => ({ key, name, type: 'material', ...more });
const faulty = {
  items: [
    material('barro', 'Barro', { value: { coins: 2 } }),
    material('olla', 'Olla <b>roja</b>', { value: { coins: 100 }, metadata: { recipe: { barro: 1 } } }),
    material('perla', 'Perla'),
    material('collar', 'Collar', { metadata: { recipe: { perla: 3, barro: 1 } } }),
  ],
  offers: [{ itemKey: 'barro', price: { coins: 5 } }],
  mobs: [{ key: 'topo', name: 'Topo', stats: { hp: 5, attack: 1 }, drops: { barro: 1, trufa: 1 } }],
  areas: [{ key: 'huerto', name: 'Huerto', levels: [{ level: 1, mobs: ['topo'] }] }],
};

describeWithChromium("the page's card editor and world map", () => {
  const site = new Site();
  const visit = async (guild, place, options = {}, scope = 'admin') => {
    const { token } = await site.tokenFor(guild, scope, scope === 'admin' ? 'eva' : undefined);
    const page = await site.open({ ...options, token: `${token}&/admin/${place}` });
    page.setDefaultTimeout(12_000);
    return page;
  };
  const set = async (within, values) => {
    for (const [label, value] of Object.entries(values)) {
      const control = within.getByLabel(label, { exact: true });
      if (await control.evaluate((element) => element.tagName === 'SELECT'))
        await control.selectOption({ label: value });
      else await control.fill(value);
    }
  };
  const cardOf = (page) => page.getByRole('tabpanel');
  const effectOf = (page, number = 1) => page.getByRole('group', { name: `Efecto ${number}`, exact: true });
  const offered = (within, label) => within.getByLabel(label, { exact: true }).locator('option').allTextContents();
  const save = async (page) => {
    await press(page, 'Guardar');
    await sees(page, 'Guardado.');
  };
  const centre = (page, name) => page.locator('.centre').getByRole('heading', { name, exact: true }).waitFor();
  const picture = (page, name) => PICTURES && page.screenshot({ path: join(PICTURES, `studio-${name}.png`) });

  it('makes a deck in the forms alone, tries it unsaved, and wins a duel with it', async () => {
    const guild = site.guild('naipes');
    await guild.post('/world', { decks: [webWorld.decks[1]] });
    const page = await visit('naipes', 'decks/new');
    const [card, effect] = [cardOf(page), effectOf(page)];
    await page.locator('[name="name"]').fill('Tormenta');
    await set(card, { 'Nombre de la carta': 'Bruja', Tipo: 'Leyenda', Vida: '30', Descripción: 'Vuela <alto>.' });
    await press(card, 'Añadir efecto');
    expect(await offered(effect, 'Cuándo')).not.toContain('Al morir');
    expect(await offered(effect, 'A quién')).not.toContain('Quien ataca');
    await set(effect, {
      'Qué hace': 'Cambia un atributo',
      Atributo: 'Velocidad',
      Cantidad: '-1',
      Duración: 'Unas rondas',
      Cuántos: '3',
    });
    await effect.getByLabel('Detrás', { exact: true }).uncheck();
    await sees(page.locator('.card-preview'), /Al final de tu turno: da −1 de velocidad .*delante/);

    await press(page, 'Añadir carta');
    await page.keyboard.type('Rayo');
    await set(card, { Tipo: 'Hechizo', Coste: '0', Copias: '2' });
    expect(await card.getByLabel('Ataque', { exact: true }).count()).toBe(0);
    await press(card, 'Añadir efecto');
    await set(effect, { 'A quién': 'Todos los enemigos', Cantidad: '0' });
    expect(await offered(effect, 'De qué bando')).toEqual(['Solo enemigos', 'Cualquiera']);
    await sees(effect, '«Cantidad» de «Hace daño» debe ser 1 o más, no 0.');
    await picture(page, 'error');

    // The draft outlasts a reload, which opens the first card; a refused save then leads to the faulty one.
    await page.reload();
    await page.getByRole('tab', { name: /Rayo.*Error/ }).waitFor();
    await press(page, 'Guardar');
    await effect.locator('[aria-invalid="true"]').fill('12');
    await sees(page.locator('.card-preview'), 'Hace 12 de daño a todos los enemigos.');

    await card.getByRole('button', { name: 'Duplicar carta' }).dblclick();
    await page.getByRole('tab', { name: /Rayo 2/, selected: true }).waitFor();
    await press(card, 'Quitar carta');
    await press(page, 'Deshacer');
    await set(card, { Tipo: 'Unidad', Copias: '1', Coste: '9' });
    await set(effect, { 'Qué hace': 'Destruye', Cuándo: 'Al morir', 'A quién': 'Una casilla', Casilla: 'B2' });
    expect(await page.getByRole('tab').count()).toBe(3);

    await page.locator('[name="games"]').selectOption('50');
    await press(page, 'Jugar partidas');
    await sees(page, /Gana el 100\s% contra Paja/);
    expect((await guild.get('/world')).decks).toHaveLength(1);
    await press(page, 'JSON');
    expect(JSON.parse(await page.getByLabel('JSON').inputValue()).cards).toHaveLength(3);
    await press(page, 'Formulario');
    await save(page);

    const stats = { attack: 2, health: 2, speed: 1, range: 1 };
    const hostile = { filter: 'enemies_only', duration: 0 };
    const directions = ['up', 'top_left', 'top_right', 'bottom_left', 'bottom_right'];
    const slow = { type: 'attribute_modifier', attribute: 'speed', value: -1, duration: 3, directions };
    expect((await guild.get('/match/get-deck?name=tormenta')).definition.cards).toEqual([
      {
        ...{
          id: 1,
          name: 'Bruja',
          description: 'Vuela <alto>.',
          type: 'legend',
          cost: 1,
          copies: 1,
          ...stats,
          health: 30,
        },
        effects: [{ ...hostile, ...slow, trigger: 'turn_end', target_type: 'adjacent' }],
      },
      {
        ...{ id: 2, name: 'Rayo', description: '', type: 'spell', cost: 0, copies: 2 },
        effects: [{ ...hostile, type: 'direct_damage', trigger: 'on_play', target_type: 'all_enemies', value: 12 }],
      },
      {
        ...{ id: 3, name: 'Rayo 2', description: '', type: 'unit', cost: 9, copies: 1, ...stats },
        effects: [{ ...hostile, type: 'destroy', trigger: 'on_death', target_type: 'specific_position', cell: 'B2' }],
      },
    ]);

    const player = await site.open({ token: (await site.tokenFor('naipes', 'player', 'leo')).token });
    player.setDefaultTimeout(12_000);
    await follow(player, 'Duelo');
    await press(player, /^Tormenta/);
    await player.getByRole('button', { name: /^Tormenta/, pressed: true }).waitFor();
    await player.getByLabel('Su mazo').selectOption({ label: 'Paja' });
    await press(player, 'Empezar el duelo');
    await player
      .getByRole('region', { name: 'Tu mano' })
      .getByRole('button', { name: /Hace 12 de daño/ })
      .first()
      .click();
    await press(player, 'Lanzar Rayo');
    await player.locator('.verdict').waitFor();
    const { result, viewer } = await guild.get('/players/leo/duel');
    expect(result.winner).toBe(viewer);
  });

  it('opens every deck of the starter world, and saves it unchanged', async () => {
    const guild = site.guild('demo');
    const listed = async () => (await guild.get('/match/list-decks?limit=500')).rows;
    const before = await listed();
    const page = await visit('demo', 'decks');
    expect(before.length).toBeGreaterThan(4);
    for (const { key, name, definition } of before) {
      await page.evaluate(`location.hash = '#/admin/decks/entry/${encodeURIComponent(key)}'`);
      await page.locator('.title', { hasText: name }).waitFor();
      await page.getByRole('tab').first().press('ArrowLeft');
      await sees(page.locator('.card-preview'), definition.cards.at(-1).name);
      expect(await page.getByRole('tab').count()).toBe(definition.cards.length);
      await save(page);
    }
    expect(await listed()).toEqual(before);
  }, 180_000);

  it('lets a reader look through the cards, and change or try none', async () => {
    const page = await visit('demo', 'decks/entry/forja', {}, 'read');
    await page.getByRole('tab').first().focus();
    await page.keyboard.press('ArrowRight');
    await page.getByRole('tab').nth(1).and(page.locator('[aria-selected="true"]')).waitFor();
    expect(await cardOf(page).getByLabel('Coste').isDisabled()).toBe(true);
    expect(await page.getByText('Probar el mazo').count()).toBe(0);
  });

  it("walks the map by keyboard, shows the check's marks, and loses one that is mended", async () => {
    await site.guild('atlas').post('/world', faulty);
    const page = await visit('atlas', 'map');
    await sees(page, /comprar 1 barro → craftear 1 olla → vender 1 olla/);
    await picture(page, 'marks');
    expect(await barriersOf(page)).toEqual([]);
    await page.getByRole('region', { name: 'Áreas' }).getByRole('link', { name: /^Topo/ }).press('Enter');
    await centre(page, 'Topo');
    await page.getByRole('link', { name: /^trufa.*No existe/ }).waitFor();
    await page.locator('.centre h3:focus').waitFor();
    // Its form, the area, and then its first drop.
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await centre(page, 'Barro');
    const after = page.getByRole('region', { name: 'Lleva a' });
    await after.getByRole('link', { name: /^Olla <b>roja<\/b>.*receta.*Bucle de dinero/ }).waitFor();
    await page.locator('.arrows path').first().waitFor({ state: 'attached' });
    expect([await page.locator('.arrows path').count(), await page.locator('.arrows .loop').count()]).toEqual([5, 2]);
    await after.getByRole('link', { name: /^Collar/ }).focus();
    await page.locator('.arrows .lit').waitFor({ state: 'attached' });
    await picture(page, 'loop');
    expect(await barriersOf(page)).toEqual([]);
    await after.getByRole('link', { name: /^Collar/ }).click();
    await page.getByRole('link', { name: /^Perla.*ingrediente.*Sin salida/ }).waitFor();

    await page.getByRole('searchbox').fill('barro');
    await page.getByLabel('Clase de entrada').selectOption('offers');
    await page.getByRole('region', { name: 'Resultados' }).getByRole('link').click();
    await follow(page, 'Abrir su ficha');
    await page.locator('[name="price.coins"]').fill('60');
    await save(page);
    await page.goBack();
    await centre(page, 'Barro');
    expect(await page.getByText('Bucle de dinero').count()).toBe(0);
  });

  it('finds one of 10,000 items, and draws a page of its neighbours', async () => {
    const made = Array.from({ length: 9999 }, (_, n) =>
      material(`c${n}`, `Cosa ${n}`, { metadata: { recipe: { hilo: 1 } } }),
    );
    await site.guild('vasto').post('/world', { items: [material('hilo', 'Hilo'), ...made] });
    const page = await visit('vasto', 'map/items/hilo');
    page.setDefaultTimeout(45_000);
    await sees(page, '1–12 de 9.999');
    expect(await page.locator('.neighbourhood a.spot').count()).toBe(12);
    await press(page, 'Anterior: Lleva a');
    await sees(page, '9.997–9.999 de 9.999');
    await page.getByRole('searchbox').fill('cosa 7777');
    await follow(page, /^Cosa 7777/);
    await centre(page, 'Cosa 7777');
  }, 120_000);

  it.each([
    ['es', 'light', 1440],
    ['en', 'dark', 390],
  ])('have no barrier in %s, %s, at %i px', async (locale, colorScheme, width) => {
    const { decks, mobs, areas } = await site.guild('demo').get('/world');
    const viewport = { width, height: PICTURES ? 1700 : 800 };
    const page = await visit('demo', 'decks/entry/forja', { locale, colorScheme, viewport });
    const found = [];
    const look = async (name) => {
      await picture(page, `${name}-${locale}`);
      found.push(...((await barriersOf(page)) as string[]));
    };
    const { cards } = decks.find(({ name }) => name === 'Forja');
    const adjacent = cards.findIndex(({ effects }) => effects.some(({ target_type }) => target_type === 'adjacent'));
    await page.getByRole('tab').nth(Math.max(0, adjacent)).click();
    await page.locator('.card-preview .card-rules').waitFor();
    await look('card');
    await page.locator('[name="games"]').selectOption('50');
    await press(page, /Jugar partidas|Play the games/);
    await page.locator('.studio .bars').scrollIntoViewIfNeeded();
    await look('trial');
    await openDesk(page, locale === 'es' ? 'Mapa del mundo' : 'World map');
    await page.locator('.land').first().waitFor();
    await look('map');
    await page.evaluate(
      `location.hash = '#/admin/map/items/${Object.keys(mobs.find(({ drops }) => drops?.items).drops.items)[0]}'`,
    );
    await page.locator('.centre').waitFor();
    await look('item');
    await page.evaluate(`location.hash = '#/admin/map/areas/${areas[0].key}'`);
    await centre(page, areas[0].name);
    await look('area');
    expect(found).toEqual([]);
  });
});
