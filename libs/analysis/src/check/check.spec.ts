import { readShapedWorld } from '@fragua/content';
import { settingsSchema } from '@fragua/contracts';
import { bearsOnCheck, checkChange, checkFile, checkWorld } from './check';
import { worldWith } from './versions';
import { item, mob, worldOf } from './worlds.fixture';

const brief = (findings) => findings.map(({ code, path }) => `${code} ${path}`);
const check = (world, language?) => checkFile({ world: worldOf(world), shape: 'world' }, { language });
const area = (levels, config = {}) => ({ key: 'cueva', name: 'Cueva', config, levels });
const dropping = (key, chance = 1) => ({ drops: { items: { [key]: { chance } } } });
const key = item('llave', 0, {}, { type: 'key_item' });
const ogre = mob('ogro', { hp: 300, attack: 22 });
const sword = (level_req = 1) => item('mandoble', 0, { slot: 'weapon', attack: 80, level_req });
const den = { mobs: [ogre], areas: [area([{ mobs: ['ogro'] }])] };

// Each world has the fault with the first figure, and nearly has it with the second.
it.each<[string, (figure) => object, unknown, unknown, string[]]>([
  [
    'an ingredient that nothing gives',
    (enabled) => ({
      items: [item('lana'), item('manta', 0, { recipe: { lana: 2 } })],
      offers: [{ itemKey: 'lana', price: { coins: 10 }, enabled }],
    }),
    false,
    true,
    ['unobtainable items[0]'],
  ],
  [
    'ingredients that need each other',
    (offers) => ({ items: [item('a', 0, { recipe: { b: 1 } }), item('b', 0, { recipe: { a: 1 } })], offers }),
    [],
    [{ itemKey: 'a', price: { gems: 1 } }],
    ['unobtainable items[1]', 'unobtainable items[0]'],
  ],
  [
    'fuel that nothing gives',
    (fuel_cost) => ({ items: [item('carbon'), item('barra'), item('mena', 0, { smelts_into: 'barra', fuel_cost })] }),
    1,
    0,
    ['unobtainable items[0]'],
  ],
  [
    'a mob that is never drawn',
    (weight) => ({
      mobs: [mob('rata'), mob('topo')],
      areas: [area([{ mobs: ['rata', 'topo'], weights: [9, weight] }])],
    }),
    0,
    0.01,
    ['unused_mob mobs[1]'],
  ],
  [
    'a mob in no area',
    (bossKey) => ({ mobs: [mob('rata'), mob('topo')], areas: [area([{ mobs: ['rata'], bossKey }])] }),
    null,
    'topo',
    ['unused_mob mobs[1]'],
  ],
  [
    'a key behind its own door',
    (first) => ({
      items: [key],
      mobs: [mob('rata'), mob('topo', {}, dropping('llave'))],
      areas: [area([{ mobs: first }, { mobs: ['topo'], requirements: { items: { llave: 1 } } }])],
    }),
    ['rata'],
    ['rata', 'topo'],
    ['unreachable_level areas[0].levels[1].requirements.items.llave', 'unobtainable items[0]'],
  ],
  [
    'no way to the first player level asked for',
    (minLevel) => ({ mobs: [mob('rata')], areas: [area([{ mobs: ['rata'] }], { minLevel })] }),
    2,
    1,
    ['unreachable_level areas[0].levels[0]'],
  ],
  [
    'first fights that give no XP',
    (exp) => ({
      mobs: [mob('rata', { exp })],
      areas: [area([{ mobs: ['rata'] }, { mobs: ['rata'], requirements: { minPlayerLevel: 9 } }])],
    }),
    0,
    1,
    ['unreachable_level areas[0].levels[1]'],
  ],
  [
    'a boss that nobody ever beats',
    (hp) => ({
      mobs: [mob('rata'), mob('rey', { hp })],
      areas: [area([{ mobs: ['rata'], bossKey: 'rey' }, { mobs: ['rata'] }])],
    }),
    1e9,
    300,
    ['mob_too_hard areas[0].levels[0].bossKey', 'unreachable_level areas[0].levels[1]'],
  ],
  [
    'a mob too hard for the level asked for',
    (minPlayerLevel) => ({
      mobs: [mob('rata'), ogre],
      areas: [area([{ mobs: ['rata'] }, { mobs: ['rata', 'ogro'], requirements: { minPlayerLevel } }])],
    }),
    3,
    7,
    ['mob_too_hard areas[0].levels[1].mobs[1]'],
  ],
  [
    'gear that cannot be worn yet',
    (level) => ({ ...den, items: [sword(level)], offers: [{ itemKey: 'mandoble', price: { coins: 90 } }] }),
    2,
    1,
    ['mob_too_hard areas[0].levels[0].mobs[0]'],
  ],
  [
    'gear that only the mob itself drops',
    (holder) => ({
      items: [sword()],
      mobs: [mob('rata'), ogre].map((each) => (each.key === holder ? { ...each, ...dropping('mandoble') } : each)),
      areas: [area([{ mobs: ['rata'], bossKey: 'ogro' }])],
    }),
    'ogro',
    'rata',
    ['mob_too_hard areas[0].levels[0].bossKey'],
  ],
  [
    'a dear common item',
    (coins) => ({ items: [item('sal', coins)] }),
    501,
    500,
    ['unusual_price items[0].value.coins'],
  ],
  [
    'a cheap epic offer',
    (coins) => ({ items: [item('orbe', 0, {}, { rarity: 'epic' })], offers: [{ itemKey: 'orbe', price: { coins } }] }),
    199,
    200,
    ['unusual_price offers[0].price'],
  ],
  ...[
    ['legendary', 0.1, 0.09],
    ['common', 0.09, 0.1],
  ].map(([rarity, faulty, sound]): [string, (figure) => object, unknown, unknown, string[]] => [
    `a drop rate unlike a ${rarity} item's`,
    (chance) => ({
      items: [item('orbe', 0, {}, { rarity: rarity as 'common' })],
      mobs: [mob('rata', {}, dropping('orbe', chance))],
      areas: [area([{ mobs: ['rata'] }])],
    }),
    faulty,
    sound,
    ['unusual_drop_rate mobs[0].drops.items.orbe'],
  ]),
  [
    'a sure drop that is no key item',
    (type) => ({
      items: [item('llave', 0, {}, { rarity: 'epic', type })],
      mobs: [mob('rey', {}, dropping('llave'))],
      areas: [area([{ bossKey: 'rey' }])],
    }),
    'material',
    'key_item',
    ['unusual_drop_rate mobs[0].drops.items.llave'],
  ],
])('warns of %s', (_, worldFor, faulty, sound, expected) => {
  const [english, spanish] = [check(worldFor(faulty)), check(worldFor(faulty), 'es')];
  expect([brief(english), brief(spanish)]).toEqual([expected, expected]);
  expect(spanish[0]!.message).not.toBe(english[0]!.message);
  expect(check(worldFor(sound))).toEqual([]);
});

