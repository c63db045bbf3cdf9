import { inventory, itemSchema } from '@fragua/contracts';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const file = (text) => ({ attachment: { name: 'mundo', size: text.length, read: async () => Buffer.from(text) } });
const plain = (key) => ({ key, name: key, type: 'material' });
/** 30 kB as text, and 640 kB in memory. */
const bulky = (key) => ({ ...plain(key), metadata: { list: Array(10_000).fill({}) } });
const many = (count, make, from = 0) => Array.from({ length: count }, (_, n) => make(`k${from + n}`));
const importing = (admin, world) => admin.say('!mundo importar', file(JSON.stringify(world)));

describe('a YAML file of 4.9 MB of small scalars', () => {
  it('is refused by name, while another guild plays', async () => {
    const entry = (key) => `- {key: ${key}, name: K, type: material, metadata: {list: [${'1,'.repeat(15_000)}1]}}\n`;
    const [admin, ana] = [await (await game.guild()).admin(), await (await game.guild()).player('ana')];
    const reply = admin.say('!mundo importar', file(`items:\n${many(163, entry).join('')}`));
    expect(await Promise.race([reply, ana.say('!daily').then(({ status }) => `played: ${status}`)])).toBe(
      'played: done',
    );
    expect((await reply).code).toBe('invalid_world');
    expect(textOf(await reply)).toContain('más de 600000 nombres y valores');
  });
});

describe('a change of a setting', () => {
  const listsAskedBy = async (act) => {
    const request = jest.spyOn(game.bus, 'request');
    const { status } = await act();
    const lists = request.mock.calls.filter(([, { name }]) => name === inventory.items.list.name).length;
    request.mockRestore();
    return [status, lists];
  };

  it('reads no entry unless a warning can rest on it, and then reads each once', async () => {
    const admin = await (await game.guild({ items: [plain('sal')] })).admin();
    expect(await listsAskedBy(() => admin.say('!config dailyCoins 5'))).toEqual(['done', 0]);
    expect(await listsAskedBy(() => importing(admin, { settings: { bagSlots: 9 } }))).toEqual(['done', 0]);
    expect(await listsAskedBy(() => admin.say('!config sellPercent 60'))).toEqual(['done', 1]);
    expect(await listsAskedBy(() => importing(admin, { settings: { sellPercent: 70 } }))).toEqual(['done', 1]);
    expect((await admin.say('!config')).data).toMatchObject({ dailyCoins: 5, bagSlots: 9, sellPercent: 70 });
  });
});

describe('a world that is full', () => {
  it('refuses an import before storing any of it, and a typed edit, until there is room', async () => {
    const admin = await (await game.guild()).admin();
    const refused = await importing(admin, { items: many(30, bulky) });
    expect(refused.code).toBe('world_full');
    expect(textOf(refused)).toContain('16.000.000');
    expect((await admin.say('!contenido')).data.items).toBe(0);

    expect((await importing(admin, { items: many(24, bulky) })).status).toBe('done');
    const oneMore = () =>
      admin.call(inventory.items.define, { edits: [{ definition: itemSchema.parse(bulky('more')) }] });
    expect((await oneMore()).code).toBe('world_full');
    await admin.say('!contenido retirar objeto k0');
    expect((await oneMore()).status).toBe('done');
    expect((await admin.say('!contenido restaurar objeto k0')).code).toBe('world_full');
    await importing(admin, { items: [plain('k1')] });
    expect((await admin.say('!contenido restaurar objeto k0')).status).toBe('done');
  });
});

it('lists more revisions than it reads at a time, each once', async () => {
  const admin = await (await game.guild({ items: many(70, plain) })).admin();
  const first = await admin.get(inventory.items.revisions, { limit: 60 });
  const second = await admin.get(inventory.items.revisions, { limit: 60, cursor: first.next });
  expect([first.rows.length, second.next]).toEqual([60, null]);
  expect([...first.rows, ...second.rows].map(({ key }) => key)).toEqual(many(70, String).reverse());
});
