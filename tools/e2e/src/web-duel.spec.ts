import { join } from 'node:path';
import { losingReplies, twice } from './web-presses';
import { barriersOf, describeWithChromium, follow, press, sees, Site } from './web-site';

const unit = { description: '', effects: [], speed: 1, range: 1 };
const spell = { description: '', type: 'spell' };
const effect = { trigger: 'on_play', filter: 'any', duration: 0 };
const sting = { ...effect, type: 'direct_damage', target_type: 'specific_position', filter: 'enemies_only' };
const rally = { ...effect, type: 'attribute_modifier', target_type: 'all_allies', attribute: 'attack', duration: 1 };

/** A hand holds the whole deck, and a leader reaches across the board, so nothing depends on luck but who opens. */
const watchers = (damage = 2) => ({
  name: 'Vigías',
  cards: [
    { ...unit, id: 1, name: 'Farera', type: 'legend', cost: 0, attack: 5, health: 40, range: 6 },
    { ...unit, id: 2, name: 'Grumete', type: 'unit', cost: 1, attack: 1, health: 30 },
    { ...spell, id: 3, name: 'Chispa', cost: 1, effects: [{ ...sting, value: damage }] },
    { ...spell, id: 4, name: 'Arenga', cost: 0, effects: [{ ...rally, value: 1 }] },
    { ...unit, id: 5, name: 'Ballena', type: 'unit', cost: 9, attack: 9, health: 9 },
  ],
});
const shadows = {
  name: 'Sombras',
  cards: [
    { ...unit, id: 1, name: 'Lechuza', type: 'legend', cost: 0, attack: 1, health: 30 },
    { ...spell, id: 3, name: 'Chispa', cost: 9, copies: 2, effects: [{ ...sting, value: 7 }] },
  ],
};

const DESKTOP = { viewport: { width: 1280, height: 720 } };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** What is too small to read or to tap on a phone. */
const TOO_SMALL = `[...document.querySelectorAll('main *')].filter((each) => each.checkVisibility()).flatMap((each) => {
  const { width, height } = each.getBoundingClientRect();
  const speaks = [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()) && !each.closest('.hidden');
  const isTiny = speaks && parseFloat(getComputedStyle(each).fontSize) < 13.95;
  return isTiny || (each.matches('button, a, input, select') && Math.min(width, height) < 43.9) ? [each.outerHTML.slice(0, 120)] : [];
})`;

