import { COMMANDS } from '@fragua/gateway';
import { choiceOf, complete } from '@fragua/gateway/chat';
import { textOf, useGame } from '@fragua/testing/game';
import fc from 'fast-check';

const game = useGame();

/** Few enough that the things of one world often share a name, or nearly. */
const FAMILIES = [
  ['Pan', 'pan', 'PAN', 'Pan 2', 'pan2', '2 Pan', 'Pan x2', '🍎 Pan', 'Pan 🍎', 'Pan (pan2)', 'pan: Pan', 'Рan', 'Pán'],
  ['Pan', 'Sal', 'Pan y Sal', 'Pan, Sal', 'Pan and Sal', 'Pan + Sal', 'Pan; Sal', 'Vitamina E', 'Y Sal', 'sal'],
  ['かき', 'かぎ', 'カキ', 'мой', 'мои', 'कि', 'क', 'سيف', 'חרב', '剑', '검', 'Peña', 'Pena', 'Ｐａｎ', 'Pan'],
  [
    '7',
    '100',
    '1.000',
    '2x',
    'x2',
    '٣',
    '1k',
    'todo',
    'Max',
    'Gema',
    'coins',
    'XP',
    'Materiales',
    '🍎',
    '"Pan"',
    "Pan's",
  ],
];
const KEYS = ['pan', 'pan2', 'sal', '7', '100', 'かき', 'gema', 'peña', 'a.b', 'todo'];
const ICONS = [null, null, '🍎', '⚔️', '1️⃣', '🇪🇸', '<:pan:123456789012345678>'];
const AMOUNTS = [1, 2, 12, 1000, 1500, 1_234_567];

const worlds = (names) =>
  fc.uniqueArray(
    fc.record({
      key: fc.constantFrom(...KEYS),
      name: fc.constantFrom(...names),
      icon: fc.constantFrom(...ICONS),
      quantity: fc.constantFrom(...AMOUNTS),
    }),
    { selector: ({ key }) => key, minLength: 5, maxLength: 5 },
  );

const lotsOf = (goods) => goods.map(({ asset, quantity }) => `${asset} ${quantity}`).sort();

/** What went wrong when each thing that the bot printed in this world was pasted back. */
async function misreadIn(things, language) {
  const guild = await game.guild({
    settings: { language, bagSlots: 10_000 },
    items: things.map(({ key, name, icon }) => ({
      key,
      name,
      icon,
      type: 'material',
      maxStack: 1e6,
      value: { coins: 2 },
    })),
    offers: things.map(({ key }) => ({ itemKey: key, price: { coins: 1 } })),
    mobs: things.map(({ key, name }) => ({ key, name, tier: 1, base: { hp: 5, attack: 1 } })),
  });
  const [admin, ana] = [await guild.admin(), await guild.player('ana', { coins: 1e9 })];
  const wrong = [];
  async function paste(who, input, keys, isSame) {
    const reply = await who.chat(typeof input === 'string' ? { text: input } : input);
    const offered = reply.code === 'ambiguous' && reply.data.choices.some(({ key }) => keys.includes(key));
    if (!offered && !(reply.status === 'done' && isSame(reply.data))) wrong.push([input, textOf(reply)]);
  }
  /** Grants the goods, and gives them as the reply printed them. */
  async function printed(goods) {
    const typed = goods.map(({ asset, quantity }) => `"${asset.replace('item:', '')}:" x${quantity}`).join(';');
    return /^ana (?:recibe|receives) (.*)\.$/su.exec(textOf(await admin.say(`!grant @ana ${typed}`)))[1];
  }
  const same = (field, goods) => (data) => lotsOf(data[field]).join() === lotsOf(goods).join();

  const lots = things.map(({ key, quantity }) => ({ asset: `item:${key}`, quantity }));
  for (const [place, { key }] of things.entries()) {
    const goods = [lots[place]];
    const line = await printed(goods);
    await paste(ana, `!sell ${line}`, [key], same('sold', goods));
    await paste(ana, `!buy ${line}`, [key], same('received', goods));
    await paste(admin, `!grant @ana ${line}`, [key], same('goods', goods));
    await paste(ana, `!item ${line.replace(/ x[\d.,]+$/, '')}`, [key], ({ asset }) => asset === `item:${key}`);
  }
  const keys = things.map(({ key }) => key);
  const mixed = [{ asset: 'coins', quantity: things[0].quantity }, ...lots];
  await paste(admin, `!grant @ana ${await printed(mixed)}`, keys, same('goods', mixed));
  await paste(ana, `!sell ${await printed(lots.slice(0, 3))}`, keys, same('sold', lots.slice(0, 3)));

  const byLabel = {
    item: (label) => ({ command: 'sell', args: { item: label } }),
    offer: (label) => ({ command: 'buy', args: { offer: label } }),
    mob: (label) => ({ command: 'content', args: { action: 'view', kind: 'mobs', name: label } }),
  };
  await printed(lots);
  for (const [kind, input] of Object.entries(byLabel)) {
    const labels = await complete(game.gateway, { guild: guild.id, user: 'ana', admin: false }, kind, '');
    expect(labels).toHaveLength(things.length);
    for (const { label, value } of labels)
      await paste(kind === 'mob' ? admin : ana, input(label), [value], ({ key, sold, received }) =>
        kind === 'mob' ? key === value : (sold ?? received)[0].asset === `item:${value}`,
      );
  }
  return wrong;
}

