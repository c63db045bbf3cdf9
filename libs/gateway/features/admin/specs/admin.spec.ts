import { inventory } from '@fragua/contracts';
import { exportWorld } from '@fragua/gateway/worlds';
import { starterWorld } from '@fragua/starter';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const world = {
  items: [
    { key: 'cobre', name: 'Cobre Viejo', type: 'material' },
    { key: 'hacha', name: 'Hacha', type: 'equipment', metadata: { slot: 'weapon', recipe: { cobre: 2 } } },
  ],
  offers: [{ itemKey: 'cobre', price: { coins: 5 } }],
  mobs: [{ key: 'topo', name: 'Topo', tier: 1, base: { hp: 5, attack: 1 }, drops: { cobre: 1 } }],
};
const file = (text) => ({ attachment: { name: 'mundo.json', size: text.length, read: async () => Buffer.from(text) } });

async function staffed(content = world) {
  const guild = await game.guild(content);
  return [await guild.admin(), await guild.player('ana'), guild];
}

describe('admin commands', () => {
  it.each(['otorgar @ana 5', 'quitar @ana 5', 'config', 'contenido', 'mundo exportar'])(
    '%s is refused to a player',
    async (text) => expect((await (await staffed())[1].say(text)).code).toBe('forbidden'),
  );

  it('are refused by the service too, whatever the gateway lets through', async () =>
    expect(await (await staffed())[1].call(inventory.items.retire, { name: 'cobre' })).toMatchObject({
      code: 'forbidden',
    }));

  it('are listed in the help of admins only', async () => {
    const [admin, ana] = await staffed();
    expect(textOf(await admin.say('!ayuda'))).toContain('!otorgar');
    expect(textOf(await ana.say('!ayuda'))).not.toContain('!otorgar');
  });
});

describe('otorgar and quitar', () => {
  it('grants several things at once, even into a full bag', async () => {
    const [admin, ana] = await staffed({ ...world, settings: { bagSlots: 1 } });
    await admin.say('!otorgar @ana 1,5k monedas, 2 gemas, cobre viejo x3, hacha, 2 hacha');
    expect([await ana.wallet(), await ana.bag()]).toEqual([
      { coins: 1500, gems: 2 },
      { cobre: 3, hacha: 3 },
    ]);
  });

  it.each([
    ['5 monedas, 1 plata', 'unknown_item'],
    ['-5', 'invalid_amount'],
    ['todo cobre', 'invalid_amount'],
    ['5 monedas, 1001 hacha', 'invalid_amount'],
  ])('grants nothing of %j', async (goods, code) => {
    const [admin, ana] = await staffed();
    expect((await admin.say(`!otorgar @ana ${goods}`)).code).toBe(code);
    expect([await ana.wallet(), await ana.bag()]).toEqual([{ coins: 0, gems: 0 }, {}]);
  });

  it('removes what is there, and no more', async () => {
    const [admin, ana] = await staffed();
    await ana.grant({ coins: 10, items: { cobre: 4 } });
    const codes = [];
    for (const goods of ['11', '4 monedas', 'todo cobre', '1 xp', '1, 1 gema'])
      codes.push((await admin.say(`!quitar @ana ${goods}`)).code);
    expect(codes).toEqual(['not_enough', undefined, undefined, 'invalid_argument', 'invalid_argument']);
    expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([6, {}]);
  });
});

describe('config', () => {
  it.each([
    ['monedas_diarias 1.500', 'dailyCoins', 1500],
    ['DAILYCOINS 0', 'dailyCoins', 0],
    ['zona_horaria America/Lima', 'timeZone', 'America/Lima'],
    ['apuestas sí', 'duelStakes', true],
    ['idioma inglés', 'language', 'en'],
    ['rol_staff <@&123456789012345678>', 'staffRole', '123456789012345678'],
    ['prefijo no', 'prefix', 'no'],
  ])('takes %j', async (text, name, value) =>
    expect((await (await staffed())[0].say(`!config ${text}`)).data[name]).toBe(value),
  );

  it('goes back to a default, and leaves the other settings alone', async () => {
    const [admin] = await staffed({ settings: { dailyCoins: 7, sellPercent: 9, staffRole: '5', prefix: '$' } });
    await admin.say('$config dailyCoins predeterminado');
    expect((await admin.say('$config staffRole ninguno')).data).toMatchObject({
      dailyCoins: 100,
      sellPercent: 9,
      staffRole: null,
      prefix: '$',
    });
  });

  it.each([
    ['zona_horaria Marte/Olimpo', 'invalid_setting'],
    ['porcentaje_venta 101', 'invalid_setting'],
    ['apuestas quizá', 'invalid_setting'],
    ['idoma en', 'unknown_setting'],
  ])('refuses %j', async (text, code) => expect((await (await staffed())[0].say(`!config ${text}`)).code).toBe(code));

  it('does not undo a later change when an earlier message arrives again', async () => {
    const [admin] = await staffed();
    await admin.say('!config prefijo $', { id: 'first' });
    await admin.say('!config prefijo ?');
    expect((await admin.say('!config prefijo $', { id: 'first' })).data.prefix).toBe('?');
  });

  it('shows every setting, in pages that fit a Discord message', async () => {
    const [admin] = await staffed();
    const first = await admin.say('!config');
    const second = await admin.press(first, 'Siguiente');
    expect(first.view.fields).toHaveLength(24);
    expect(second.view.fields).toHaveLength(Object.keys(first.data).length - 24);
  });

  it('changes the language and the prefix of what follows', async () => {
    const [admin, ana] = await staffed();
    expect((await admin.say('!config idioma en')).view.title).toBe('⚙️ Setting saved');
    expect((await admin.say('!config prefix ?')).view.footer).toContain('?config');
    expect(textOf(await ana.say('?comprar'))).toBe('Something is missing: item.\nUsage: ?buy <item> [amount]');
  });
});