describeWithChromium('duels in the page', () => {
  const site = new Site();
  const cell = (page, name) => page.locator(`[data-cell="${name}"]`);
  const marked = (page, mark) => page.locator(`[data-mark="${mark}"]`);
  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const hand = (page) => page.locator('.hand');
  const log = (page) => page.locator('.chronicle');
  const advice = (page) => page.locator('.orders');
  const dialog = (page) => page.getByRole('dialog');

  /** A player in a browser context of their own, with the duel commands that the page has sent. */
  async function sit(guild, user, screen) {
    const page = await site.open({ ...screen, token: (await site.tokenFor(guild, 'player', user)).token });
    const sent = [];
    page.on('request', (request) => request.method() === 'POST' && sent.push(request.url().split('/').at(-1)));
    await page.locator('.rooms a[href="#/duel"]').click();
    return { page, sent };
  }

  async function expectInView(...targets) {
    for (const target of targets) {
      await target.waitFor();
      const room = await target.page().locator('main').boundingBox();
      const { y, height } = await target.boundingBox();
      expect([String(target), y >= room.y - 1, y + height <= room.y + room.height + 1]).toEqual([
        String(target),
        true,
        true,
      ]);
    }
  }

  /** What it finds fails the test at its end. With FRAGUA_SCREENSHOTS set to a folder, it also keeps a picture. */
  async function inspect(page, name) {
    const isPhone = page.viewportSize().width < 600;
    const folder = process.env['FRAGUA_SCREENSHOTS'];
    if (folder) await page.screenshot({ path: join(folder, `duel-${name}-${isPhone ? 'phone' : 'desktop'}.png`) });
    const found = [await barriersOf(page), isPhone ? await page.evaluate(TOO_SMALL) : []].flat();
    site.faults.push(...found.map((fault) => `${name}: ${fault}`));
  }

  it.each([
    ['a desktop', 'muelle', DESKTOP],
    ['a phone', 'faro', { ...PHONE, colorScheme: 'dark' }],
  ])(
    'takes two players from a challenge by name to the verdict, on %s',
    async (_name, id, screen) => {
      const guild = site.guild(id);
      await guild.post('/world', { settings: { duelStakes: true }, decks: [watchers()] });
      const names = { mar: 'Mar', carlos: 'Carlos Ruiz' };
      for (const [user, name] of Object.entries(names)) {
        await guild.post('/chat', { user, name, text: '!reglas' });
        await guild.post(`/players/${user}/grants`, { coins: 2000 });
      }
      const coins = (user) => guild.get(`/players/${user}/wallet`).then((wallet) => wallet.coins);
      const [mar, carlos] = [await sit(id, 'mar', screen), await sit(id, 'carlos', screen)];

      await mar.page.getByLabel('Nombre de tu rival').fill('carlso');
      await press(mar.page, 'Retar');
      await expectInView(mar.page.getByText('Aquí no juega nadie que se llame «carlso».'));
      await mar.page.getByLabel('Nombre de tu rival').fill('@carlos ruiz');
      await mar.page.getByLabel('Apuesta en monedas').fill('1.000');
      const waiting = (page) => page.locator('.waiting-challenges');
      await losingReplies(mar.page, 'challenge', async () => {
        await press(mar.page, 'Retar');
        await sees(mar.page, 'No ha llegado respuesta');
      });
      await sees(waiting(mar.page), 'Has retado a Carlos Ruiz.');
      const { sent: made } = await guild.get('/players/mar/match/challenges');
      mar.sent.length = 0;
      const answered = mar.page.waitForResponse('**/challenge');
      await twice(button(mar.page, 'Retar'), () => answered);
      expect((await guild.get('/players/mar/match/challenges')).sent).toEqual(made);
      await expectInView(waiting(mar.page));
      await sees(waiting(carlos.page), /1\.000 monedas por cabeza/);
      await inspect(mar.page, 'challenge');
      await press(waiting(carlos.page), 'Rechazar');
      await expectInView(mar.page.getByText('Carlos Ruiz no ha aceptado tu reto.'));

      await guild.post('/players/mar/match/challenge', { to: 'carlos', stake: 10 });
      await sees(waiting(carlos.page), /10 monedas/);
      await guild.post('/players/mar/match/challenge', { to: 'carlos', stake: 50 });
      await sees(waiting(carlos.page), /50 monedas/);
      await twice(button(waiting(carlos.page), 'Aceptar'), () => sees(dialog(carlos.page), 'Esta apuesta es más alta'));
      await inspect(carlos.page, 'raised');
      await guild.post('/players/mar/match/challenge', { to: 'carlos', stake: 500 });
      await press(dialog(carlos.page), 'Apostar 50 monedas');
      await expectInView(waiting(carlos.page).getByRole('alert'));
      expect(await coins('carlos')).toBe(2000);
      await press(waiting(carlos.page), 'Cerrar');
      await sees(waiting(carlos.page), /500 monedas/);
      await press(waiting(carlos.page), 'Aceptar');
      await twice(button(dialog(carlos.page), 'Apostar 500 monedas'), () => hand(carlos.page).waitFor());
      expect(mar.sent.splice(0)).toEqual(['challenge']);
      expect(carlos.sent.splice(0)).toEqual(['decline-challenge', 'accept-challenge', 'accept-challenge']);

      const { active } = await guild.get('/players/mar/duel');
      const [first, second, rival] = active === 'mar' ? [mar, carlos, 'carlos'] : [carlos, mar, 'mar'];
      const { page } = first;
      await expectInView(
        page.locator('.board'),
        hand(page),
        button(page, 'Terminar turno'),
        second.page.locator('.board'),
      );
      await cell(second.page, 'C1').click();
      await sees(advice(second.page), 'Farera podrá actuar en tu turno.');

      await press(hand(page), /Ballena/);
      await sees(advice(page), 'Cuesta 9 de maná y tienes 2.');
      await press(hand(page), /Grumete/);
      await twice(cell(page, 'C6'), () => sees(log(second.page), `${names[active]} juega Grumete en C6`));
      await cell(page, 'C6').click();
      await sees(advice(page), 'Grumete acaba de entrar');
      await press(hand(page), /Arenga/);
      await twice(button(page, 'Lanzar Arenga'), () => button(page, 'Terminar turno').waitFor());
      await sees(log(second.page), `Grumete (${names[active]}, C6): +1 de ataque por Arenga (ahora 2)`);

      await press(hand(page), /Chispa/);
      await marked(page, 'target').waitFor();
      expect(await marked(page, 'target').getAttribute('data-cell')).toBe('C1');
      await inspect(page, 'aiming');
      await cell(page, 'C4').click();
      await sees(dialog(page), '¿Apuntar Chispa a C4?');
      await inspect(page, 'miss');
      await press(dialog(page), 'Elegir otra casilla');
      await twice(cell(page, 'C1'), () =>
        sees(log(page), `Farera (${names[rival]}, C1) recibe 2 de daño por Chispa (vida: 38)`),
      );
      await cell(page, 'C7').click();
      await twice(cell(page, 'C1'), () => sees(log(second.page), 'recibe 6 de daño por el ataque de Farera'));
      await cell(page, 'C7').click();
      await sees(advice(page), 'Farera ya ha atacado');
      await twice(button(page, 'Terminar turno'), () => sees(advice(page), `Juega ${names[rival]}`));
      expect(first.sent).toEqual(['play-card', 'play-card', 'play-card', 'attack-unit', 'pass-turn']);

      await sees(advice(second.page), 'Tu turno');
      await press(hand(second.page), /Chispa/);
      await cell(second.page, 'A1').click();
      await twice(button(second.page, 'Jugarla igualmente'), () => sees(log(second.page), 'lanza Chispa sobre A1'));
      await press(second.page, 'Terminar turno');
      await sees(log(page), `Grumete (${names[active]}, C6): se acaba su +1 de ataque (ahora 1)`);

      // The rival is in another room at the end, and then reloads.
      await follow(page, /^Chat/);
      await press(second.page, 'Rendirse');
      await twice(button(dialog(second.page), 'Rendirse'), () =>
        sees(second.page, 'Pierdes tu apuesta de 500 monedas.'),
      );
      expect(second.sent).toEqual(['play-card', 'pass-turn', 'surrender']);
      await expectInView(second.page.locator('.verdict'));
      await sees(page, `${names[rival]} se ha rendido`);
      await page.reload();
      await page.locator('.rooms a[href="#/duel"]').click();
      const verdict = page.locator('.verdict');
      await expectInView(verdict);
      const { rating } = await guild.get(`/players/${active}/match/duelist`);
      expect(await verdict.textContent()).toContain('Ganas 500 monedas y recuperas tu apuesta.');
      expect(await verdict.textContent()).toContain(`1000 → ${rating} (+${rating - 1000})`);
      expect([await coins(active), await coins(rival)]).toEqual([2500, 1500]);
      await inspect(page, 'verdict');

      await follow(page, 'Ver repetición');
      await press(page, 'Última jugada');
      await sees(log(page), `Gana ${names[active]}`);
      await inspect(page, 'replay');

      // A new challenge reaches someone who is still looking at the verdict.
      await guild.post(`/players/${active}/match/challenge`, { to: rival });
      await sees(second.page.locator('.toast'), names[active]);
      await follow(second.page, 'Ver');
      await sees(waiting(second.page), `${names[active]} te reta.`);
      await second.page.locator('.past-duels li').scrollIntoViewIfNeeded();
      await inspect(second.page, 'record');
      second.sent.length = 0;
      await twice(button(waiting(second.page), 'Aceptar'), () => hand(second.page).waitFor());
      expect(second.sent).toEqual(['accept-challenge']);
    },
    300_000,
  );

  it.each([
    ['a desktop', 'cala', { ...DESKTOP, colorScheme: 'dark' }],
    ['a phone', 'isla', PHONE],
  ])(
    'teaches a newcomer in English, in a Spanish guild, on %s',
    async (_name, id, screen) => {
      const guild = site.guild(id);
      await guild.post('/world', { decks: [watchers(), shadows] });
      const { page, sent } = await sit(id, 'nil', { ...screen, locale: 'en' });
      await button(page, 'See cards: Sombras').waitFor();
      await inspect(page, 'lobby');
      await press(page, 'Rules');
      await sees(dialog(page), "Each turn's clock starts at 5:00.");
      await inspect(page, 'rules');
      await page.keyboard.press('Escape');

      await press(page, 'See cards: Sombras');
      await sees(dialog(page), 'Deals 7 damage to the enemy on the picked cell.');
      expect(sent).toEqual([]);
      await press(dialog(page), 'Play with this deck');
      await page.getByRole('button', { name: /^Sombras/, pressed: true }).waitFor();
      await press(page, 'See cards: Vigías');
      await sees(dialog(page), 'Deals 2 damage');
      await inspect(page, 'deck');
      await press(dialog(page), 'Play with this deck');
      await page.getByRole('button', { name: /^Vigías/, pressed: true }).waitFor();

      await twice(button(page, 'Guided game'), () => dialog(page).waitFor());
      await inspect(page, 'welcome');
      await press(dialog(page), 'Begin');
      await sees(advice(page), 'Play a card');
      await expectInView(page.locator('.board'), button(page, 'End turn'));
      await inspect(page, 'guide');
      await press(hand(page), /Grumete/);
      await marked(page, 'place').first().click();
      await sees(advice(page), 'Move a unit');
      await marked(page, 'ready').click();
      await marked(page, 'move').first().click();
      await sees(advice(page), 'An enemy is in range');
      await marked(page, 'ready').click();
      await marked(page, 'attack').first().click();
      await sees(advice(page), 'End the turn');
      for (const round of [2, 3, 4]) await twice(button(page, 'End turn'), () => sees(advice(page), `Round ${round}`));
      expect(sent.slice(2)).toEqual([
        'challenge-computer',
        'play-card',
        'move-unit',
        'attack-unit',
        ...Array(3).fill('pass-turn'),
      ]);
      expect(await guild.get('/players/nil/duel')).toMatchObject({ round: 4, level: 'easy' });

      // The duel keeps its own cards and all its log, whatever is imported meanwhile.
      await guild.post('/world', { decks: [watchers(9)] });
      await page.route('**/duel-log?*', (route) => route.abort());
      await Promise.all([
        page.waitForEvent('requestfailed', (failed) => failed.url().includes('duel-log')),
        page.reload(),
      ]);
      await page.unroute('**/duel-log?*');
      expect(await log(page).textContent()).not.toContain('nil plays Grumete');
      await press(log(page), 'Show earlier turns');
      await sees(log(page), 'Farera leads for nil');
      expect(await log(page).getByRole('button').count()).toBe(0);
      await page.reload();
      await sees(log(page), 'nil plays Grumete');
      await sees(advice(page), 'Guide 4/4');
      await press(hand(page), /Chispa/);
      await sees(page.locator('.close-up'), 'Deals 2 damage');
      await press(page, 'Play without the guide');
      await page.keyboard.press('Escape');
      await sees(advice(page), 'Pick a card or a marked unit.');

      await losingReplies(page, 'pass-turn', async () => {
        await press(page, 'End turn');
        await sees(advice(page), 'Round 5');
        await page.locator('.orders[aria-busy="false"]').waitFor();
      });
      expect(await advice(page).getByRole('alert').count()).toBe(0);
      expect(await guild.get('/players/nil/duel')).toMatchObject({ round: 5 });

      await press(page, 'Surrender');
      await press(dialog(page), 'Surrender');
      await twice(button(page, 'Rematch'), () => hand(page).waitFor());
      await press(page, 'Surrender');
      await press(dialog(page), 'Surrender');
      await press(page, 'Another duel');
      await twice(button(page, 'Start the duel'), () => hand(page).waitFor());
      await expectInView(page.locator('.board'));
      expect(sent.slice(-4)).toEqual(['surrender', 'challenge-computer', 'surrender', 'challenge-computer']);
    },
    300_000,
  );

  it("never polls, warns by the server's time, says why a duel did not count, and lets a challenge lapse", async () => {
    const guild = site.guild('cabo');
    await guild.post('/world', { settings: { ratedMinRound: 3 }, decks: [watchers()] });
    await guild.post('/players/ana/match/challenge', { to: 'bea' });
    await guild.post('/players/bea/match/accept-challenge', {});
    const { active } = await guild.get('/players/ana/duel');
    const other = active === 'ana' ? 'bea' : 'ana';
    const { page } = await sit('cabo', active, PHONE);
    await page.clock.install({ time: Date.now() + 6 * 60_000 });
    await page.reload();
    await sees(page.getByRole('timer'), /^[345]:\d\d$/);

    await guild.post(`/players/${active}/match/move-unit`, { from: 'C7', to: 'C6' });
    await sees(log(page), 'C7 → C6');
    const looks = [];
    page.on('request', (request) => request.url().endsWith('/duel') && looks.push(request.url()));
    await page.clock.runFor(10_000);
    expect([looks, await page.locator('.time-warning').count()]).toEqual([[], 0]);
    await page.clock.fastForward('04:25');
    await expectInView(page.getByText('¡Se te acaba el tiempo!'));
    expect(await page.title()).toMatch(/^⏰/);
    await inspect(page, 'warning');
    // A real time-out would take a turn so short that a slow machine could miss the next.
    await page.route('**/duel', async (route) => {
      const duel = await (await route.fetch()).json();
      await route.fulfill({ json: { ...duel, seats: duel.seats.map((seat) => ({ ...seat, timeouts: 1 })) } });
    });
    const refresh = () => page.evaluate("dispatchEvent(new Event('focus'))");
    await refresh();
    await sees(page.locator('.time-warning'), '¡Si el tiempo se acaba, pierdes!');
    await page.unrouteAll({ behavior: 'wait' });

    await guild.post(`/players/${other}/match/surrender`, {});
    await sees(page.locator('.verdict'), 'el duelo se abandonó antes de la ronda 3');
    await page.waitForFunction('!document.title.includes("⏰")');
    await inspect(page, 'uncounted');

    await press(page, 'Otro duelo');
    await guild.post('/players/cris/match/challenge', { to: active });
    await guild.post(`/players/${active}/match/challenge`, { to: other });
    await refresh();
    for (const text of ['cris te reta.', `Has retado a ${other}.`]) await sees(page, text);
    await page.route(/\/v1\/(?!.*notices)/, async (route) => {
      const response = await route.fetch();
      const date = new Date(Date.now() + 6 * 60_000).toUTCString();
      await route.fulfill({ response, headers: { ...response.headers(), date } });
    });
    await refresh();
    await sees(page, `${other} no ha aceptado tu reto.`);
    expect(await page.locator('.waiting-challenges').getByRole('button').allInnerTexts()).toEqual(['Cerrar']);
    await page.unrouteAll({ behavior: 'ignoreErrors' });
  });
});