const WORLDS_EACH = Number(process.env.PASTE_WORLDS ?? 4);

it.each(FAMILIES.map((names, seed) => [names.slice(0, 4).join(' | '), names, seed]))(
  'finds the same thing or offers it, for all that is printed among names like %s',
  async (_, names, seed) => {
    const wrong = [];
    for (const [place, things] of fc.sample(worlds(names), { seed, numRuns: WORLDS_EACH, unbiased: true }).entries()) {
      const misread = await misreadIn(things, place % 2 === 0 ? 'es' : 'en');
      if (misread.length > 0) wrong.push(JSON.stringify({ things, misread }));
    }
    expect(wrong).toEqual([]);
  },
);

it('reads a name with a separator in it at the end of an English list', async () => {
  const names = { pan: 'Pan', sal: 'Sal', pan2: 'Pan + Sal' };
  const things = Object.entries(names).map(([key, name]) => ({ key, name, icon: null, quantity: 2 }));
  expect(await misreadIn(things, 'en')).toEqual([]);
});

it("takes an exact key for its own item, and shows the key of one whose name is another's key", async () => {
  const items = [
    { key: 'espada', name: 'Legendaria', type: 'material' },
    { key: 'basica', name: 'espada', type: 'material' },
  ];
  const ana = await (await game.guild({ items })).player('ana', { items: { espada: 1, basica: 1 } });
  expect(textOf(await ana.say('!inventario'))).toContain('espada (basica) x1');
  await ana.say('!dar @bea espada (basica) x1');
  expect(await ana.bag()).toEqual({ espada: 1 });
  await ana.say('!dar @bea espada');
  expect(await ana.bag()).toEqual({});
});

it("takes a line of gear with its durabilities, and a rarity or a type of two words as an item's page names it", async () => {
  const metadata = { slot: 'weapon', durability: 1500 };
  const items = [
    { key: 'pico', name: 'Pico', type: 'equipment', rarity: 'uncommon', metadata },
    { key: 'llave', name: 'Llave', type: 'key_item' },
  ];
  const guild = await game.guild({ items });
  const [admin, ana] = [await guild.admin(), await guild.player('ana', { items: { pico: 4, llave: 1 } })];
  expect((await ana.say('!inventario Objeto clave')).view.text).toBe('Llave x1');
  const { text: line } = (await ana.say('!inventario Poco común 1')).view;
  expect(line).toBe('Pico x4 (1.500/1.500)');
  await admin.say(`!otorgar @bea ${line.replace(')', ', 7/1.500, …)')}`);
  await ana.say(`!dar @bea ${line}`);
  expect(await (await guild.player('bea')).bag()).toEqual({ pico: 8 });
});

it('reads every word of every choice of a command as that choice', () => {
  const words = COMMANDS.commands.flatMap(({ id, args }) =>
    Object.values(args).flatMap(({ choices = {} }) =>
      Object.entries(choices).flatMap(([value, spellings]) =>
        spellings.map((word) => ({ id, word, value, read: choiceOf(choices, word.toUpperCase()) })),
      ),
    ),
  );
  expect(words.length).toBeGreaterThan(100);
  expect(words.filter(({ value, read }) => value !== read)).toEqual([]);
});
