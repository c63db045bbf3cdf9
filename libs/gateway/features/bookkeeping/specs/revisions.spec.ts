import { economy, inventory } from '@fragua/contracts';
import { choicesOf, TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();
let api;
beforeAll(async () => (api = await TestApi.start(game.gateway)));
afterAll(() => api.stop());

const cobre = { key: 'cobre', name: 'Cobre', type: 'material', value: { coins: 10 } };
const offer = { itemKey: 'cobre', price: { coins: 30 } };

/** Cobre is worth 10, then 20 by eva's edit, and then max renames it. */
async function edited() {
  const guild = await game.guild({ items: [cobre], offers: [offer] });
  const [eva, max] = [await guild.admin('eva'), await guild.admin('max')];
  const edit = async (admin, changes) => {
    await game.advance(60);
    await admin.get(inventory.items.define, { edits: [{ definition: { ...cobre, ...changes } }] });
  };
  await edit(eva, { value: { coins: 20 } });
  await edit(max, { value: { coins: 20 }, name: 'Cobre rojo' });
  return { guild, eva, max, edit, current: () => eva.get(inventory.items.get, { name: 'cobre' }) };
}

describe('revisiones', () => {
  it('tells who changed what and when, to admins only', async () => {
    const { guild, eva } = await edited();
    const lines = [
      'Objetos: cobre #3 · cambio · max · hace 0 s',
      'Objetos: cobre #2 · cambio · eva · hace 1 min',
      'Objetos: cobre #1 · creación · un programa · hace 2 min',
      'Ofertas: cobre #1 · creación · un programa · hace 2 min',
    ];
    expect((await eva.say('!revisiones')).view.text).toBe(lines.join('\n'));
    expect((await eva.say('!revisiones cobre rojo')).view.text).toBe(lines.slice(0, 3).join('\n'));
    expect((await eva.say('!revisiones oferta cobre')).view.text).toBe(lines[3]);
    expect((await eva.say('!revisiones plomo')).code).toBe('unknown_item');
    expect((await (await guild.player('ana')).say('!revisiones')).code).toBe('forbidden');
  });

  it('pages through one import of many entries', async () => {
    const items = Array.from({ length: 12 }, (_, n) => ({ ...cobre, key: `c${n}`, name: `C${n}` }));
    const admin = await (await game.guild({ items })).admin();
    const second = await admin.press(await admin.say('!revisiones objetos'), 'Siguiente');
    expect(second.data.rows.map(({ key }) => key)).toEqual(['c1', 'c0']);
  });

  it('shows the difference, and returns to an earlier revision as a new one', async () => {
    const { eva, current } = await edited();
    const shown = await eva.press(await eva.say('!revisiones objeto cobre'), '#2');
    expect(shown.view.fields.map(({ value }) => value)).toEqual([
      'value.coins: 10 → 20',
      'name: "Cobre rojo" → "Cobre"',
    ]);
    expect((await eva.press(shown, 'Volver')).status).toBe('done');
    expect(await current()).toMatchObject({ revision: 4, name: 'Cobre', definition: { value: { coins: 20 } } });
    expect(choicesOf((await eva.press(await eva.say('!revisiones objeto cobre'), '#2')).view)).toEqual([]);
  });

  it('does not return over an edit made since the difference was shown', async () => {
    const { eva, max, edit, current } = await edited();
    const shown = await eva.press(await eva.say('!revisiones objeto cobre'), '#1');
    await edit(max, { value: { coins: 99 } });
    expect((await eva.press(shown, 'Volver')).code).toBe('stale');
    expect((await current()).definition.value.coins).toBe(99);
  });

  it('returns from a retirement and to one, over HTTP', async () => {
    const { guild, eva, current } = await edited();
    const revert = (revision) => api.post(`/v1/guilds/${guild.id}/inventory/revert-item`, { name: 'cobre', revision });
    await eva.get(inventory.items.retire, { name: 'cobre' });
    await revert(1);
    expect(await current()).toMatchObject({ retired: false, definition: { value: { coins: 10 } } });
    await revert(4);
    expect(await current()).toMatchObject({ retired: true, name: 'Cobre rojo' });
    expect((await revert(4)).body.changed).toBe(false);
    expect((await revert(50)).body.code).toBe('unknown_revision');
    const { body } = await api.get(`/v1/guilds/${guild.id}/inventory/get-item-revision?name=cobre&revision=4`);
    expect(body).toMatchObject({ by: 'eva', changes: [{ path: 'retired', before: false, after: true }] });
  });
});

describe('over HTTP', () => {
  const codes = ({ body }) => body.warnings.map(({ code }) => code);

  it('a return gives the warnings that it brings', async () => {
    const { id } = await game.guild({ items: [cobre], offers: [{ ...offer, price: { coins: 1 } }] });
    await api.post(`/v1/guilds/${id}/world`, { offers: [offer] });
    const revert = (more) => api.post(`/v1/guilds/${id}/world/revert`, { section: 'offers', name: 'cobre', ...more });
    expect((await revert({ revision: 1, replaces: 1 })).body.code).toBe('revision_conflict');
    expect((await revert({ revision: 9 })).body.code).toBe('unknown_revision');
    expect(codes(await revert({ revision: 1, replaces: 2 }))).toEqual(['money_loop']);
    expect((await revert({ revision: 1 })).body).toEqual({ key: 'cobre', revision: 3, changed: false, warnings: [] });
  });

  it('of several saves from one revision in one instant, one stands and the rest are refused', async () => {
    const { guild, current } = await edited();
    const save = (name) =>
      api.post(`/v1/guilds/${guild.id}/world/save`, {
        section: 'items',
        definition: { ...cobre, name },
        replaces: { key: 'cobre', revision: 3 },
      });
    const names = ['Uno', 'Dos', 'Tres'];
    const outcomes = (await Promise.all(names.map(save))).map(({ body }) => body.code ?? 'saved');
    expect(outcomes.toSorted()).toEqual(['revision_conflict', 'revision_conflict', 'saved']);
    expect(await current()).toMatchObject({ revision: 4, name: names[outcomes.indexOf('saved')] });
  });

  it('a save is read and checked as a file, and takes no key that is in use', async () => {
    const { id } = await game.guild({ items: [cobre], offers: [offer] });
    const save = (definition, replaces?) =>
      api.post(`/v1/guilds/${id}/world/save`, { section: 'offers', definition, replaces });
    const opened = { key: 'cobre', revision: 1 };
    expect((await save({ itemKey: 'cobre' }, opened)).body.details.errors).toMatchObject([{ path: 'offers[0].price' }]);
    expect((await save(offer)).body.code).toBe('revision_conflict');
    const copy = { ...offer, id: 'ganga', price: { coins: '1' } };
    expect((await save(copy, opened)).body).toMatchObject({ key: 'ganga', warnings: [{ code: 'money_loop' }] });
    expect((await save(copy, opened)).body).toMatchObject({ code: 'revision_conflict', details: { key: 'ganga' } });
  });
});

describe('mundo-comparar', () => {
  const file = JSON.stringify({
    settings: { dailyCoins: 5 },
    items: [cobre, { key: 'plomo', name: 'Plomo', type: 'material' }],
    offers: [{ ...offer, price: { coins: 45 } }],
  });

  it('shows what an import would change, and stores nothing', async () => {
    const guild = await game.guild({ items: [cobre], offers: [offer] });
    const admin = await guild.admin();
    expect((await admin.say(`!mundo-comparar ${file}`)).view.text).toBe(
      '✏️ Ajustes · dailyCoins: 100 → 5\n✏️ Ofertas: cobre · price.coins: 30 → 45\n➕ Objetos: plomo',
    );
    expect((await admin.get(economy.offers.get, { name: 'cobre' })).revision).toBe(1);
    const diff = (body) => api.send('POST', `/v1/guilds/${guild.id}/world/diff`, { body });
    expect((await diff(file)).body).toMatchObject({ added: [{ key: 'plomo' }], unchanged: 1 });
    expect((await diff('{"items": [{}]}')).body.code).toBe('invalid_world');

    await admin.say(`!mundo importar ${file}`);
    expect(textOf(await admin.say(`!mundo-comparar ${file}`))).toContain('ya tiene todo eso');
  });

  it('attaches a difference that is too long to show', async () => {
    const items = Array.from({ length: 300 }, (_, n) => ({ ...cobre, key: `c${n}`, name: `C${n}` }));
    const { view } = await (await (await game.guild()).admin()).say(`!mundo-comparar ${JSON.stringify({ items })}`);
    expect(view.text.length).toBeLessThan(2100);
    expect(view.file.content.split('\n')).toHaveLength(300);
  });
});
