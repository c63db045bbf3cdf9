import { areaLevelSchema, itemSchema, namedSettingsSchema, priceSchema, worldSchema } from '@fragua/contracts';
import { compactWorld, withoutDefaults } from './compact';
import { lighthouse } from './lighthouse.fixture';
import { readEntry, readParsedWorld, readPart, readWorld } from './read';

const read = readParsedWorld(lighthouse);
const world = read.world!;
const thing = { key: 'cosa', name: 'Cosa', type: 'material' };
const item = (fields) => readEntry('item', { ...thing, ...fields });
const brief = (findings) => findings.map(({ code, path }) => `${code} ${path}`);

describe('a world file', () => {
  it('is read with no finding', () => expect([read.errors, read.warnings]).toEqual([[], []]));

  it('keeps every field that was written', () => {
    const { stats, ...crab } = lighthouse.mobs[0]!;
    expect(world).toMatchObject({ ...lighthouse, mobs: [{ ...crab, base: stats }, ...lighthouse.mobs.slice(1)] });
  });

  it('gets every default', () => {
    expect(world.items[4]).toMatchObject({
      description: '',
      rarity: 'common',
      stackable: true,
      maxStack: 99,
      value: { coins: 0, gems: 0 },
      icon: null,
    });
    expect(world.items[7]).toMatchObject({ stackable: false, metadata: { durability: null, speed: 0 } });
    expect(world.offers[0]).toMatchObject({ id: 'caldo', enabled: true, stock: null, price: { gems: 0, items: {} } });
    expect(world.mobs[0]!.tier).toBe(1);
    expect(world.mobs[1]).toMatchObject({
      base: { defense: 0, speed: 10, exp: null },
      behavior: { critMultiplier: 1.5 },
    });
    expect(world.areas[0]!.levels[1]!.weights).toEqual([1]);
  });

  it('holds only the settings that it names', () => expect(world.settings).toEqual(lighthouse.settings));

  it('reads its own normal form unchanged', () => {
    expect(readWorld(JSON.stringify(world))).toEqual(read);
    expect(worldSchema.parse(world)).toEqual(world);
  });

  it('reads its compact form unchanged', () => {
    expect(readParsedWorld(compactWorld(world))).toEqual(read);
    expect(withoutDefaults(itemSchema, world.items[4])).toEqual({ key: 'vidrio', name: 'Vidrio', type: 'material' });
  });

  it.each(['items', 'offers', 'mobs', 'areas', 'mutations', 'decks'])(
    'may be a bare list of %s, or one of them',
    (section) => {
      expect(readParsedWorld(lighthouse[section]).world![section]).toEqual(world[section]);
      lighthouse[section].forEach((entry, index) =>
        expect(readParsedWorld(entry).world).toEqual({ ...worldSchema.parse({}), [section]: [world[section][index]] }),
      );
    },
  );

  it('numbers and sorts the levels of an area', () => {
    const levels = (written) => readEntry('area', { key: 'a', name: 'A', levels: written }).value!.levels;
    expect(levels([{ mobs: ['x'] }, { mobs: ['y'] }]).map(({ level }) => level)).toEqual([1, 2]);
    expect(
      levels([
        { level: 5, mobs: ['x'] },
        { level: 2, mobs: ['y'] },
      ]).map(({ mobs }) => mobs[0]),
    ).toEqual(['y', 'x']);
  });

  it('takes a mob with abilities of its own', () => {
    const abilities = ['howl', { name: 'Tinta', effects: [{ type: 'Direct Damage', value: '4' }] }];
    expect(readEntry('mob', { ...lighthouse.mobs[1], behavior: { abilities } }).value!.behavior.abilities).toEqual([
      'howl',
      { name: 'Tinta', effects: [{ type: 'direct_damage', value: 4 }] },
    ]);
  });

  it('treats the names of built-in properties as any other key', () => {
    const items = [
      { ...thing, key: 'constructor' },
      {
        ...thing,
        metadata: { recipe: { constructor: 2, toString: 1 }, loot: { constructor: 1 }, constructor: 'mine' },
      },
    ];
    const { world, warnings } = readParsedWorld({ items });
    expect(Object.entries(world!.items[1]!.metadata.recipe!)).toEqual([
      ['constructor', 2],
      ['toString', 1],
    ]);
    expect(world!.items[1]!.metadata.constructor).toBe('mine');
    expect(brief(warnings)).toEqual(['unknown_reference items[1].metadata.recipe.toString']);
  });
});

