import { openDesk } from './web-form-steps';
import { barriersOf, describeWithChromium, follow, press, say, sees, Site } from './web-site';
import { webWorld } from './web-world';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
const DESKTOP = { width: 1280, height: 900 };
/** A folder for a picture of each screen, in both themes, sizes and languages. */
const PICTURES = process.env['FRAGUA_PICTURES'];
const DAY = 86_400_000;
const PEOPLE = { u1: 'Ana', u2: 'Bruno', u3: '<b>Cleo</b>' };

describeWithChromium("the staff's desks in the page", () => {
  const site = new Site();
  const open = async (guild, terms, options = {}) => {
    const { token } = await site.guild(guild).post('/tokens', terms);
    const page = await site.open({ token, ...options });
    page.setDefaultTimeout(Number(process.env['FRAGUA_PATIENCE'] ?? 45_000));
    return page;
  };
  const deskOf = async (guild, right, desk) => {
    const page = await open(guild, { scope: 'admin', rights: [right], label: 'Turno' }, { viewport: DESKTOP });
    await follow(page, desk);
    return page;
  };
  const playerOf = (guild, user) => open(guild, { scope: 'player', user }, PHONE);
  const town = async (id) => {
    const guild = site.guild(id);
    await guild.post('/world', { ...webWorld, settings: { ...webWorld.settings, timeZone: 'Asia/Tokyo' } });
    for (const [user, name] of Object.entries(PEOPLE)) await guild.post('/chat', { user, name, text: '!saldo' });
    return guild;
  };
  const twice = (within, name) => within.getByRole('button', { name, exact: true }).dblclick();
  const pick = async (within, label, name) => {
    await within.getByLabel(label).fill(name.toLowerCase());
    await press(within, new RegExp(`^\\S*${name}\\S* u\\d$`));
  };
  const logged = async (guild, act) => (await guild.get('/staff-log')).rows.filter((row) => act.test(row.act));
  const inTokyo = (at) =>
    new Date(at).toLocaleString('es', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'Asia/Tokyo' });

  /** Holds a screen to axe, on a desktop in the light and on a phone in the dark. */
  async function inspect(page, name) {
    const switchLanguage = () => page.evaluate("document.querySelector('header button[lang]').click()");
    for (const [size, viewport, colorScheme] of [
      ['phone', PHONE.viewport, 'dark'],
      ['desktop', DESKTOP, 'light'],
    ]) {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ colorScheme });
      site.faults.push(...(await barriersOf(page)).map((barrier) => `${name}, ${size}: ${barrier}`));
      if (!PICTURES) continue;
      await page.setViewportSize({ ...viewport, height: 1250 });
      await page.screenshot({ path: `${PICTURES}/${name}-${size}-es.png` });
      await switchLanguage();
      await page.emulateMedia({ colorScheme: colorScheme === 'dark' ? 'light' : 'dark' });
      await page.waitForTimeout(300);
      await page.screenshot({ path: `${PICTURES}/${name}-${size}-en.png` });
      await switchLanguage();
    }
  }

  it('shows a token only the desks that its rights allow', async () => {
    await town('rights');
    const all = ['Objetos', 'Registro', 'Sospechas', 'Bloqueos', 'Eventos en curso', 'Temporadas', 'Economía'];
    for (const [terms, expected] of [
      [{ scope: 'admin', rights: ['money'] }, ['Registro', 'Sospechas', 'Bloqueos', 'Temporadas', 'Economía']],
      [{ scope: 'admin', rights: ['content'] }, ['Objetos', 'Registro', 'Sospechas', 'Eventos en curso', 'Economía']],
      [{ scope: 'read' }, ['Objetos']],
    ]) {
      const page = await open('rights', terms, PHONE);
      await openDesk(page, 'Jugadores');
      await follow(page, /Ana/);
      await sees(page, 'Nivel 1');
      if (terms.rights) await sees(page, 'Su registro');
      expect((await page.locator('.desks a').allTextContents()).filter((name) => all.includes(name))).toEqual(expected);
      const acts = await page.getByRole('button', { name: /^(Bloquear…|Reiniciar…|Dar a)/ }).count();
      expect(acts).toBe(terms.rights?.includes('money') ? 3 : 0);
      await page.evaluate("location.hash = '#/admin/items/entry/vara'");
      await sees(page.locator('.desk'), expected.includes('Objetos') ? 'revisión 1' : /^Bruno/);
      await page.evaluate("location.hash = '#/admin/seasons'");
      await sees(page.locator('.desk-switch'), expected.includes('Temporadas') ? 'Temporadas' : 'Objetos');
    }
  });

  it('grants to several with a reason, once though the reply is lost, and removes from those who have it', async () => {
    const guild = await town('grants');
    const page = await deskOf('grants', 'money', 'Jugadores');
    await follow(page, /Ana/);
    const form = page.getByRole('form', { name: 'Dar o quitar' });
    await pick(form, 'Añadir a alguien más', 'Bruno');
    await form.getByLabel('Qué, a cada uno').fill('3 granito');
    await form.locator('[aria-invalid="true"]').waitFor();
    await form.getByLabel('Qué, a cada uno').fill('1.500 monedas, 2 vara de fresno');
    await sees(form, 'Monedas ×1.500, Vara de Fresno ×2');
    await form.getByLabel('Motivo').fill('ganó el torneo');
    await page.route('**/grants', (route) => route.fetch().then(() => route.abort()));
    await twice(form, 'Dar a 2 jugadores');
    await sees(form, 'No ha llegado respuesta');
    await page.unroute('**/grants');
    await twice(form, 'Dar a 2 jugadores');
    await sees(form, 'Bruno recibe');
    for (const user of ['u1', 'u2']) expect((await guild.get(`/players/${user}/wallet`)).coins).toBe(1500);
    expect((await logged(guild, /grant/)).map(({ reason }) => reason)).toEqual(['ganó el torneo', 'ganó el torneo']);

    await pick(form, 'Añadir a alguien más', 'Cleo');
    await press(form, 'Quitar');
    await form.getByLabel('Qué, a cada uno').fill('0,5k');
    await twice(form, 'Quitar a 3 jugadores');
    await sees(form, '<b>Cleo</b> no tiene tanto');
    await inspect(page, 'player');
    await sees(await say(await playerOf('grants', 'u2'), '!saldo'), '1.000');
  });

  it('resets the parts that are ticked, after showing what they hold', async () => {
    const guild = await town('resets');
    await guild.post('/players/u1/grants', { coins: 1234, items: { vela: 3 } });
    const page = await deskOf('resets', 'money', 'Jugadores');
    await follow(page, /Ana/);
    await press(page, 'Reiniciar…');
    const dialog = page.getByRole('dialog', { name: '¿Reiniciar a Ana?' });
    await sees(dialog, '1.234 monedas');
    await sees(dialog, 'Objetos distintos: 1');
    await inspect(page, 'reset');
    await press(dialog, 'Cancelar');
    expect((await guild.get('/players/u1/wallet')).coins).toBe(1234);
    await press(page, 'Reiniciar…');
    await dialog.getByRole('checkbox', { name: /^Mochila/ }).uncheck();
    await dialog.getByLabel('Motivo').fill('otras cuentas');
    await twice(dialog, 'Sí, reiniciar');
    await sees(page, 'Has reiniciado a Ana: Dinero, Nivel, Duelos, Misiones.');
    expect(await logged(guild, /reset/i)).toMatchObject([{ reason: 'otras cuentas' }]);
    const ana = await playerOf('resets', 'u1');
    await sees(await say(ana, '!saldo'), /\b0 monedas/);
    await sees(await say(ana, '!inventario'), 'Vela');
  });

  it('blocks for a time with a reason, and unblocks', async () => {
    const guild = await town('blocks');
    const [page, bruno] = [await deskOf('blocks', 'money', 'Bloqueos'), await playerOf('blocks', 'u2')];
    await pick(page, 'Bloquear a alguien', 'Bruno');
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('Duración').fill('7');
    await press(dialog, 'Bloquear');
    await sees(dialog.getByRole('alert'), 'con su unidad');
    expect((await guild.get('/blocks')).rows).toEqual([]);
    await dialog.getByLabel('Duración').fill('1d 12h');
    await dialog.getByLabel('Motivo').fill('cuentas falsas');
    await sees(dialog, '1 día 12 horas');
    await twice(dialog, 'Bloquear');
    await sees(page, 'Has bloqueado a Bruno');
    const [{ at, until }] = (await guild.get('/blocks')).rows;
    expect(until - at).toBe(1.5 * DAY);
    await sees(page.getByRole('region', { name: 'Bloqueos en vigor' }), `hasta el ${inTokyo(until)}`);
    await inspect(page, 'blocks');
    await sees(await say(bruno, '!daily'), 'cuentas falsas');

    await press(page, 'Desbloquear');
    await dialog.getByLabel('Motivo').fill('era un error & más');
    await twice(dialog, 'Desbloquear');
    await sees(page, 'No hay ningún bloqueo.');
    expect((await logged(guild, /block/)).map(({ reason }) => reason)).toEqual([
      'era un error & más',
      'cuentas falsas',
    ]);
    await sees(await say(bruno, '!diario'), '100 monedas');
  });

  it('pages through the log, and filters it by person and by token', async () => {
    const guild = await town('log');
    await guild.post('/grants', { players: Array.from({ length: 21 }, (_, n) => `otro${n}`), coins: 1 });
    await guild.post('/chat', { user: 'u1', admin: true, text: '!grant @u2 7 motivo: <i>premio</i>' });
    await guild.post('/players/u1/grants', { coins: 9, reason: 'atraso' });
    const { id, token } = await guild.post('/tokens', { scope: 'grant', label: 'Votos', dailyLimit: { gems: 5 } });
    await fetch(`${site.url}/v1/guilds/log/players/u3/grants`, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: '{"gems": 2}',
    });
    const page = await deskOf('log', 'content', 'Registro');
    const entries = page.getByRole('region', { name: 'Entradas' });
    const shows = async (count) => {
      await entries
        .getByRole('listitem')
        .nth(count - 1)
        .waitFor();
      await entries.getByRole('listitem').nth(count).waitFor({ state: 'detached' });
    };
    const { rows } = await guild.get('/staff-log');
    await shows(20);
    await sees(entries, inTokyo(rows[0].at));
    await inspect(page, 'log');
    await press(entries, 'Siguiente');
    await shows(rows.length - 20);
    await pick(page, 'Filtrar por persona', 'Ana');
    await shows(2);
    await press(page, 'Lo que hizo');
    await shows(1);
    await sees(entries, 'Motivo: <i>premio</i>');
    await press(page, 'Lo que le hicieron');
    await entries.getByText('premio').waitFor({ state: 'detached' });
    await sees(entries, 'Motivo: atraso');
    await press(page, 'Descartar Ana');
    await shows(20);
    await press(entries, `Token ${id.slice(0, 8)} «Votos»`);
    await shows(1);
    await sees(entries, '2 gemas');
  });

  it('shows a funnel with its evidence, and blocks from there', async () => {
    const guild = await town('suspicions');
    for (const user of ['alt1', 'alt2', 'alt3', 'alt4', 'alt5']) {
      await guild.say(user, '!daily');
      await guild.say(user, '!pay @u2 100');
    }
    const reader = await deskOf('suspicions', 'content', 'Sospechas');
    await sees(reader.getByRole('article'), 'Embudo');
    expect(await reader.getByRole('button', { name: /Bloquear/ }).count()).toBe(0);

    const page = await deskOf('suspicions', 'money', 'Sospechas');
    const funnel = page.getByRole('article');
    await sees(funnel, '500 monedas');
    await funnel.getByText('Ver los indicios').click();
    await sees(funnel, /alt3.*100 monedas.*(GMT\+9|JST)/);
    await press(funnel, 'Bloquear a Bruno');
    await page.getByLabel('Motivo').fill('embudo');
    await twice(page.getByRole('dialog'), 'Bloquear');
    await sees(funnel, 'con bloqueo');
    expect(await logged(guild, /block/)).toHaveLength(1);
    await inspect(page, 'suspicions');
    await sees(await say(await playerOf('suspicions', 'u2'), '!daily'), 'embudo');
  });

  it('lists the boosts that are on and to come, starts one and ends it', async () => {
    const guild = await town('boosts');
    const startAt = new Date(Date.now() + 3 * DAY).toISOString();
    await guild.post('/world', { boosts: [{ key: 'feria', name: 'Feria', drops: 3, startAt }] });
    const [page, ana] = [await deskOf('boosts', 'content', 'Eventos en curso'), await playerOf('boosts', 'u1')];
    await sees(page, `desde el ${inTokyo(startAt)}`);
    const form = page.getByRole('form');
    await form.getByLabel('Duración').fill('48h');
    await form.getByLabel('XP').fill('1.000');
    await press(form, 'Empezar');
    await sees(form.getByRole('alert'), 'de 1 a 100');
    await form.getByLabel('XP').fill('x2');
    await form.getByLabel('Monedas').fill('1,5');
    await form.getByLabel('Nombre').fill('Fiebre');
    await twice(form, 'Empezar');
    await sees(form, '«Fiebre» ya está activo.');
    const { rows } = await guild.get('/boosts');
    expect(rows).toMatchObject([{ name: 'Fiebre', xp: 2, coins: 1.5, drops: 1 }, { key: 'feria' }]);
    await sees(page.locator('.totals'), '×1,5');
    await inspect(page, 'boosts');
    await sees(await say(ana, '!eventos'), 'Fiebre');

    await press(page.getByRole('listitem').filter({ hasText: 'Fiebre' }), 'Terminar…');
    await twice(page.getByRole('dialog'), 'Terminar');
    await page.getByRole('listitem').filter({ hasText: 'Fiebre' }).waitFor({ state: 'detached' });
    expect(await guild.get('/boosts')).toMatchObject({ inForce: { xp: 1 }, rows: [{ key: 'feria' }] });
    await sees(ana, /Fiebre.*termin|termin.*Fiebre/i);
  });

  it('starts a season with prizes and resets, shows its boards, ends it and keeps it', async () => {
    const guild = await town('seasons');
    const [page, ana] = [await deskOf('seasons', 'money', 'Temporadas'), await playerOf('seasons', 'u1')];
    const [form, dialog] = [page.getByRole('form', { name: 'Nueva temporada' }), page.getByRole('dialog')];
    const lastDay = new Date(Date.now() + 30 * DAY).toISOString().slice(0, 10);
    await form.getByLabel('Nombre').fill('Verano');
    await press(form, 'En una fecha');
    await form.getByLabel('Último día').fill(lastDay);
    await form.getByLabel('Hora').fill('20:00');
    await form.getByRole('checkbox', { name: 'Dinero' }).check();
    await press(form, 'Añadir un premio');
    await press(form, 'Revisar y empezar…');
    await sees(form.getByRole('alert'), 'Premio 1: tiene que dar algo');
    await form.getByLabel('Tabla').selectOption('coins');
    await form.getByLabel('Dinero, XP y objetos').fill('1k gemas, 2 vela');
    await form.getByLabel('Título').fill('Reina del verano');
    await inspect(page, 'season-plan');
    await press(form, 'Revisar y empezar…');
    await sees(dialog, '1.º en Monedas: Gemas ×1.000, Vela ×2, el título «Reina del verano»');
    await twice(dialog, 'Empezar');
    const season = page.getByRole('region', { name: 'Temporada 1: Verano' });
    await sees(season, 'en curso');
    expect((await guild.get('/seasons')).rows).toMatchObject([
      { endAt: Date.parse(`${lastDay}T20:00+09:00`), resets: ['money'] },
    ]);

    await say(ana, '!daily');
    await guild.post('/players/u2/grants', { coins: 40 });
    await sees(await say(ana, '!temporada monedas'), 'Verano');
    await press(season, 'Monedas');
    await sees(season.getByRole('list', { name: 'Monedas' }), 'Ana');
    await press(season, 'Terminar…');
    await sees(dialog.getByRole('list', { name: 'Monedas' }), 'Ana');
    await sees(dialog, 'sin vuelta atrás: Dinero');
    await inspect(page, 'season-end');
    await twice(dialog, 'Sí, terminarla');
    await sees(season, 'terminada');
    await sees(await say(ana, '!saldo'), '1.000 gemas');
    expect(await guild.get('/players/u1/wallet')).toEqual({ coins: 0, gems: 1000 });
    expect(await guild.get('/players/u2/wallet')).toEqual({ coins: 0, gems: 0 });

    await form.getByLabel('Nombre').fill('Otoño');
    await form.getByLabel('Duración').fill('4 semanas');
    await press(form, 'Revisar y empezar…');
    await twice(dialog, 'Empezar');
    await page.getByRole('region', { name: 'Temporada 2: Otoño' }).waitFor();
    const { startedAt, endAt } = await guild.get('/season');
    expect(Math.round((endAt - startedAt) / DAY)).toBe(28);
    await follow(page, 'Temporada 1: Verano');
    await press(season, 'Monedas');
    await sees(season.getByRole('list', { name: 'Monedas' }), 'Ana');
    await inspect(page, 'seasons');
  });

  it("charts the money supply, and each day's sources and sinks", async () => {
    const guild = await town('economy');
    await guild.post('/players/u2/grants', { coins: 1200, gems: 4 });
    const ana = await playerOf('economy', 'u1');
    await say(ana, '!daily');
    await say(ana, '!comprar vara');
    const page = await deskOf('economy', 'content', 'Economía');
    const flows = page.getByRole('region', { name: 'Entradas y salidas por día' });
    await sees(page.locator('.totals'), '1.270');
    await sees(flows, 'Entradas 1.300');
    await sees(flows, 'Salidas 30');
    const heightOf = async (shape) => Number(await flows.locator(`g.${shape} rect`).last().getAttribute('height'));
    expect((await heightOf('up')) / (await heightOf('down'))).toBeCloseTo(1300 / 30);
    await sees(page.getByRole('region', { name: 'Quienes más ganan' }), 'Ana');
    await inspect(page, 'economy');
    await flows.getByLabel('Causa').selectOption('daily');
    await sees(flows, 'Entradas 100');
    await press(page, 'Gemas');
    await page.getByLabel('Otros días').fill('3');
    await page.getByLabel('Otros días').press('Enter');
    await flows.locator('g.up rect').nth(3).waitFor({ state: 'detached' });
    await flows.getByText('Ver las cifras').click();
    expect(await flows.getByRole('cell').allTextContents()).toEqual(['4', '0', '0', '0', '0', '0']);
  });
});
