import { lighthouse } from './lighthouse.fixture';
import { readEntry, readParsedWorld, readWorld } from './read';

const brief = (findings) => findings.map(({ code, path }) => `${code} ${path}`);
const item = { key: 'cosa', name: 'Cosa', type: 'material' };
const offer = { itemKey: 'cosa', price: { coins: 1 } };
const mob = { key: 'bicho', name: 'Bicho', tier: 1, base: { hp: 5, attack: 1 } };
const area = (...levels) => ({ key: 'sitio', name: 'Sitio', levels });
const ability = (effect) => ({ ...mob, behavior: { abilities: [{ name: 'Zas', effects: [effect] }] } });

describe('errors', () => {
  it.each([
    ['item', { key: 'cosa', name: 'Cosa' }, 'missing_field type', 'type is missing', 'falta type'],
    [
      'item',
      { ...item, type: 'materal' },
      'unknown_value type',
      'did you mean "material"?',
      '¿querías decir "material"?',
    ],
    ['item', { ...item, key: 'Sal de Cádiz' }, 'invalid_key key', '"sal_de_cadiz"', '"sal_de_cadiz"'],
    ['item', { ...item, key: '__proto__' }, 'invalid_key key', 'start with a letter', 'empezar por letra'],
    ['item', { ...item, key: 'k'.repeat(65) }, 'too_long key', 'at most 64', 'como mucho 64'],
    ['item', { ...item, name: ' ' }, 'blank_text name', 'blank', 'en blanco'],
    ['item', { ...item, name: 'a\0' }, 'invalid_text name', 'NUL', 'NUL'],
    ['item', { ...item, description: '\ud83d' }, 'invalid_text description', 'surrogate', 'sustituto'],
    ['item', { ...item, metadata: { note: ['\0'] } }, 'invalid_metadata metadata', 'plain JSON', 'JSON simple'],
    ['item', { ...item, value: { coins: -1 } }, 'out_of_range value.coins', '0 or more, not -1', '0 o más, no -1'],
    ['item', { ...item, value: { coins: 1e30 } }, 'out_of_range value.coins', 'or less', 'o menos'],
    ['item', { ...item, maxStack: 1.5 }, 'wrong_type maxStack', 'a whole number', 'un número entero'],
    [
      'item',
      { ...item, metadata: { success_rate: 95 } },
      'out_of_range metadata.success_rate',
      'write 0.95',
      'escribe 0.95',
    ],
    ['item', { ...item, metadata: { role_id: 2 ** 60 } }, 'wrong_type metadata.role_id', 'in quotes', 'entre comillas'],
    [
      'item',
      { ...item, metadata: JSON.parse('{"recipe":{"__proto__":1}}') },
      'invalid_key metadata.recipe.__proto__',
      'the key',
      'la clave',
    ],
    ['offer', { itemKey: 'cosa' }, 'missing_field price', 'price is missing', 'falta price'],
    ['offer', { ...offer, endAt: '01/10/2027' }, 'invalid_date endAt', '2025-10-31', '2025-10-31'],
    ['offer', { ...offer, endAt: '2027-02-30' }, 'invalid_date endAt', 'not "2027-02-30"', 'no "2027-02-30"'],
    [
      'offer',
      { ...offer, startAt: '2027-02-02', endAt: '2027-02-01' },
      'invalid_window endAt',
      'before startAt',
      'anterior a startAt',
    ],
    ['mob', { ...mob, tier: undefined }, 'missing_field tier', 'tier is missing', 'falta tier'],
    ['mob', { ...mob, stats: mob.base }, 'conflicting_fields stats', 'keep one', 'deja solo uno'],
    ['mob', { key: 'b', name: 'B', stats: { hp: 0, attack: 1 } }, 'out_of_range stats.hp', '1 or more', '1 o más'],
    ['mob', { ...mob, drops: { coins: { min: 5, max: 2 } } }, 'invalid_range drops.coins.max', 'minimum', 'mínimo'],
    ['mob', { ...mob, drops: { 'sal.gorda': 0 } }, 'out_of_range drops["sal.gorda"]', '1 or more', '1 o más'],
    ['mob', { ...mob, drops: [{ qty: 1 }] }, 'missing_field drops[0].itemKey', 'is missing', 'falta'],
    ['mob', { ...mob, drops: 'cosa' }, 'wrong_type drops', 'an object', 'un objeto'],
    [
      'mob',
      ability({ type: 'heal' }),
      'invalid_ability behavior.abilities[0].effects[0].value',
      'needs a value',
      'necesita un value',
    ],
    ['area', area({ mobs: ['a', 'b'], weights: [1] }), 'invalid_weights levels[0].weights', 'each mob', 'cada mob'],
    ['area', area({ mobs: ['a'], weights: [0] }), 'invalid_weights levels[0].weights', 'above 0', 'mayor que 0'],
    ['area', area({ level: 2 }, { level: 2 }), 'duplicate_level levels[1].level', 'earlier level', 'nivel anterior'],
    ['area', { ...area(), imageUrl: 'javascript:alert(1)' }, 'invalid_url imageUrl', 'https', 'https'],
    ['mutation', { from_item: 'a', to_item: 'a' }, 'same_item to_item', 'differ', 'distinto'],
    ['deck', { ...lighthouse.decks[0], name: 'a\0' }, 'invalid_text name', 'NUL', 'NUL'],
    ['deck', { name: 'Vacío' }, 'missing_field cards', 'cards is missing', 'falta cards'],
  ])('%s %#: %j', (kind, value, finding, en, es) => {
    const read = readEntry(kind, value);
    expect([brief(read.errors), read.value]).toEqual([[finding], null]);
    expect(read.errors[0]!.message).toContain(en);
    expect(readEntry(kind, value, { language: 'es' }).errors[0]!.message).toContain(es);
  });

  it('are all told at once, and leave no world', () => {
    const { errors, warnings, world } = readParsedWorld({
      format: 2,
      settings: { timeZone: 'Marte/Olimpo', prefix: 'a b' },
      items: [{ ...item, rarity: 'raro', maxStack: 0 }, item, null],
      offers: [offer, offer],
      mobs: { bicho: mob },
      mutations: [{ from_item: 'cosa' }],
      decks: [{ name: 'Sin cartas', cards: [] }],
    });
    expect(brief(errors)).toEqual([
      'unsupported_format format',
      'invalid_time_zone settings.timeZone',
      'invalid_prefix settings.prefix',
      'unknown_value items[0].rarity',
      'out_of_range items[0].maxStack',
      'duplicate_key items[1].key',
      'wrong_type items[2]',
      'duplicate_key offers[1].itemKey',
      'wrong_type mobs',
      'missing_field mutations[0].to_item',
      'missing_field decks[0].cards',
    ]);
    expect([warnings, world]).toEqual([[], null]);
  });

  it.each(['just some words', '42', '{"key": "a", "name": "A"}', '{"hp":50,"attack":8}', '{"itmes": []}'])(
    '%j is no content',
    (text) => expect(brief(readWorld(text).errors)).toEqual(['unrecognised_file ']),
  );

  it('spare the reader a list that is far too long', () => {
    const { errors } = readEntry('deck', { name: 'Enorme', cards: Array(5000).fill({}) });
    expect(errors).toEqual([{ code: 'too_many', path: 'cards', message: expect.stringContaining('5000 entries') }]);
  });

  it('name two decks of one name', () => {
    const [deck] = lighthouse.decks;
    expect(brief(readParsedWorld([deck, { ...deck, name: 'MAREA' }]).errors)).toEqual(['duplicate_name [1].name']);
  });

  it('stop at 10,000 entries of a kind', () => {
    const mutations = (length) => Array.from({ length }, (_, index) => ({ from_item: 'a', to_item: `b${index}` }));
    expect(brief(readParsedWorld({ mutations: mutations(10_001) }).errors)).toEqual(['too_many_entries mutations']);
    const { world, warnings } = readParsedWorld({ mutations: mutations(10_000) });
    expect(world!.mutations).toHaveLength(10_000);
    expect([warnings.length, warnings.at(-1)!.message]).toEqual([1001, 'Only the first 1000 are listed.']);
  });
});

