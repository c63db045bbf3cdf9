import { choicesOf, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const material = (key, name, metadata = {}) => ({ key, name, type: 'material', value: { coins: 10 }, metadata });
const world = {
  items: [
    material('vela', 'Vela'),
    material('cirio', 'Vela 2'),
    material('velon', 'Vela +1'),
    material('cera', 'Cera'),
    material('cera_2', 'Cera fina'),
    material('farol', 'Farol', { recipe: { vidrio: 1 } }),
    material('sazon', 'Sal y Pimienta'),
    { key: 'hacha', name: 'Hacha', type: 'equipment', metadata: { slot: 'weapon' } },
  ],
  offers: ['vela', 'cirio', 'velon', 'cera', 'cera_2'].map((itemKey) => ({ itemKey, price: { coins: 1 } })),
  mobs: [{ key: 'topo', name: 'Topo', tier: 1, base: { hp: 5, attack: 1 } }],
  areas: [
    { key: 'mina', name: 'Mina', levels: [{ level: 1, weights: [1], mobs: ['topo'] }] },
    { key: 'honda', name: 'Mina 2', levels: [{ level: 1, weights: [1], mobs: ['topo'] }] },
  ],
};

async function players(goods = { coins: 100 }) {
  const guild = await game.guild(world);
  const admin = await guild.admin();
  return [await guild.player('ana', goods), (text) => admin.say(text)];
}

describe('a name that ends in a number, beside the same name without it', () => {
  it('gets a choice, and nothing is bought until it is made', async () => {
    const [ana] = await players();
    const asked = await ana.say('!comprar vela 2');
    expect(asked).toMatchObject({ code: 'ambiguous', data: { choices: [{ key: 'vela' }, { key: 'cirio' }] } });
    expect(choicesOf(asked.view).map(({ label }) => label)).toEqual(['2 · Vela', 'Vela 2']);
    expect(await ana.bag()).toEqual({});
    await ana.press(asked, '2 · Vela');
    expect(await ana.bag()).toEqual({ vela: 2 });
  });

  it.each([
    ['"vela 2"', { cirio: 1 }],
    ['"vela" 2', { vela: 2 }],
    ['vela x2', { vela: 2 }],
    ['2 vela', { vela: 2 }],
    ['vela 2 3', { cirio: 3 }],
    ['vela +1', { velon: 1 }],
    ['cera 2', { cera: 2 }],
  ])('is plain in %s', async (typed, bag) => {
    const [ana] = await players();
    await ana.say(`!comprar ${typed}`);
    expect(await ana.bag()).toEqual(bag);
  });

  it('gets a choice for an area too, and in a list of goods', async () => {
    const [ana, asAdmin] = await players();
    const asked = await ana.say('!explorar mina 2');
    expect(asked.code).toBe('ambiguous');
    expect(textOf(await ana.press(asked, 'Mina 2'))).toContain('Mina 2, nivel 1');
    expect((await asAdmin('!otorgar @ana vela 2')).code).toBe('ambiguous');
  });
});

it('reads a list of goods as the bot prints it, and a name that holds "y"', async () => {
  const [ana, asAdmin] = await players();
  await asAdmin('!otorgar @ana 3 sal y pimienta, Vela x1 y Cera x1.000');
  expect(await ana.bag()).toEqual({ sazon: 3, vela: 1, cera: 1000 });
  await asAdmin('!otorgar @ana Vela x1, and Cera x1,000');
  expect(await ana.bag()).toEqual({ sazon: 3, vela: 2, cera: 2000 });
});

it('takes a fraction sign for a bad amount', async () => {
  const [ana] = await players();
  expect((await ana.say('!comprar cera ½')).code).toBe('invalid_amount');
});

describe('a refusal names its real cause', () => {
  it('when the item is retired', async () => {
    const [ana, asAdmin] = await players();
    await asAdmin('!contenido retirar objeto vela');
    for (const reply of [await ana.say('!comprar vela'), await asAdmin('!otorgar @ana vela')])
      expect(textOf(reply)).toBe('Vela está retirado: quien lo tiene lo conserva, pero ya no se puede conseguir.');
  });

  it('when a recipe needs an item that nobody has defined', async () => {
    const [ana] = await players();
    expect(textOf(await ana.say('!craftear farol'))).toContain('!item-crear vidrio');
    expect(textOf(await ana.say('!craftear vidrio'))).toContain('Revisa cómo se escribe');
  });

  it('when the only copy is being worn', async () => {
    const [ana] = await players({ items: { hacha: 1 } });
    await ana.say('!equipar hacha');
    const text = textOf(await ana.say('!dar @bea hacha'));
    expect(text).toContain('No tienes suficiente:');
    expect(text).toContain('!desequipar');
  });

  it('when it is the other side that is short', async () => {
    const [ana] = await players();
    const text = textOf(await ana.say('!intercambiar @bea 5 monedas por cera'));
    expect(text).toContain('bea no tiene suficiente:');
    expect(text).not.toContain('Revisa tu');
  });
});