describe('values as people write them', () => {
  it.each([
    ['50', 50],
    [' 50 ', 50],
    ['50.0', 50],
    ['1.500', 1500],
    ['1,500', 1500],
    ['2 000 000', 2e6],
    ['1e3', 1000],
  ])('reads the whole number %j as %d', (coins, number) =>
    expect(item({ value: { coins } }).value!.value.coins).toBe(number),
  );

  it.each([
    ['0.25', 0.25],
    ['0,25', 0.25],
    ['0,125', 0.125],
    ['7%', 0.07],
    ['12,5 %', 0.125],
  ])('reads the chance %j as %d', (success_rate, chance) =>
    expect(item({ metadata: { success_rate } }).value!.metadata.success_rate).toBe(chance),
  );

  it('does not guess between thousands and a fraction', () =>
    expect(brief(item({ metadata: { attack: '1.500' } }).errors)).toEqual(['ambiguous_number metadata.attack']));

  it.each([
    ['false', false],
    ['No', false],
    ['sí', true],
    [0, false],
  ])('reads %j as %s', (stackable, flag) => expect(item({ stackable }).value!.stackable).toBe(flag));

  it.each(['Key Item', 'KEY_ITEM', 'key-item', ' keyItem '])('reads the type %j', (type) =>
    expect(item({ type }).value!.type).toBe('key_item'),
  );

  it('reads null and a blank as a field left out', () =>
    expect(item({ rarity: null, maxStack: '', icon: ' ', value: null, metadata: { tier: '', amount: null } })).toEqual(
      item({}),
    ));

  it('makes a name one plain line', () =>
    expect(item({ name: ' \u001b[32mSal\u00a0de\n\tCa\u0301diz\u001b[0m ' }).value!.name).toBe('Sal de Cádiz'));

  it.each([
    ['2027/3/1', '2027-03-01'],
    ['2027-03-01 9:30', '2027-03-01T09:30'],
    ['2027-03-01 09:30:00 +0100', '2027-03-01T09:30:00+01:00'],
    ['1 Mar 2027', '2027-03-01'],
    ['March 1, 2027', '2027-03-01'],
    ['1 de marzo de 2027', '2027-03-01'],
  ])('reads the date %j as %s', (startAt, date) =>
    expect(readEntry('offer', { itemKey: 'a', price: { coins: 1 }, startAt }).value!.startAt).toBe(date),
  );

  it('takes short forms of ranges, item lists and lists of one', () =>
    expect(
      readPart(areaLevelSchema, { level: '2', mobs: 'cangrejo', coins: 5, requirements: { items: ['llave'] } }).value,
    ).toMatchObject({
      level: 2,
      mobs: ['cangrejo'],
      coins: { min: 5, max: 5 },
      requirements: { items: { llave: 1 } },
    }));

  it('is as lenient with decks', () => {
    const [leader, spell] = lighthouse.decks[0]!.cards;
    const cards = [
      { ...leader, type: 'Legend', health: '14', copies: null },
      { ...spell, attack: null },
    ];
    expect(readEntry('deck', { name: 'Marea', cards })).toEqual({ errors: [], warnings: [], value: world.decks[0] });
  });

  it('is as lenient with the parts that an editor takes', () => {
    expect(readPart(priceSchema, { coins: '30' }).value).toEqual({ coins: 30, gems: 0, items: {} });
    expect(readPart(namedSettingsSchema, { sellPercent: '40%', staffRole: '', dailyCoins: null }).value).toEqual({
      sellPercent: 40,
      staffRole: null,
    });
  });
});
