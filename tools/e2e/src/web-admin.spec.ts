import { readFile } from 'node:fs/promises';
import { barriersOf, describeWithChromium, follow, press, say, sees, Site } from './web-site';
import { webWorld } from './web-world';

describeWithChromium('managing a guild in the page', () => {
  const site = new Site();
  const bag = (page) => page.getByRole('region', { name: 'Mochila' });
  const fill = async (within, values) => {
    for (const [name, value] of Object.entries(values)) await within.locator(`[name="${name}"]`).fill(value);
  };
  const guildWith = async (id, world) => {
    const guild = site.guild(id);
    await guild.post('/world', world);
    await guild.post('/players/eva/grants', { coins: 50 });
    return guild;
  };
  const manage = async (guild, desk) => {
    const page = await site.openAs(guild, 'eva');
    await follow(page, 'Administrar');
    await follow(page, desk);
    return page;
  };

  it("creates an item and its offer in the chat's editors, and buys it", async () => {
    await guildWith('editors', {});
    const page = await site.openAs('editors', 'eva');
    const submit = async (editor, section, values) => {
      await press(editor, section);
      await fill(page.getByRole('dialog'), values);
      await press(page.getByRole('dialog'), 'Enviar');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    };
    const save = async (editor) => {
      await press(editor, 'Guardar');
      await editor.getByRole('button', { name: 'Cancelar' }).waitFor({ state: 'detached' });
    };
    const item = await say(page, '!item-crear candil');
    await submit(item, 'Base', { name: 'Candil', description: 'Una línea\ny otra' });
    await item.getByText('Tipo: …', { exact: true }).click();
    await press(item, /Material/);
    await sees(item.locator('summary'), /Material/);
    await save(item);

    const offer = await say(page, '!offer-crear candil');
    await submit(offer, 'Precio', { price: '7 monedas' });
    await save(offer);
    await say(page, '!comprar candil');
    await sees(bag(page), 'Candil');
    expect(await site.guild('editors').get('/players/eva/wallet')).toEqual({ coins: 43, gems: 0 });
  });

  it('imports with errors and warnings by path, takes an attachment, changes a setting and exports', async () => {
    const page = await manage('files', 'Importar y exportar');
    const file = (text) => ({
      name: 'mundo.yaml',
      mimeType: 'text/plain',
      buffer: Buffer.from(`\ufeff${text}`, 'utf16le'),
    });
    await page.getByLabel('O pega su contenido').fill('items: [{ key: a, name: A, type: vehicle }]');
    await press(page, 'Importar');
    await sees(page.getByRole('alert'), 'items[0].type');
    await page.getByLabel('O pega su contenido').clear();
    await page
      .getByLabel('Archivo')
      .setInputFiles(file('items: [{ key: a, name: Añil, type: material, rarty: rare }]'));
    await press(page, 'Importar');
    await sees(page.getByRole('status'), 'items[0].rarty');
    expect(await barriersOf(page)).toEqual([]);

    await follow(page, 'Chat');
    await page
      .locator('.composer [type="file"]')
      .setInputFiles(file('items: [{ key: b, name: Brezo añejo, type: material }]'));
    await sees(page, 'mundo.yaml');
    await say(page, '!mundo importar');
    await follow(page, 'Administrar');
    await follow(page, 'Ajustes');
    await fill(page, { dailyCoins: '7' });
    await press(page, 'Guardar');
    await sees(page, 'Guardado.');

    await follow(page, 'Importar y exportar');
    const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'files.json')]);
    const exported = JSON.parse(await readFile(await download.path(), 'utf8'));
    expect(exported).toMatchObject({ settings: { dailyCoins: 7 }, items: [{ name: 'Añil' }, { name: 'Brezo añejo' }] });
  });

  it("keeps users' text as text wherever it shows, under a policy that is enforced", async () => {
    const name = '<script>alert(1)</script>';
    const picture = '<img src=x onerror=alert(2)>';
    const [watchers] = webWorld.decks;
    const guild = await guildWith('names', {
      items: [{ key: 'trampa', name, description: picture, type: 'material' }],
      offers: [{ itemKey: 'trampa', price: { coins: 1 } }],
      decks: [{ name, cards: watchers.cards.map((card) => ({ ...card, name: card.id === 1 ? name : card.name })) }],
    });
    await guild.post('/chat', { user: 'eva', name: picture, text: '!saldo' });
    const page = await site.openAs('names', 'eva');
    const injected = () => page.locator('body script, img[src="x"]').count();
    await press(await say(page, '!tienda'), name);
    await sees(bag(page), name);
    await sees(await say(page, '!item trampa'), picture);
    await (await say(page, '!duelo bot')).locator('img[src^="data:image/svg"]').waitFor();
    expect(await injected()).toBe(0);
    await follow(page, 'Duelo');
    await sees(page.locator('.board'), name);
    expect(await injected()).toBe(0);

    await follow(page, 'Administrar');
    await follow(page, 'Jugadores');
    await page.getByRole('searchbox').fill('onerror');
    await follow(page, /onerror/);
    await sees(page.getByRole('region', { name: 'Movimientos de objetos' }), name);
    await sees(page.locator('.purse'), '49');
    expect(await injected()).toBe(0);

    expect(site.faults).toEqual([]);
    await page.evaluate(`new Promise((reported) => {
      addEventListener('securitypolicyviolation', () => setTimeout(reported));
      document.body.append(Object.assign(document.createElement('script'), { textContent: 'alert(3)' }));
    })`);
    expect(site.faults.splice(0)).toEqual(['breach of script-src-elem']);
  });

  it('explains a missing link and one that has ended, in either language', async () => {
    const page = await site.open({ token: null, locale: 'en' });
    await sees(page, 'You need a link to get in');
    expect(await barriersOf(page)).toEqual([]);
    const { id, token } = await site.tokenFor('demo', 'read');
    await page.getByLabel('Or paste a link or a token').fill(`${site.url}/#token=${token}`);
    await press(page, 'Enter');
    await follow(page, /Hogaza de Pan/);
    expect(await page.getByLabel('Name').first().isDisabled()).toBe(true);
    expect(await page.getByRole('link', { name: 'Chat' }).count()).toBe(0);

    await press(page, /Español/);
    await site.revoke('demo', id);
    await sees(page, 'Este enlace ya no sirve');
    expect(await page.locator('html').getAttribute('lang')).toBe('es');
    await page.goto(`${site.url}/#token=${(await site.tokenFor('demo', 'player', 'eva')).token}`);
    await sees(page, 'Te damos la bienvenida');
    expect(page.url()).not.toContain('token');
  });
});