it.each([
  [mob('rata'), []],
  [[mob('rata')], []],
  [{ mobs: [mob('rata')] }, ['unused_mob mobs[0]']],
  [item('sal', 9000), ['unusual_price value.coins']],
  [[item('lana'), item('manta', 9000, { recipe: { lana: 1 } })], ['unusual_price [1].value.coins']],
])('says of a part of a world only what holds in any world: %#', (written, expected) => {
  const { world, shape } = readShapedWorld(JSON.stringify(written));
  expect(brief(checkFile({ world: world!, shape }))).toEqual(expected);
});

it("gives the reader's warnings of a stored world too, with paths by key", () => {
  const stored = (items) => brief(checkWorld(worldOf({ items, offers: [{ itemKey: 'sal', price: { coins: 9 } }] })));
  expect(stored([item('sol', 9000)])).toEqual([
    'unusual_price items.sol.value.coins',
    'unknown_reference offers.sal.itemKey',
  ]);
  expect(stored([item('sal')])).toEqual([]);
});

it('tells of a change only what it brings, in the file or beyond it', () => {
  const before = worldOf({
    items: [item('sal', 10)],
    offers: [{ itemKey: 'sal', price: { coins: 9 } }],
    mobs: [mob('rata')],
  });
  const brought = (written) => {
    const world = worldOf(written);
    return brief(checkChange(before, worldWith(before, world), {}, { world, shape: 'world' }));
  };
  expect(brought({ mobs: [mob('rata', { hp: 11 })] })).toEqual([]);
  expect(brought({ mobs: [mob('topo')] })).toEqual(['unused_mob mobs[0]']);
  expect(brought({ settings: { sellPercent: 100 } })).toEqual(['money_loop offers.sal.price']);
});