describe('warnings', () => {
  it.each([
    ['item', { ...item, raity: 'rare' }, 'unknown_field raity', '"rarity"'],
    ['item', { ...item, max_stack: 5 }, 'unknown_field max_stack', '"maxStack"'],
    ['item', { ...item, effect: 'heal' }, 'unknown_field effect', '"metadata.effect"'],
    ['item', { ...item, metadata: { atack: 5 } }, 'unknown_field metadata.atack', '"attack"'],
    [
      'item',
      { ...item, description: 'Hola, {user.levle} y {guild}' },
      'unknown_variable description',
      '"{user.level}"',
    ],
    ['item', { ...item, type: 'equipment' }, 'incomplete_item metadata.slot', 'cannot be worn'],
    [
      'item',
      { ...item, metadata: { effect: 'buff_speed', amount: 2 } },
      'incomplete_item metadata.duration',
      'nothing',
    ],
    ['offer', { ...offer, price: {} }, 'free_offer price', 'costs nothing'],
    [
      'mob',
      { ...mob, behavior: { abilities: ['bite', 'poisn'] } },
      'unknown_ability behavior.abilities[1]',
      '"poison"?',
    ],
    [
      'mob',
      { ...mob, drops: { items: { cosa: { chanse: 0.5 } } } },
      'unknown_field drops.items.cosa.chanse',
      '"chance"',
    ],
    ['area', area({ level: 2, mobs: ['a'] }, { level: 1 }), 'empty_level levels[1].mobs', 'level 1'],
    ['deck', { ...lighthouse.decks[0], nmae: 'x' }, 'unknown_field nmae', '"name"'],
  ])('%s %#: %j', (kind, value, finding, words) => {
    const read = readEntry(kind, value);
    expect([read.errors, brief(read.warnings)]).toEqual([[], [finding]]);
    expect(read.warnings[0]!.message).toContain(words);
  });

  it('spare unknown metadata, which is kept', () => {
    const lore = { author: 'Ñ', pages: [1, null, { torn: true }] };
    const { value, warnings } = readEntry('item', { ...item, metadata: { lore } });
    expect([value!.metadata['lore'], warnings]).toEqual([lore, []]);
  });

  it('name every reference to something not yet defined', () => {
    const { items, decks, ...rest } = lighthouse;
    const { world, warnings } = readParsedWorld({
      ...rest,
      mobs: rest.mobs.slice(1),
      items: [items[3], items[7]],
      decks,
    });
    expect(world).not.toBeNull();
    expect(new Set(warnings.map(({ code }) => code))).toEqual(new Set(['unknown_reference']));
    expect(warnings.map(({ path }) => path)).toEqual([
      'items[0].metadata.smelts_into',
      'items[1].metadata.recipe.vidrio',
      'items[1].metadata.recipe.turba',
      'offers[0].itemKey',
      'offers[1].itemKey',
      'offers[1].price.items.concha',
      'offers[1].metadata.bundle[0]',
      'offers[1].metadata.bundle[1]',
      'mobs[0].drops.turba',
      'mobs[1].drops[0].itemKey',
      'mobs[1].drops[1].itemKey',
      'areas[0].levels[0].mobs[0]',
      'areas[0].levels[1].mobs[0]',
      'mutations[0].to_item',
      'mutations[0].requirements.items.concha',
      'settings.fuelItem',
    ]);
  });

  it('count what the guild already has as defined', () => {
    const known = { items: ['cosa'], mobs: ['bicho'] };
    expect(readParsedWorld({ offers: [offer], areas: [area({ mobs: ['bicho'] })] }, { known }).warnings).toEqual([]);
    expect(readEntry('offer', { ...offer, itemKey: 'cosas' }, { known }).warnings[0]!.message).toContain(
      'mean "cosa"?',
    );
  });

  it('name a missing fuel', () => {
    const ore = { ...item, metadata: { smelts_into: 'cosa', fuel_cost: 1 } };
    expect(readParsedWorld(ore).warnings[0]!.message).toContain('"carbon"');
    expect(readParsedWorld(ore, { known: { items: ['turba'], fuelItem: 'turba' } }).warnings).toEqual([]);
  });
});
