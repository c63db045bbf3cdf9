import { barriersOf, describeWithChromium, follow, press, say, sees, Site } from './web-site';
import { webWorld } from './web-world';

describeWithChromium("an admin's tools in the page", () => {
  const site = new Site();
  const salt = { key: 'sal', name: 'Sal', type: 'material', value: { coins: 30 } };
  const loop = JSON.stringify({ items: [salt], offers: [{ itemKey: 'sal', price: { coins: 1 } }] });
  const manage = async (guild, desk) => {
    await site.guild(guild).post('/world', webWorld);
    const page = await site.openAs(guild, 'eva');
    await follow(page, 'Administrar');
    await follow(page, desk);
    return page;
  };

  it('checks and forecasts the world, and what a file would make of it', async () => {
    const page = await manage('balance', 'Revisión y pronóstico');
    await press(page, 'Calcular');
    await sees(
      page.getByRole('region', { name: 'Por nivel de área' }).getByRole('row', { name: /Huerto 1/ }),
      /100\s%/,
    );
    await page.getByText('Con un archivo, o a otro ritmo').click();
    await page.getByLabel('O pega su contenido').fill(loop);
    await press(page, 'Calcular');
    await sees(page.getByRole('status'), 'comprar 1 sal → vender 1 sal');
    await sees(page.getByRole('row', { name: /^sal/ }), '– → 0 min');
    await page.getByLabel('Minutos de juego al día').fill('5');
    await page.getByLabel('Días', { exact: true }).fill('3');
    await page.getByLabel('O pega su contenido').fill(loop);
    await press(page, 'Calcular');
    await sees(page.getByRole('main'), '5 min al día, hasta el día 3');
    expect(await barriersOf(page)).toEqual([]);
  });

  it("follows the guide, and then shows the guild's own money and hides what is off", async () => {
    await site.guild('guide').post('/world', webWorld);
    const page = await site.openAs('guide', 'eva');
    await press(page, 'Preparar el servidor');
    await sees(page, 'Paso 1 de 5');
    const channels = await say(page, '!asistente canales');
    const menu = channels.locator('details').first();
    await menu.locator('summary').click();
    await menu.getByRole('textbox').fill('123456789012345678');
    expect(await barriersOf(page)).toEqual([]);
    await press(menu, 'Aplicar');
    await sees(channels.locator('dl'), '123456789012345678');

    const settings = { coinName: 'doblón', coinPlural: 'doblones', coinEmoji: '<:oro:123456789012345678>' };
    await site.guild('guide').post('/world', { settings: { ...settings, disabledTopics: ['duels'] } });
    await sees(await say(page, '!daily'), '100 🪙 doblones');
    await sees(page.locator('.purse'), 'Doblones');
    await page.locator('.to-duel').waitFor({ state: 'detached' });
    await page.evaluate("location.hash = '#/admin/offers/entry/vara'");
    await page.getByLabel('Doblones', { exact: true }).fill('-1');
    await sees(page, '«Doblones» debe ser 0 o más');
    await follow(page, 'Ajustes');
    await page.getByLabel('Doblones al día').waitFor();
  });

  it('previews a chosen file, and stores it only when asked', async () => {
    const page = await manage('preview', 'Importar y exportar');
    const offers = async () => (await site.guild('preview').get('/world')).offers.length;
    await page
      .getByLabel('Archivo')
      .setInputFiles({ name: 'a.json', mimeType: 'text/plain', buffer: Buffer.from(loop) });
    await press(page, 'Previsualizar');
    await sees(page, 'Ofertas: sal');
    expect([await offers(), await barriersOf(page)]).toEqual([1, []]);
    await press(page, 'Importar estos cambios');
    await sees(page, 'Mundo importado.');
    expect(await offers()).toBe(2);
  });

  it('refuses a save that another overtakes on its way', async () => {
    const page = await manage('race', 'Objetos');
    await follow(page, /Resina/);
    await page.locator('[name="name"]').fill('De la mía');
    await page.route('**/world/save', async (route) => {
      await site.guild('race').post('/world', { key: 'resina', name: 'De otra mano', type: 'material' });
      await route.continue();
    });
    await press(page, 'Guardar');
    await sees(page, 'Alguien lo ha cambiado');
    expect((await site.guild('race').get('/inventory/get-item?name=resina')).name).toBe('De otra mano');
  });

  it('takes a CSV of balances, shows an erased payer as someone, and leads to the undo', async () => {
    const page = await manage('books', 'Contabilidad');
    const guild = site.guild('books');
    await press(page, 'Cómo importar');
    const picker = page.locator('.composer [type="file"]');
    expect((await picker.getAttribute('accept')).split(',')).toContain('.csv');
    await picker.setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('user_id,cash\nana,40\n') });
    await sees(page, 'a.csv');
    await press(await say(page, '!saldos-importar'), 'Importar');
    await sees(page, 'Saldos importados');
    await guild.post('/players/bea/grants', { coins: 5 });
    await guild.post('/players/bea/economy/pay', { to: 'ana', amount: 5 });
    await guild.post('/erasures', { user: 'bea' });

    await follow(page, 'Administrar');
    await follow(page, 'Jugadores');
    await follow(page, /ana/);
    const ledger = page.getByRole('region', { name: 'Movimientos de dinero' });
    await sees(ledger, 'Saldo importado');
    await sees(ledger, '@alguien');
    await press(page, 'Historial y deshacer, en el chat');
    await sees(page.locator('summary'), 'Deshacer');
  });
});
