import { join } from 'node:path';
import { barriersOf, describeWithChromium, press, Site } from './web-site';

/** A folder for a picture of each screen. */
const PICTURES = process.env['FRAGUA_PICTURES'];

const SMALL = `[...document.querySelectorAll('.screen :is(a, button, input, select), .bar :is(a, button)')].flatMap((each) => {
  const { width, height } = each.getBoundingClientRect();
  return width > 0 && Math.min(width, height) < 43.5 ? each.outerHTML : [];
}).concat([...document.querySelectorAll('.screen *, .bar *')].flatMap((each) => {
  const hasText = each.checkVisibility() && [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  return hasText && parseFloat(getComputedStyle(each).fontSize) < 14 ? each.outerHTML : [];
}))`;

describeWithChromium("the looks of a player's screens, in the starter world", () => {
  const site = new Site();
  let places;

  beforeAll(async () => {
    const api = site.guild('demo');
    const { rows: sets } = await api.get('/players/irene/inventory/card-sets');
    const { rows: cards } = await api.get(`/players/irene/inventory/collection?deck=${sets[0].deck}`);
    const owned = Object.fromEntries(
      cards.slice(0, 6).map(({ item }, place) => [item.slice('item:'.length), 1 + (place % 3)]),
    );
    const items = { madera: 40, pocion_vida: 3, espada_hierro: 1 };
    for (const name of ['Irene', 'Bruno', 'Noa']) {
      const user = name.toLowerCase();
      await api.post('/chat', { user, name, text: '!daily' });
      await api.post(`/players/${user}/grants`, { coins: 640, gems: 3, items: { ...items, ...owned } });
    }
    for (const price of [9, 12, 11, 14, 10, 12]) {
      const { id } = await api.post('/players/bruno/listings', { item: 'madera', quantity: 4, price });
      await api.post(`/players/noa/listings/${id}/purchases`, { quantity: price > 10 ? 2 : 4 });
    }
    await api.post('/players/noa/listings', { item: 'espada_hierro', price: 180 });
    await api.post('/players/irene/listings', { item: 'pocion_vida', quantity: 2, price: 25 });
    await api.post('/combat/start-raid', { raid: 'noche_ojancano' });
    for (const user of ['bruno', 'noa']) await api.post(`/players/${user}/combat/attack-raid`, {});
    const { key, deck } = await api.get('/players/irene/match/chosen-deck');
    const leader = deck.cards.find(({ type }) => type === 'legend');
    const picks = deck.cards
      .filter((card) => card.type !== 'legend' || card === leader)
      .map(({ id, type }) => ({ deck: key, card: id, copies: type === 'legend' ? 1 : 2 }));
    await api.post('/players/irene/decks', { name: 'Yunque', cards: picks });
    places = [
      ['shop', '.offer'],
      ['shop/sell', '.wares li'],
      ['market', '.wares li'],
      ['market/item/madera', '.price-bars'],
      ['market/stall', '.listing'],
      ['quests', '.goal'],
      ['quests/achievements', '.goal'],
      ['raid', '.strike'],
      ['cards', '.card-tile'],
      ['cards/decks', '.pursuit'],
      ['cards/decks/1', '.card-tile'],
    ];
  });

  it.each([
    ['desktop', { colorScheme: 'dark', locale: 'es', viewport: { width: 1280, height: 760 } }],
    ['phone', { colorScheme: 'light', locale: 'en', viewport: { width: 360, height: 740 } }],
    ...(PICTURES
      ? [
          ['laptop', { colorScheme: 'light', locale: 'en', viewport: { width: 1024, height: 700 } }],
          ['dark-phone', { colorScheme: 'dark', locale: 'es', viewport: { width: 360, height: 740 } }],
        ]
      : []),
  ])('has no barrier, and nothing too small for a finger, on a %s', async (name, screen) => {
    const page = await site.open({ ...screen, ...(await site.tokenFor('demo', 'player', 'irene')) });
    const found = [];
    const look = async (place) => {
      if (['desktop', 'phone'].includes(name)) found.push(...(await barriersOf(page)));
      if (screen.viewport.width < 400) found.push(...(await page.evaluate(SMALL)));
      if (PICTURES) await page.screenshot({ path: join(PICTURES, `${name}-${place.replaceAll('/', '-')}.png`) });
    };
    await page.locator('.composer').waitFor();
    const [posts, line] = await Promise.all(
      ['.welcome', '.composer-line'].map((part) => page.locator(part).boundingBox()),
    );
    expect(Math.abs(posts.x - line.x)).toBeLessThan(10);
    for (const [place, ready] of [...places, ['market/sell', '.wares li']]) {
      await page.evaluate(`location.hash = '#/${place}'`);
      await page.locator(ready).first().waitFor();
      await look(place);
    }
    await press(page, /: Madera/);
    await page.getByRole('dialog').getByRole('textbox').last().fill('12');
    await page.locator('dialog .primary:enabled').waitFor();
    await look('listing');
    await page.keyboard.press('Escape');
    if (screen.viewport.width < 400) {
      await page.locator('.rooms > button').click();
      await look('more');
      await page.keyboard.press('Escape');
    }
    if (name === 'phone') {
      await page.evaluate("location.hash = '#/raid'");
      await page.locator('.strike').click();
      await page.locator('.strike:disabled').waitFor();
      await look('raid-wait');
    }
    await page.evaluate("location.hash = '#/character'");
    await page.locator('.character .item').first().waitFor();
    await look('character');
    const [colorScheme, offered] = screen.colorScheme === 'dark' ? ['light', /oscuro|Dark/] : ['dark', /claro|Light/];
    await page.emulateMedia({ colorScheme });
    await page.getByRole('button', { name: offered }).waitFor();
    expect([...new Set(found)]).toEqual([]);
  });
});
