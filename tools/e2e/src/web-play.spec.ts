import { barriersOf, describeWithChromium, follow, press, say, sees, Site } from './web-site';
import { webWorld } from './web-world';

describeWithChromium('playing in the page', () => {
  const site = new Site();
  const bag = (page) => page.getByRole('region', { name: 'Mochila' });
  const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
  const marked = (page, mark) => page.locator(`[data-mark="${mark}"]`);
  const grant = (user, goods) => site.guild('vega').post(`/players/${user}/grants`, goods);
  beforeAll(() => site.guild('vega').post('/world', webWorld));

  it('puts a newcomer in the demo world, hides the token, and remembers the talk after a reload', async () => {
    const page = await site.open();
    await press(page, /!daily/);
    await page.locator('.purse').getByText('100').waitFor();
    expect(page.url()).not.toContain('token');
    await press(page, /!tienda/);
    await press(page.getByRole('log'), 'Hogaza de Pan');
    await sees(bag(page), 'Hogaza de Pan');
    expect(await site.guild('demo').get('/players/ana/wallet')).toEqual({ coins: 90, gems: 0 });

    await page.reload();
    await sees(bag(page), 'Hogaza de Pan');
    expect(
      await page
        .getByRole('article')
        .filter({ hasText: /!daily|!tienda/ })
        .count(),
    ).toBe(2);
  });

  it('buys by keyboard with completion, equips from the panel, and fights in one post', async () => {
    await grant('eva', { coins: 30 });
    const page = await site.openAs('vega', 'eva');
    await page.getByRole('combobox').pressSequentially('!compr');
    await page.getByRole('option', { name: /!comprar/ }).waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.type('vara de');
    await page.getByRole('option', { name: /Vara de Fresno/ }).waitFor();
    for (const key of ['ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
    await press(bag(page), 'Equipar: Vara de Fresno');
    await sees(page.getByRole('region', { name: 'Equipo' }), 'Vara de Fresno');

    const fight = await say(page, '!explorar huerto');
    await sees(page, 'En combate: Topo');
    await press(fight, /Atacar/);
    await sees(fight, /Ronda \d/);
    await fight.locator('[aria-disabled="false"]', { hasText: 'Auto' }).click();
    await sees(bag(page), '×3');
    await fight.getByRole('button', { name: /Seguir explorando/ }).waitFor();
    expect(await page.getByRole('article').filter({ hasText: 'Topo' }).count()).toBe(1);
  });

  it('shows running jobs, and the notice of one that ends', async () => {
    await grant('gil', { items: { cera: 1, sebo: 1 } });
    const page = await site.openAs('vega', 'gil');
    await say(page, '!fundir sebo');
    await sees(page.getByRole('region', { name: 'Taller' }), /Vela ×1/);
    await say(page, '!fundir cera');
    await sees(page.getByRole('article').filter({ hasText: '@gil' }), /Vela/);
    await sees(bag(page), 'Vela');
  });

  it('asks again under one key when a reply is pending or lost, and so pays once', async () => {
    await grant('iris', { coins: 100 });
    const page = await site.openAs('vega', 'iris');
    const keys = [];
    let reachable = false;
    await page.route('**/chat', async (route) => {
      keys.push(route.request().headers()['idempotency-key']);
      const response = await route.fetch();
      if (keys.length === 1) return route.fulfill({ status: 202, json: { status: 'pending', view: {} } });
      return reachable ? route.fulfill({ response }) : route.abort();
    });
    const bought = say(page, '!comprar vara');
    await sees(page.getByRole('alert'), 'El servidor no responde');
    reachable = true;
    await press(page, 'Reintentar');
    await sees(await bought, /Vara de Fresno/);
    expect(keys.length).toBeGreaterThan(2);
    expect(new Set(keys).size).toBe(1);
    expect(await site.guild('vega').get('/players/iris/wallet')).toEqual({ coins: 70, gems: 0 });
  });

  it('chooses a built deck, and faces a rival with it', async () => {
    const [watchers, straw] = webWorld.decks;
    const guild = site.guild('posada');
    const unplayable = (name) => ({ ...straw, name, playable: false });
    await guild.post('/world', {
      settings: { deckMin: 2 },
      items: [{ key: 'cromo', name: 'Cromo', type: 'card', metadata: { deck: 'Cromos', card: 1 } }],
      decks: [watchers, unplayable('Cromos'), { ...unplayable('Ñora'), title: 'La posadera' }],
    });
    await guild.post('/players/noa/decks', { name: 'La mía', cards: [1, 2].map((card) => ({ deck: 'Vigías', card })) });
    const page = await site.openAs('posada', 'noa');
    await follow(page, 'Duelo');
    await press(page, /^La mía/);
    await page.getByRole('button', { name: /La mía.*2 cartas/, pressed: true }).waitFor();
    const menu = page.getByLabel('Su mazo');
    expect(await menu.locator('option').allTextContents()).toEqual(['Uno al azar', 'Vigías', 'La posadera']);
    await menu.selectOption({ label: 'La posadera' });
    await press(page, 'Empezar el duelo');
    await page.getByRole('button', { name: /Espantajo \(líder\)/ }).waitFor();
    expect((await guild.get('/players/noa/match/chosen-deck')).deck.name).toBe('★ Farera');
  });

  it('beats the computer on the board, and replays it', async () => {
    const page = await site.openAs('vega', 'leo');
    await follow(page, 'Duelo');
    await page.getByLabel('Su mazo').selectOption({ label: 'Paja' });
    await press(page, 'Empezar el duelo');
    const hand = page.getByRole('region', { name: 'Tu mano' });
    const [leader, rival] = [/Farera \(líder\)/, /Espantajo \(líder\)/].map((name) =>
      page.getByRole('button', { name }),
    );
    await sees(hand, /2 de daño/);

    await press(hand, /Grumete/);
    await marked(page, 'place').first().waitFor();
    expect(await marked(page, 'place').count()).toBe(3);
    await marked(page, 'place').first().click();
    await sees(page.getByRole('log'), /leo juega Grumete/);
    await press(hand, /Chispa/);
    await rival.click();
    await page.getByRole('button', { name: /Espantajo.*vida 10/ }).waitFor();

    await leader.press('Enter');
    await rival.and(marked(page, 'attack')).press('Enter');
    await page.getByRole('button', { name: /Espantajo.*vida 5/ }).waitFor();
    await press(page, 'Terminar turno');
    await sees(page.getByRole('status'), 'Ronda 2 · Tu turno');
    await leader.click();
    await rival.click();
    await page.getByRole('heading', { name: 'Victoria' }).waitFor();
    expect(await site.guild('vega').get('/players/leo/duel')).toMatchObject({ status: 'finished', winner: 'leo' });

    await follow(page, 'Ver repetición');
    await page.getByRole('button', { name: /Espantajo.*vida 12/ }).waitFor();
    await cell(page, 'C4').press('ArrowLeft');
    expect(await page.locator(':focus').getAttribute('data-cell')).toMatch(/^B[34]$/);
    await press(page, 'Última jugada');
    await sees(page.getByRole('log'), 'Gana leo');
  });

  it('plays the computer at a chosen level, which a rematch keeps', async () => {
    const page = await site.openAs('vega', 'teo');
    await sees(page, '1000 puntos en duelos');
    await follow(page, 'Duelo');
    await page.getByLabel('Su mazo').selectOption({ label: 'Paja' });
    await page.getByLabel('Su nivel').selectOption({ label: 'Fácil' });
    await sees(page, 'no cuenta para misiones');
    await press(page, 'Empezar el duelo');
    await sees(page, 'La máquina (fácil)');
    await press(page, 'Rendirse');
    await press(page.getByRole('dialog'), 'Rendirse');
    await press(page, 'Revancha');
    await sees(page, 'Terminar turno');
    expect(await site.guild('vega').get('/players/teo/duel')).toMatchObject({ status: 'playing', level: 'easy' });
  });

  it('lets the operator be both sides of a trade, and keeps a private view private', async () => {
    await grant('ana', { items: { resina: 1 } });
    await grant('bruno', { coins: 5 });
    const page = await site.open();
    await press(page, /Quién juega/);
    await page.getByRole('dialog').getByLabel('Servidor').fill('vega');
    await press(page, 'Cambiar');
    await sees(bag(page), 'Resina');
    await say(page, '!panel');
    const offer = await say(page, '!intercambiar @bruno 1 resina por 5 monedas');

    await press(page, /Quién juega/);
    await press(page, 'Jugar como bruno');
    await press(offer, /Aceptar/);
    await sees(bag(page), 'Resina');
    expect(await page.getByRole('log').getByText('!panel').count()).toBe(0);
    expect(await site.guild('vega').get('/players/ana/wallet')).toEqual({ coins: 5, gems: 0 });
  });

  it.each([
    ['a dark desktop', 'olga', { colorScheme: 'dark' }],
    ['a light phone', 'pau', { colorScheme: 'light', viewport: { width: 360, height: 740 } }],
  ])('has no barrier that axe can find on %s', async (_name, user, screen) => {
    await grant(user, { items: { vara: 1 } });
    const page = await site.openAs('vega', user, screen);
    await say(page, '!tienda');
    await say(page, '!areas');
    expect(await barriersOf(page)).toEqual([]);
    await follow(page, 'Duelo');
    await sees(page, 'Espantajo');
    expect(await barriersOf(page)).toEqual([]);
    await press(page, 'Empezar el duelo');
    await marked(page, 'ready').click();
    expect(await barriersOf(page)).toEqual([]);
    await follow(page, 'Administrar');
    await follow(page, /Vara de Fresno/);
    await page.getByLabel('Durabilidad').waitFor();
    expect(await barriersOf(page)).toEqual([]);
  });
});
