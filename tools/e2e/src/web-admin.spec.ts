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

  it('creates an item and its offer in the forms, and buys it', async () => {
    const guild = await guildWith('forms', {});
    const page = await manage('forms', 'Objetos');
    await follow(page, 'Crear');
    await fill(page, { key: 'farol', name: 'Farol', maxStack: '-1' });
    await press(page, 'Guardar');
    await sees(page.getByRole('alert'), 'items[0].maxStack');
    expect(await page.locator('[aria-invalid="true"]').getAttribute('name')).toBe('maxStack');
    await fill(page, { maxStack: '5' });
    await press(page, 'Guardar');
    await sees(page, 'Guardado.');

    await follow(page, 'Ofertas');
    await follow(page, 'Crear');
    await fill(page, { itemKey: 'farol', coins: '12' });
    await press(page, 'Guardar');
    await sees(page, 'Guardado.');
    await follow(page, 'Chat');
    await press(await say(page, '!tienda'), 'Farol');
    await sees(bag(page), 'Farol');
    expect(await guild.get('/players/eva/wallet')).toEqual({ coins: 38, gems: 0 });
  });

  it("makes a tool and an area's levels in the forms, and gathers there", async () => {
    const items = [
      { key: 'hoz', name: 'Hoz', type: 'material' },
      { key: 'trigo', name: 'Trigo', type: 'material', metadata: { tool: 'ninguna' } },
    ];
    const guild = await guildWith('fields', { items });
    const page = await manage('fields', 'Objetos');
    const group = (name) => page.getByRole('group', { name, exact: true });
    await follow(page, /Trigo/);
    expect(await page.locator('textarea[name="tool"]').inputValue()).toBe('"ninguna"');
    await follow(page, /Hoz/);
    await page.getByRole('checkbox', { name: 'Herramienta' }).check();
    await fill(group('Herramienta'), { type: 'hoz' });
    await press(page, 'Guardar');
    await sees(page, 'Guardado.');

    await follow(page, 'Áreas');
    await follow(page, 'Crear');
    await page.locator('[name="imageUrl"]').waitFor();
    await fill(page, { key: 'era', name: 'Era' });
    await press(page, 'Añadir un nivel');
    await group('Nivel 2').getByRole('checkbox', { name: 'Recolección' }).check();
    await group('Nivel 2').getByRole('checkbox', { name: 'Primera victoria' }).check();
    await fill(group('Nivel 2'), { tool: 'hoz', drops: '{"trigo": 3}', bossCooldown: '60', xp: '5' });
    await press(page, 'Quitar el nivel 1');
    expect(await barriersOf(page)).toEqual([]);
    await press(page, 'Guardar');
    await sees(page, 'Guardado.');
    expect((await guild.get('/world')).areas[0].levels).toMatchObject([
      { level: 2, gather: { tool: 'hoz', drops: { trigo: 3 } }, bossCooldown: 60, firstWin: { xp: 5 } },
    ]);

    await guild.post('/players/eva/grants', { items: { hoz: 1 } });
    expect(await guild.post('/players/eva/gatherings', {})).toMatchObject({ goods: [{ quantity: 3 }] });
    expect((await guild.get('/players/eva/waits')).rows).toMatchObject([{ kind: 'daily' }, { kind: 'gather' }]);
  });

  it('makes a quest in the form, which pays when it is done', async () => {
    await guildWith('errands', {});
    const page = await manage('errands', 'Misiones');
    await follow(page, 'Crear');
    await page.locator('[name="minLevel"]').waitFor();
    await fill(page, { key: 'jornal', name: 'Jornal', gems: '7' });
    await press(page, 'Añadir una fila');
    await page.locator('[name="do"]').last().selectOption('daily');
    await press(page, 'Quitar la fila 1');
    expect(await barriersOf(page)).toEqual([]);
    await press(page, 'Guardar');
    await sees(page, 'Guardado.');

    await follow(page, 'Chat');
    await say(page, '!daily');
    await sees(page, /ha cumplido la misión «Jornal»/);
    expect(await site.guild('errands').get('/players/eva/wallet')).toEqual({ coins: 150, gems: 7 });
  });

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

  it('saves every kind of starter entry unchanged, retires and restores, and writes over nobody', async () => {
    const guild = await guildWith('edits', await site.guild('demo').get('/world'));
    const before = await guild.get('/world');
    const page = await manage('edits', 'Objetos');
    for (const desk of ['Ofertas', 'Mobs', 'Áreas', 'Mutaciones', 'Mazos', 'Objetos']) {
      await follow(page, desk);
      await page.locator(`.desks [aria-current]`, { hasText: desk }).waitFor();
      await page.locator('.entries a').first().click();
      await page.locator('.fields input').first().waitFor();
      await press(page, 'Guardar');
      await sees(page, 'Guardado.');
    }
    await press(page, 'Retirar');
    await press(page, 'Guardar y restaurar');
    await sees(page, 'Guardado.');
    expect(await guild.get('/world')).toEqual(before);

    const [opened, other] = before.items;
    await fill(page, { key: other.key });
    await press(page, 'Guardar');
    await sees(page, `Ya existe «${other.key}»`);
    await guild.post('/world', { items: [{ ...opened, name: 'De otra mano' }] });
    await fill(page, { key: opened.key, name: 'De la mía' });
    await press(page, 'Guardar');
    await sees(page, 'Alguien lo ha cambiado');
    expect((await guild.get('/world')).items.slice(0, 2)).toEqual([{ ...opened, name: 'De otra mano' }, other]);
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