it('says so when it stops early', () => {
  const walls = ['a', 'b', 'c'].map((name) => mob(name, { hp: 1e9, attack: 0 }));
  const found = check({
    settings: { maxRounds: 1000 },
    mobs: [mob('rata'), ...walls],
    areas: [area([{ mobs: ['rata'] }, { mobs: ['a', 'b', 'c'], requirements: { minPlayerLevel: 100 } }])],
  });
  expect(found.at(-1)!.code).toBe('check_incomplete');
});

describe('the settings that bear on the check', () => {
  const usual = settingsSchema.parse({});
  const world = worldOf({
    items: [
      item('carbon', 10),
      item('mena', 10, { smelts_into: 'barra', fuel_cost: 1 }),
      item('barra', 60),
      item('sal', 30),
      item('pan', 10, { recipe: { sal: 1 } }),
    ],
    offers: [
      { itemKey: 'sal', price: { coins: 20 } },
      { itemKey: 'mena', price: { coins: 10 } },
      { itemKey: 'carbon', price: { coins: 10 }, endAt: '2030-01-01T12:00' },
    ],
    mobs: [mob('topo', { hp: 30, attack: 1 })],
    areas: [area([{ mobs: ['topo'], requirements: { items: { pan: 1 } } }])],
    quests: ['daily', 'weekly'].map((type) => ({
      key: type,
      name: type,
      type,
      goals: [{ do: 'buy', target: 'sal' }],
      rewards: { coins: 1000 },
    })),
  });
  const warningsWith = (settings) => checkWorld({ ...world, settings }, { now: Date.UTC(2030, 0, 1, 11) });
  const others = {
    timeZone: 'Asia/Tokyo',
    dailyCoins: 5,
    sellPercent: 100,
    chatCoins: 3,
    chatCooldown: 1,
    bagSlots: 1,
    exploreCooldown: 9999,
    maxRounds: 1,
    fuelItem: 'turba',
    maxJobs: 1,
    turnSeconds: 1,
    duelStakes: true,
    marketFee: 50,
    deckMin: 5,
    deckMax: 40,
    ratedMinRound: 4,
    ratedPerPairWeek: 3,
    transferMinLevel: 3,
    transferMinAccountDays: 30,
    transferDailyLimit: 5000,
    dailyQuests: 0,
    weeklyQuests: 0,
    language: 'en',
    prefix: '?',
    staffRole: '123456789012345678',
    noticeChannel: '123456789012345678',
    contentRole: '123456789012345678',
    moneyRole: '123456789012345678',
    logChannel: '123456789012345678',
    largeTransfer: 5000,
    playChannels: ['123456789012345678'],
    chatCoinChannels: ['123456789012345678'],
    disabledTopics: ['duels'],
    coinName: 'doblón',
    coinPlural: 'doblones',
    coinEmoji: '💰',
    gemName: 'perla',
    gemPlural: 'perlas',
    gemEmoji: '🦪',
  };

  it.each([...Object.keys(usual).map((name) => [name, others[name]]), ['dailyCoins', 0]])(
    'are those that change its warnings: %s to %s',
    (name, value) => {
      expect(value).toBeDefined();
      const changed = { ...usual, [name]: value };
      const differs = JSON.stringify(warningsWith(changed)) !== JSON.stringify(warningsWith(usual));
      expect(bearsOnCheck(usual, changed)).toBe(differs);
    },
  );
});