describe('contenido', () => {
  it('lists, and shows a definition that can be imported as it is', async () => {
    const [admin] = await staffed();
    const list = await admin.press(await admin.say('!contenido'), 'Objetos');
    expect(list.view.text).toBe('cobre — Cobre Viejo\nhacha — Hacha');
    const { view } = await admin.press(list, 'hacha');
    expect((await admin.say('!mundo importar', file(view.file.content))).data.stored.items).toEqual({
      added: 0,
      updated: 0,
      unchanged: 1,
    });
  });

  it('retires an item and its offer: holders keep it, nobody obtains it, and what depends on it is named', async () => {
    const [admin, ana] = await staffed();
    await ana.grant({ coins: 50 });
    await ana.say('!comprar cobre 2');
    const retired = await admin.say('!contenido retirar objeto cobre viejo');
    expect(retired.data.dependents).toEqual([
      { section: 'items', key: 'hacha' },
      { section: 'offers', key: 'cobre' },
      { section: 'mobs', key: 'topo' },
    ]);
    expect((await ana.say('!comprar cobre')).code).toBe('unknown_item');
    expect((await ana.say('!tienda')).data.rows).toEqual([]);
    await admin.say('!contenido retirar oferta cobre');
    expect(textOf(await ana.say('!inventario'))).toContain('Cobre Viejo x2');
    expect((await ana.say('!dar @bea cobre viejo')).status).toBe('done');
    await admin.press(retired, 'Restaurar');
    expect((await admin.say('!otorgar @ana cobre')).status).toBe('done');
  });

  it('refuses an edit of a revision that is no longer the last', async () => {
    const [admin] = await staffed();
    const edit = (name) =>
      admin.call(inventory.items.define, { edits: [{ definition: { ...world.items[0], name }, replaces: 1 }] });
    expect([(await edit('Uno')).status, (await edit('Dos')).code]).toEqual(['done', 'revision_conflict']);
  });
});

describe('mundo', () => {
  it('installs the starter world without touching what an admin has made or retired', async () => {
    const [own, other] = starterWorld.items;
    const [admin, , guild] = await staffed({ items: [{ ...own, name: 'Lo mío' }, other] });
    await admin.say(`!contenido retirar objeto ${other.key}`);
    expect((await admin.say('!mundo instalar')).data.items.added).toBe(starterWorld.items.length - 2);
    const { items, decks } = (await exportWorld(game.gateway, guild.id)).data;
    expect([items[0].name, items.some(({ key }) => key === other.key), decks.length]).toEqual(['Lo mío', false, 14]);
    expect(textOf(await admin.say('!mundo instalar'))).toContain('No había contenido que añadir');
  });

  it('exports a file that makes the same world elsewhere, and changes nothing where it came from', async () => {
    const [admin, , guild] = await staffed({ settings: { timeZone: 'Asia/Tokyo' } });
    await admin.press(await admin.say('!mundo'), 'Instalar');
    const { content } = (await admin.say('!mundo exportar')).view.file;
    const [stranger, , copy] = await staffed({});
    await stranger.say('!mundo importar', file(content));
    expect(await exportWorld(game.gateway, copy.id)).toEqual(await exportWorld(game.gateway, guild.id));
    const { events } = await game.audit();
    await admin.say('!mundo importar', file(content));
    expect((await game.audit()).events).toBe(events);
  });

  it('stores nothing of a file with an error, and names each fault', async () => {
    const [admin] = await staffed({});
    const reply = await admin.say(
      '!mundo importar ```json\n{"items": [{"key": "a", "name": "A", "type": "material"}, {"key": "b", "type": "arma"}]}\n```',
    );
    expect(reply.code).toBe('invalid_world');
    expect(textOf(reply)).toMatch(/items\[1\]\.name[^]*items\[1\]\.type/);
    expect((await admin.say('!contenido')).data.items).toBe(0);
  });

  it('takes a world that is larger than one message, and completes an import that was cut short', async () => {
    const items = Array.from({ length: 1200 }, (_, n) => ({
      key: `k${n}`,
      name: `K ${n}`,
      type: 'material',
      description: 'é'.repeat(900),
    }));
    const text = JSON.stringify({ items, offers: [{ itemKey: 'k1', price: { coins: 1 } }] });
    const [admin] = await staffed({});
    const request = game.bus.request.bind(game.bus);
    const spy = jest.spyOn(game.bus, 'request').mockImplementation((service, message, timeout) => {
      if (message.name === 'defineOffers') game.bus.down.add('economy');
      return request(service, message, timeout);
    });
    expect((await admin.say('!mundo importar', file(text))).code).toBe('import_incomplete');
    spy.mockRestore();
    await game.heal();
    expect((await admin.say('!mundo importar', file(text))).data.stored).toMatchObject({
      items: { unchanged: 1200 },
      offers: { added: 1 },
    });
  });

  it('refuses a file over 5 MB without fetching it, and a 10,001st entry before storing any', async () => {
    const items = Array.from({ length: 10_000 }, (_, n) => ({ key: `k${n}`, name: 'K', type: 'material' }));
    const [admin] = await staffed();
    expect((await admin.say('!mundo importar', { attachment: { name: 'a', size: 6e6 } })).code).toBe('too_large');
    expect((await admin.say('!mundo importar', file(JSON.stringify({ items })))).code).toBe('too_many_entries');
    expect((await admin.say('!contenido')).data.items).toBe(2);
  });
});
