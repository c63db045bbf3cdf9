import { combat, inventory } from '@fragua/contracts';
import { MAX_AMOUNT, MAX_BALANCE } from '@fragua/kernel';
import { choicesOf, textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const items = [
  { key: 'pluma', name: 'Pluma', type: 'material' },
  { key: 'pase', name: 'Pase', type: 'key_item' },
  { key: 'maza', name: 'Maza', type: 'equipment', metadata: { slot: 'weapon', attack: 5 } },
];
const mob = (key, name, base, more = {}) => ({ key, name, tier: 1, base: { attack: 0, ...base }, ...more });
/** The hen falls to one blow, the wall to none; both hit for 1. */
const hen = mob(
  'gallina',
  'Gallina',
  { hp: 1, exp: 20 },
  { image: '🐔', drops: { coins: { min: 7, max: 7 }, items: { pluma: {} } } },
);
const wall = mob('muro', 'Muro', { hp: 5000 });
const rooster = mob('gallo', 'Gallo', { hp: 1, exp: 0 });

async function arena(levels = [{ mobs: ['gallina'] }], { mobs = [], settings = {}, area = {} } = {}) {
  const guild = await game.guild({
    settings: { exploreCooldown: 0, ...settings },
    items,
    mobs: [hen, wall, rooster, ...mobs],
    areas: [{ key: 'corral', name: 'Corral Viejo', levels, ...area }],
  });
  return { guild, ana: await guild.player('ana') };
}
const walled = (options) => arena([{ mobs: ['muro'] }], options);
const profileOf = (player) => player.get(combat.profile, { player: player.id });

async function win(player, times = 1, command = '!explorar corral') {
  let reply;
  for (let fight = 0; fight < times; fight++) {
    expect((await player.say(command)).status).toBe('done');
    reply = await player.say('!auto');
    expect(reply.data.ending).toBe('won');
  }
  return reply;
}

describe('a fight', () => {
  it('is played by buttons in one view, and pays XP and loot', async () => {
    const { guild, ana } = await arena();
    const opened = await ana.say('!explorar CORRAL viejo');
    expect(textOf(opened)).toContain('🐔 Gallina: ❤️ ▰▰▰▰▰▰▰▰▰▰ 1/1');
    expect((await profileOf(ana)).fight).toMatchObject({ mob: { key: 'gallina' }, round: 0 });

    const won = await ana.press(opened, 'Atacar');
    expect(won.view.replaces).toBe(true);
    expect(textOf(won)).toContain('🎁 Consigues 20 XP, 7 monedas y Pluma x1.');
    expect(await profileOf(ana)).toMatchObject({ xp: 20, fight: null });
    expect([await ana.wallet(), await ana.bag()]).toEqual([{ coins: 7, gems: 0 }, { pluma: 1 }]);
    expect(await guild.events('mob_defeated')).toMatchObject([
      { data: { player: ana.id, mob: 'gallina', area: 'corral', level: 1, boss: false } },
    ]);
  });

  it('tells of a new level, in English too', async () => {
    const { guild, ana } = await arena(undefined, { settings: { language: 'en' } });
    const won = await win(ana, 3, '!explore corral');
    expect(textOf(won)).toContain('🎉 You reach level 2!');
    expect(textOf(won)).toContain('110/110');
    expect(await guild.events('level_reached')).toMatchObject([
      { data: { player: ana.id, level: 2, from: 1, xp: 60 } },
    ]);
  });

  it("puts a mob's abilities into words", async () => {
    const frost = {
      name: 'Escarcha',
      effects: [
        { type: 'direct_damage', value: 2 },
        { type: 'attribute_modifier', attribute: 'speed', value: -3, duration: 2 },
      ],
    };
    const witch = mob('bruja', 'Bruja', { hp: 9000 }, { behavior: { abilities: [frost], maxRounds: 99 } });
    const { ana } = await arena([{ mobs: ['bruja'] }], { mobs: [witch] });
    let reply = await ana.say('!explorar corral');
    while (!textOf(reply).includes('usa Escarcha') && reply.status === 'done') reply = await ana.say('!atacar');
    expect(textOf(reply)).toContain(
      '🌀 Bruja usa Escarcha.\n🩸 Escarcha: pierdes 2 de vida.\n🔸 Escarcha: Velocidad −3 para ti. Dura 2 rondas.',
    );
    expect((await profileOf(ana)).speed).toBe(7);
  });

  it('spends mana on the skill until there is too little', async () => {
    const { ana } = await walled();
    await ana.say('!explorar corral');
    await ana.say('!habilidad');
    const spent = await ana.say('!habilidad');
    expect(choicesOf(spent.view).map(({ label }) => label)).not.toContainEqual(expect.stringContaining('Habilidad'));
    expect(await ana.say('!habilidad')).toMatchObject({ code: 'not_enough_mana', data: { needed: 10, mana: 0 } });
    expect((await profileOf(ana)).fight.round).toBe(2);
  });

  it('can be fled, for no reward', async () => {
    const { ana } = await arena();
    let reply = await ana.say('!explorar corral');
    while (reply.data.ending === null) reply = await ana.say('!huir');
    expect(reply.data).toMatchObject({ ending: 'fled', rewards: [] });
    expect(await ana.say('!huir')).toMatchObject({ code: 'no_fight', data: { expired: false } });
  });

  it('when lost leaves 1 HP, which then returns with time', async () => {
    const ogre = mob('ogro', 'Ogro', { hp: 99, attack: 900 });
    const { ana } = await arena([{ mobs: ['ogro'] }], { mobs: [ogre] });
    await ana.grant({ coins: 9 });
    await ana.say('!explorar corral');
    expect((await ana.say('!atacar')).data).toMatchObject({ ending: 'lost', vitals: { hp: 1 } });
    await game.advance(60);
    expect([(await profileOf(ana)).hp, (await ana.wallet()).coins]).toEqual([11, 9]);
  });

  it("ends after the guild's maxRounds, or the mob's own", async () => {
    const { guild, ana } = await walled({ settings: { maxRounds: 4 } });
    await ana.say('!explorar corral');
    expect((await ana.say('!auto')).data).toMatchObject({ ending: 'out_of_rounds', rounds: 4, taken: 4, rewards: [] });
    await guild.define({ mobs: [{ ...wall, behavior: { maxRounds: 25 } }] });
    await ana.say('!explorar corral');
    expect((await ana.say('!auto')).data).toMatchObject({ rounds: 25, taken: 25, log: { length: 20 } });
  });

  it('keeps the mob that it opened with', async () => {
    const { guild, ana } = await arena();
    await ana.say('!explorar corral');
    await guild.define({ mobs: [{ ...wall, key: 'gallina' }] });
    await (await guild.admin()).get(combat.areas.retire, { name: 'corral' });
    expect((await ana.say('!atacar')).data).toMatchObject({ ending: 'won', fight: { mob: { name: 'Gallina' } } });
  });

  it('comes back into sight when something is refused because of it', async () => {
    const { ana } = await walled();
    await ana.say('!explorar corral');
    const refused = await ana.say('!explorar corral');
    expect(refused.code).toBe('in_fight');
    expect((await ana.press(refused, 'Atacar')).data.fight.round).toBe(1);
    const resumed = await ana.press(await ana.say('!perfil'), 'Volver al combate');
    expect(resumed.view.footer).toContain('Ronda 1 de 30');
  });

  it('drops no item that has been retired', async () => {
    const { guild, ana } = await arena();
    await (await guild.admin()).get(inventory.items.retire, { name: 'pluma' });
    await win(ana);
    expect(await ana.bag()).toEqual({});
    expect((await ana.say('!mob gallina')).data.drops).toMatchObject([{ asset: 'coins' }]);
    expect(await ana.get(combat.itemSources, { item: 'pluma' })).toEqual({ sources: [], total: 0 });
  });
});

describe('faults of other bots', () => {
  it('a double click plays one round, and nobody else can click', async () => {
    const { guild, ana } = await walled();
    const opened = await ana.say('!explorar corral');
    expect((await (await guild.player('bea')).press(opened, 'Atacar')).code).toBe('not_yours');
    const replies = await Promise.all([ana.press(opened, 'Atacar'), ana.press(opened, 'Atacar')]);
    expect(replies.map(({ code }) => code).sort()).toEqual(['stale', undefined]);
    expect((await profileOf(ana)).fight.round).toBe(1);
  });

  it("an old fight's buttons do nothing to the next", async () => {
    const { ana } = await arena();
    const first = await ana.say('!explorar corral');
    const won = await ana.press(first, 'Atacar');
    await ana.grant({ items: { maza: 1 } });
    await ana.say('!equipar maza');
    expect((await ana.press(won, 'Seguir explorando')).status).toBe('done');
    expect((await ana.press(first, 'Atacar')).code).toBe('stale');
    await ana.say('!atacar');
    expect((await ana.press(won, 'Seguir explorando')).code).toBe('stale');
  });

  it('a kill pays once, however many blows race for it or repeat', async () => {
    const { ana } = await arena();
    await ana.say('!explorar corral');
    const replies = await Promise.all(Array.from({ length: 8 }, (_, id) => ana.say('!atacar', { id: `m${id % 4}` })));
    expect(replies.filter(({ status }) => status === 'done')).toHaveLength(2);
    expect([(await ana.wallet()).coins, (await profileOf(ana)).xp]).toEqual([7, 20]);
  });

  it('no other name or surface skips the cooldown, and a refusal starts none', async () => {
    const { ana } = await arena([{ mobs: [], bossKey: 'gallo' }, { mobs: ['gallina'] }], {
      settings: { exploreCooldown: 10 },
    });
    expect((await ana.say('!explorar corral 2')).code).toBe('level_locked');
    await win(ana, 1, '!jefe corral');
    await game.advance(9);
    const tries = [
      await ana.say('!explorar corral'),
      await ana.say('!explore corral'),
      await ana.say('!jefe corral'),
      await ana.chat({ command: 'explore', args: { area: 'corral' } }),
      await ana.call(combat.explore, { area: 'corral' }),
    ];
    expect(tries.map(({ code }) => code)).toEqual(Array(5).fill('cooldown'));
    await game.advance(1);
    expect((await ana.say('!explorar corral')).status).toBe('done');
  });

  it('a reward near the ceiling still ends the fight', async () => {
    const { guild, ana } = await arena();
    const loot = { coins: { min: MAX_AMOUNT, max: MAX_AMOUNT } };
    await guild.define({ items: [{ key: 'arca', name: 'Arca', type: 'consumable', metadata: { loot } }] });
    await ana.grant({ xp: MAX_AMOUNT, items: { arca: MAX_BALANCE / MAX_AMOUNT } });
    await ana.say('!abrir arca todo');
    await win(ana);
    expect((await ana.wallet()).coins).toBe(MAX_BALANCE + 7);
    expect(await profileOf(ana)).toMatchObject({ xp: MAX_AMOUNT + 20, fight: null });
  });

  it('a fight resumes after a restart', async () => {
    const { ana } = await walled();
    await ana.say('!explorar corral');
    const before = await ana.say('!atacar');
    await game.restart();
    expect((await profileOf(ana)).fight).toEqual(before.data.fight);
    expect((await ana.press(before, 'Atacar')).data).toMatchObject({ fight: { round: 2 }, vitals: { hp: 98 } });
  });

  it('a fight left for 15 minutes expires, rest starts then, and gear can change again', async () => {
    const { ana } = await walled();
    await ana.grant({ items: { maza: 1 } });
    await ana.say('!explorar corral');
    await game.advance(899);
    for (let round = 0; round < 5; round++) await ana.say('!atacar');
    await game.advance(899);
    expect((await ana.say('!equipar maza')).code).toBe('in_fight');
    await game.restart();
    await game.advance(13);
    expect(await profileOf(ana)).toMatchObject({ hp: 97, fight: null });
    expect(await ana.say('!atacar')).toMatchObject({ code: 'no_fight', data: { expired: true } });
    expect((await ana.say('!equipar maza')).status).toBe('done');
  });

  it('loot that cannot be delivered yet is told, and arrives later', async () => {
    const { ana } = await arena();
    await ana.say('!explorar corral');
    game.bus.deaf.add('economy');
    const won = await ana.say('!atacar');
    expect(won.status).toBe('pending');
    expect(textOf(won)).toContain('Pluma x1.\nFaltan 4 victorias para superar este nivel.\n⏳');
    await game.heal();
    expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([7, { pluma: 1 }]);
  });
});

describe('an area', () => {
  const hens = { mobs: ['gallina'] };

  it('opens its levels by wins and bosses, and stays at one until told', async () => {
    const { ana } = await arena([hens, { ...hens, bossKey: 'gallo', coins: { min: 100, max: 100 } }, hens]);
    expect(await ana.say('!jefe corral')).toMatchObject({ code: 'no_boss', data: { level: 1, missing: null } });
    await win(ana, 4);
    expect(await ana.say('!explorar corral 2')).toMatchObject({ code: 'level_locked', data: { open: 1, winsLeft: 1 } });
    expect(textOf(await win(ana))).toContain('🔓 Se abre el nivel 2.');

    expect((await win(ana)).data.fight.level).toBe(1);
    expect((await ana.get(combat.explore, { area: 'corral' })).fight.level).toBe(2);
    await ana.say('!auto');
    expect((await win(ana, 3)).data).toMatchObject({ fight: { level: 2 }, rewards: [{}, { quantity: 107 }, {}] });
    expect(await ana.say('!jefe corral')).toMatchObject({ code: 'boss_locked', data: { level: 2, winsLeft: 1 } });
    const ready = await win(ana);
    expect(textOf(await ana.say('!explorar corral 3'))).toContain('vence a Gallo con !jefe corral 2');
    const beaten = await ana.press(await ana.press(ready, 'Retar al jefe'), 'Atacar');
    expect(beaten.data).toMatchObject({
      fight: { boss: true, mob: { key: 'gallo' } },
      progress: { justCleared: true },
    });
    expect((await ana.press(beaten, 'Ir al nivel 3')).data.fight.level).toBe(3);
  });

  it("scales its mobs by the level's number", async () => {
    const scaling = { hpPerLevel: 10, attackPerLevel: 0.3, defensePerLevel: 0.25 };
    const { ana } = await arena([{ level: 4, mobs: ['buey'] }], {
      mobs: [mob('buey', 'Buey', { hp: 9 }, { scaling })],
    });
    const stats = { hp: 39, attack: 0.9, defense: 0.75, speed: 10 };
    expect((await ana.say('!explorar corral')).data.fight.mob).toMatchObject(stats);
    expect((await ana.say('!mob buey 4')).data.stats).toEqual(stats);
    expect(await ana.get(combat.scaledMob, { name: 'buey' })).toMatchObject({ stats: { hp: 9 } });
  });

  it.each([
    [3, 1],
    [1, 3],
  ])('with minLevel %d and minPlayerLevel %d needs level 3, and maxLevel bars nobody', async (minLevel, needs) => {
    const area = { config: { minLevel, maxLevel: 3 } };
    const { ana } = await arena([{ ...hens, requirements: { minPlayerLevel: needs } }], { area });
    expect(await ana.say('!explorar corral')).toMatchObject({ code: 'level_too_low', data: { needed: 3, level: 1 } });
    await ana.grant({ xp: 9000 });
    await win(ana);
  });

  it('needs its items held or worn, and spends none', async () => {
    const { ana } = await arena([{ ...hens, requirements: { items: { pase: 1, maza: 1 } } }]);
    await ana.grant({ items: { maza: 1 } });
    await ana.say('!equipar maza');
    expect(await ana.say('!explorar corral')).toMatchObject({
      code: 'not_enough',
      data: { missing: [{ asset: 'item:pase', needed: 1, held: 0 }] },
    });
    await ana.grant({ items: { pase: 1 } });
    await win(ana);
    expect(await ana.bag()).toMatchObject({ pase: 1 });
  });

  it('stays at the level below while the next is open but too high for the player', async () => {
    const { ana } = await arena([hens, { ...hens, requirements: { minPlayerLevel: 20 } }]);
    expect((await win(ana, 6)).data.fight.level).toBe(1);
    expect((await ana.say('!explorar corral 2')).code).toBe('level_too_low');
  });

  it('names the mobs and the boss that are missing', async () => {
    const { guild, ana } = await arena([{ mobs: ['gallina', 'dodo'], bossKey: 'roc' }]);
    await win(ana);
    expect(textOf(await ana.say('!jefe corral'))).toContain('«roc», no existe o se ha retirado');
    await (await guild.admin()).get(combat.mobs.retire, { name: 'gallina' });
    expect(await ana.say('!explorar corral')).toMatchObject({
      code: 'no_mobs',
      data: { missing: ['gallina', 'dodo'] },
    });
    await guild.define({ areas: [{ key: 'solar', name: 'Solar' }] });
    expect(await ana.say('!explorar solar')).toMatchObject({ code: 'no_mobs', data: { level: null } });
  });

  it('is never guessed', async () => {
    const { guild, ana } = await arena();
    await guild.define({ areas: [{ key: 'otro', name: 'Corral Viejo', levels: [hens] }] });
    expect((await ana.say('!explorar corral viejo')).code).toBe('ambiguous');
    expect(await ana.say('!explorar corrla')).toMatchObject({
      code: 'unknown_area',
      data: { suggestions: [{ key: 'corral' }] },
    });
    expect(await ana.say('!explorar corral 7')).toMatchObject({ code: 'unknown_level', data: { level: 7, open: 1 } });
    const bare = await ana.say('!explorar');
    expect(bare.code).toBe('missing_argument');
    expect((await ana.press(bare, 'Corral Viejo')).data.fight.area.key).toBe('corral');
  });

  it('is shown with its advice, picture and real odds', async () => {
    const area = {
      description: 'Cuidado, {user}.',
      imageUrl: 'https://example.com/corral.png',
      config: { minLevel: 1, maxLevel: 4, danger: 'low', biome: 'granja' },
    };
    const { ana } = await arena([{ mobs: ['gallina', 'muro', 'dodo'], weights: [1, 3, 96], bossKey: 'gallo' }], {
      area,
    });
    expect(textOf(await ana.say('!areas'))).toContain(
      'Cuidado, ana.\nPara los niveles 1 a 4 de jugador · Peligro: bajo · Bioma: granja',
    );
    const inside = await ana.say('!areas corral');
    expect(textOf(inside)).toMatch(/Muro 75\s% · Gallina 25\s%\nFaltan 5 victorias para retar a Gallo/);
    expect(inside.view.image.url).toBe(area.imageUrl);
    expect((await ana.press(inside, 'Nivel 1')).view.image.url).toBe(area.imageUrl);
  });
});

describe('mob', () => {
  const fox = mob(
    'zorro.rojo',
    'Zorro',
    { hp: 9 },
    {
      description: 'Astuto.',
      image: 'https://example.com/zorro.png',
      level: 3,
      tags: ['Caza Menor'],
      drops: [
        { itemKey: 'pluma', qty: 2, weight: 1 },
        { itemKey: 'humo', weight: 1 },
      ],
      rewardMods: { extraDropChance: 0.5 },
      behavior: { aggressive: true, pack: true, flee_threshold: 0.3, critChance: 0.1, abilities: ['bite', 'volar'] },
    },
  );
  const levels = [
    { mobs: ['zorro.rojo', 'gallina'], weights: [1, 4] },
    { mobs: ['muro'], bossKey: 'zorro.rojo' },
  ];

  it('shows one with its behaviour, real odds and where it lives', async () => {
    const { ana } = await arena(levels, { mobs: [fox], settings: { language: 'en' } });
    const reply = await ana.say('!mob zorro');
    expect(reply.view).toMatchObject({ text: 'Astuto.\nLevel 3 · Tier 1 · #Caza Menor', image: { url: fox.image } });
    expect(reply.view.fields.slice(1).map(({ value }) => value.split('\n'))).toEqual([
      [
        'Strikes as the fight opens.',
        'Runs in a pack: when it falls, half the time another comes.',
        'May flee once under 30% of its HP.',
        'Critical hits: 10%, at ×1.5 force.',
        'One round in four it uses Bite, announced a round before.',
      ],
      ['Pluma x2–4: 62.5%', '1–2 coins: 62.5%'],
      ['Corral Viejo, level 1: 20%', 'Corral Viejo, level 2: boss'],
    ]);
    expect((await ana.get(combat.itemSources, { item: 'pluma' })).sources).toMatchObject([
      { mob: { key: 'gallina' }, chance: 1, areas: [{ key: 'corral', level: 1, chance: 0.8 }] },
      {
        mob: { key: 'zorro.rojo' },
        chance: 0.625,
        min: 2,
        max: 4,
        mean: 1.5,
        areas: [{ boss: false }, { boss: true }],
      },
    ]);
  });

  it('filters the list by tag and by level', async () => {
    const { ana } = await arena(levels, { mobs: [fox] });
    const keys = async (text) => (await ana.say(text)).data.rows.map(({ key }) => key);
    expect(await keys('!mob')).toHaveLength(4);
    for (const text of ['!mob #caza menor', '!mob caza_menor', '!mob 3', '!mob #caza_menor 3'])
      expect(await keys(text)).toEqual(['zorro.rojo']);
    expect(await keys('!mob #caza_menor 4')).toEqual([]);
    expect((await ana.say('!mob unicornio')).code).toBe('unknown_mob');
  });

  it("pages long lists, each entry once, within Discord's limits", async () => {
    const long = (number) => `${number} `.padEnd(100, 'x');
    const many = (count, make) => Array.from({ length: count }, (_, number) => make(number));
    const keys = many(100, (number) => `m${number}`);
    const needs = Object.fromEntries(keys.map((key) => [key, 1]));
    const levels = many(9, () => ({ mobs: keys, bossKey: 'm0', requirements: { items: needs } }));
    const lore = { description: 'd'.repeat(1000) };
    const config = { danger: long(0), biome: long(0) };
    const behavior = { abilities: many(20, (number) => ({ name: long(number), effects: [{ type: 'strike' }] })) };
    const guild = await game.guild({
      items: keys.map((key, number) => ({ key, name: long(number), type: 'material' })),
      mobs: keys.map((key, number) =>
        mob(key, long(number), { hp: 1e9 }, { ...lore, tags: many(20, long), drops: needs, behavior }),
      ),
      areas: many(7, (number) => ({ key: `a${number}`, name: long(number), ...lore, config, levels })),
    });
    const ana = await guild.player('ana');
    for (const [text, total] of [
      ['!mob', 100],
      ['!areas', 7],
      ['!areas a0', 9],
      ['!mob m0', 0],
    ]) {
      const seen = [];
      for (let reply = await ana.say(text); reply;) {
        expect(textOf(reply).length).toBeLessThanOrEqual(6000);
        expect(Math.max(...reply.view.fields.map(({ value }) => value.length))).toBeLessThanOrEqual(1024);
        seen.push(...(reply.data.rows ?? []).map(({ key, level }) => key ?? level));
        reply =
          choicesOf(reply.view).some(({ label }) => label.includes('Siguiente')) &&
          (await ana.press(reply, 'Siguiente'));
      }
      expect([seen.length, new Set(seen).size]).toEqual([total, total]);
    }
  });
});
