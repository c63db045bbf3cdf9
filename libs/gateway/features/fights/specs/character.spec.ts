import { combat, inventory } from '@fragua/contracts';
import { textOf, useGame } from '@fragua/testing/game';

const game = useGame();

const gear = (key, name, metadata, coins = 0) => ({ key, name, type: 'equipment', value: { coins }, metadata });
const consumable = (key, name, metadata) => ({ key, name, type: 'consumable', metadata });
const axe = gear('hacha', 'Hacha', { slot: 'weapon', attack: 6, speed: 2, durability: 10 }, 200);
const items = [
  axe,
  gear('pica', 'Pica', { slot: 'weapon', attack: 9, level_req: 2 }),
  gear('peto', 'Peto', { slot: 'armor', defense: 3, durability: 20 }),
  gear('aro', 'Aro', { slot: 'accessory', attack: 1 }),
  gear('trasto', 'Trasto', {}),
  consumable('venda', 'Venda', { effect: 'heal', amount: 2 }),
  consumable('unguento', 'Ungüento', { effect: 'heal_hp', amount: 1, cooldown: 45 }),
  consumable('caldo', 'Caldo', { effect: 'heal', amount: 8, duration: 8 }),
  consumable('te', 'Té', { effect: 'heal_mana', amount: 4 }),
  consumable('cafe', 'Café', { effect: 'buff_attack', amount: 90, duration: 120 }),
  consumable('humo', 'Humo', { effect: 'teleport' }),
  consumable('titulo', 'Título', { effect: 'role', role_id: '4242' }),
  consumable('caja', 'Caja', { loot: { venda: 1 } }),
];

/** The only mob is a post that hits for 1 and does not fall. */
async function yard(held, coins = 0) {
  const guild = await game.guild({
    settings: { exploreCooldown: 0 },
    items,
    mobs: [{ key: 'poste', name: 'Poste', tier: 1, base: { hp: 9000, attack: 0 } }],
    areas: [{ key: 'patio', name: 'Patio', levels: [{ mobs: ['poste'] }] }],
  });
  return { guild, ana: await guild.player('ana', { coins, items: { humo: 9, ...held } }) };
}
const profileOf = (player) => player.get(combat.profile, { player: player.id });
const durabilityOf = async (player, slot = 'weapon') => (await profileOf(player)).equipment[slot].durability;

/** Trades this many blows, and leaves unless told to stay. */
async function spar(player, rounds, stay = false) {
  await player.say('!explorar patio');
  for (let round = 0; round < rounds; round++) await player.say('!atacar');
  if (!stay) expect((await player.say('!usar humo')).data.report.ending).toBe('teleported');
}

describe('perfil', () => {
  it('starts at level 1 with nothing on', async () => {
    const { ana } = await yard({});
    const { data } = await ana.say('!perfil');
    expect(data).toMatchObject({
      level: 1,
      xp: 0,
      hp: 100,
      maxHp: 100,
      attack: 10,
      defense: 2,
      speed: 10,
      fight: null,
    });
    expect(data.equipment).toEqual({});
  });

  it("shows another player's, and ranks players by granted XP", async () => {
    const { guild, ana } = await yard({});
    const bea = await guild.player('bea', { xp: 200 });
    await ana.grant({ xp: 30 });
    const reply = await ana.say('!perfil @bea');
    expect(textOf(reply)).toContain(
      '👤 bea · Nivel 3\nAtaque 14 · Defensa 4 · Velocidad 10\n🃏 Puntuación en duelos: 1000\nVida: ▰▰▰▰▰▰▰▰▰▰ 120/120',
    );
    expect(textOf(reply)).toContain(' 9/260');
    const first = await ana.get(combat.strongest, { limit: 1 });
    expect(first.rows).toEqual([{ player: bea.id, level: 3, xp: 200 }]);
    expect(await ana.get(combat.strongest, { cursor: first.next })).toEqual({
      rows: [{ player: ana.id, level: 1, xp: 30 }],
      next: null,
    });
  });

  it('is still shown while the inventory is down', async () => {
    const { ana } = await yard({ hacha: 1 });
    await ana.say('!equipar hacha');
    game.bus.down.add('inventory');
    expect((await ana.say('!perfil')).data).toMatchObject({ attack: 16, equipment: { weapon: { item: 'hacha' } } });
  });
});

describe('equipar', () => {
  it('moves gear from the bag to its slot, and what it displaces back', async () => {
    const { ana } = await yard({ hacha: 1, pica: 1, peto: 1, aro: 1 });
    expect(textOf(await ana.say('!equipar hacha'))).toBe('Te pones Hacha (arma).\nAtaque 10 → 16 · Velocidad 10 → 12');
    await ana.say('!equipar peto');
    await ana.say('!equipar aro');
    expect(await profileOf(ana)).toMatchObject({
      attack: 17,
      defense: 5,
      speed: 12,
      equipment: { weapon: { item: 'hacha', durability: 10 }, accessory: { item: 'aro', durability: null } },
    });
    expect(await ana.say('!equipar pica')).toMatchObject({ code: 'level_too_low', data: { needed: 2, level: 1 } });
    await ana.grant({ xp: 50 });
    expect(textOf(await ana.say('!equipar pica'))).toContain('Hacha vuelve a tu bolsa.');
    expect(await ana.bag()).toEqual({ humo: 9, hacha: 1 });
  });

  it.each([
    ['!equipar venda', 'not_equippable'],
    ['!equipar trasto', 'not_equippable'],
    ['!equipar peto', 'not_enough'],
    ['!equipar hacha', 'already_equipped'],
    ['!equipar sable', 'unknown_item'],
    ['!desequipar armadura', 'not_equipped'],
    ['!desequipar peto', 'not_equipped'],
    ['!reparar armadura', 'not_equipped'],
    ['!reparar', 'nothing_to_repair'],
    ['!reparar hacha', 'nothing_to_repair'],
    ['!reparar peto', 'not_enough'],
    ['!usar hacha', 'not_usable'],
    ['!usar caja', 'not_usable'],
    ['!usar cafe', 'not_enough'],
    ['!usar venda', 'no_effect'],
    ['!usar humo', 'no_effect'],
  ])('%s is refused as %s and changes nothing', async (text, code) => {
    const { ana } = await yard({ hacha: 2, venda: 1, trasto: 1, caja: 1 });
    await ana.say('!equipar hacha');
    const before = [await profileOf(ana), await ana.bag()];
    expect((await ana.say(text)).code).toBe(code);
    expect([await profileOf(ana), await ana.bag()]).toEqual(before);
  });

  it('and its kin are refused in a fight', async () => {
    const { ana } = await yard({ hacha: 1, peto: 1 }, 99);
    await ana.say('!equipar hacha');
    await spar(ana, 1, true);
    for (const text of ['!equipar peto', '!desequipar arma', '!reparar'])
      expect((await ana.say(text)).code).toBe('in_fight');
  });

  it('gives the item back if a fight opens while it is on its way', async () => {
    const { ana } = await yard({ hacha: 1 });
    game.bus.deaf.add('inventory');
    expect((await ana.say('!equipar hacha')).status).toBe('pending');
    await ana.say('!explorar patio');
    await game.heal();
    expect([(await profileOf(ana)).equipment, await ana.bag()]).toEqual([{}, { humo: 9, hacha: 1 }]);
  });

  it('makes no second copy out of a race', async () => {
    const { ana } = await yard({ hacha: 1 });
    await Promise.all([ana.say('!equipar hacha'), ana.say('!equipar hacha')]);
    const removed = await Promise.all([ana.say('!desequipar hacha'), ana.say('!desequipar arma')]);
    expect(removed.map(({ code }) => code).sort()).toEqual(['not_equipped', undefined]);
    expect(await ana.bag()).toEqual({ humo: 9, hacha: 1 });
  });

  it("follows an admin's edit from the next fight on, and outlives the item's retirement", async () => {
    const { guild, ana } = await yard({ hacha: 1 });
    await ana.say('!equipar hacha');
    await spar(ana, 0, true);
    await guild.define({ items: [{ ...axe, metadata: { ...axe.metadata, attack: 990 } }] });
    expect((await ana.say('!atacar')).data.dealt).toBeLessThan(20);
    await ana.say('!usar humo');
    await (await guild.admin()).get(inventory.items.retire, { name: 'hacha' });
    await spar(ana, 0, true);
    expect((await ana.say('!atacar')).data.dealt).toBeGreaterThanOrEqual(900);
    await ana.say('!usar humo');
    await ana.say('!desequipar hacha');
    expect((await ana.say('!equipar hacha')).data.worn.durability).toBe(8);
  });
});

describe('durability', () => {
  it('follows the copy through a gift, and the least worn copy is the one put on', async () => {
    const { guild, ana } = await yard({ hacha: 2 });
    await ana.say('!equipar hacha');
    await spar(ana, 3);
    expect(await durabilityOf(ana)).toBe(7);
    await ana.say('!equipar hacha');
    expect(await durabilityOf(ana)).toBe(10);

    const bea = await guild.player('bea');
    await ana.say('!dar @bea hacha');
    await bea.say('!equipar hacha');
    expect(await durabilityOf(bea)).toBe(7);
  });

  it('at 0 gives nothing until repaired', async () => {
    const { ana } = await yard({ hacha: 1 }, 99);
    await ana.say('!equipar hacha');
    await spar(ana, 9, true);
    expect(textOf(await ana.say('!atacar'))).toContain('🔧 Se te rompe Hacha');
    await ana.say('!usar humo');
    expect(await profileOf(ana)).toMatchObject({ attack: 10, speed: 10 });
    expect(await ana.say('!reparar arma')).toMatchObject({ code: 'not_enough', data: { missing: [{ needed: 100 }] } });
    await ana.grant({ coins: 1 });
    await ana.say('!reparar arma');
    expect([(await profileOf(ana)).attack, await durabilityOf(ana), (await ana.wallet()).coins]).toEqual([16, 10, 0]);
  });

  it('is repaired all at once, and paid once however many ask', async () => {
    const { ana } = await yard({ hacha: 1, peto: 1 }, 100);
    await ana.say('!equipar hacha');
    await ana.say('!equipar peto');
    await spar(ana, 2);
    const profile = await ana.say('!perfil');
    const replies = await Promise.all([ana.press(profile, 'Reparar (21 monedas)'), ana.say('!reparar todo')]);
    expect(replies.filter(({ status }) => status === 'done')).toHaveLength(1);
    expect([await durabilityOf(ana), await durabilityOf(ana, 'armor'), (await ana.wallet()).coins]).toEqual([
      10, 20, 79,
    ]);
  });

  it('is repaired in the bag too', async () => {
    const { ana } = await yard({ hacha: 2 }, 100);
    await ana.say('!equipar hacha');
    await spar(ana, 4);
    await ana.say('!desequipar arma');
    expect(textOf(await ana.say('!reparar hacha'))).toBe(
      '🔧 Reparación hecha por 40 monedas:\nHacha · durabilidad 10/10',
    );
    const { copies } = await ana.get(inventory.findHeld, { player: ana.id, name: 'hacha' });
    expect([copies, (await ana.wallet()).coins]).toEqual([[{ asset: 'item:hacha', quantity: 2, wear: 0 }], 60]);
  });
});

describe('usar', () => {
  it('heals and spends one', async () => {
    const { ana } = await yard({ venda: 2 });
    await spar(ana, 5);
    expect(textOf(await ana.say('!usar venda'))).toContain('Usas Venda. Recuperas 2 de vida.');
    expect([(await profileOf(ana)).hp, (await ana.bag()).venda]).toEqual([97, 1]);
  });

  it("in a fight takes the player's blow, also from the fight's menu", async () => {
    const { ana } = await yard({ te: 2 });
    await spar(ana, 0, true);
    const struck = await ana.say('!habilidad');
    const menu = await ana.press(struck, 'Objeto');
    const replies = await Promise.all([ana.press(menu, 'Té x2'), ana.press(menu, 'Té x2')]);
    expect(replies.map(({ code }) => code).sort()).toEqual(['stale', undefined]);
    expect(await profileOf(ana)).toMatchObject({ hp: 98, mana: 14, fight: { round: 2, mob: struck.data.fight.mob } });
    expect((await ana.bag()).te).toBe(1);
  });

  it('heals over time even in a fight, where rest does not', async () => {
    const { ana } = await yard({ caldo: 1 });
    await spar(ana, 11, true);
    await ana.say('!usar caldo');
    await game.advance(3);
    expect(await profileOf(ana)).toMatchObject({ hp: 91, boons: [{ item: 'item:caldo', seconds: 5 }] });
    await game.advance(300);
    expect(await profileOf(ana)).toMatchObject({ hp: 96, boons: [] });
  });

  it('buffs blows until the buff runs out', async () => {
    const { ana } = await yard({ cafe: 1 });
    expect(textOf(await ana.say('!usar cafe'))).toBe('Usas Café. Ataque +90 durante 2 min.');
    await spar(ana, 0, true);
    expect((await ana.say('!atacar')).data.dealt).toBeGreaterThanOrEqual(90);
    await game.advance(120);
    expect((await ana.say('!atacar')).data.dealt).toBeLessThanOrEqual(11);
  });

  it('teleports out of a fight unhurt', async () => {
    const { ana } = await yard({});
    await spar(ana, 0);
    expect([await profileOf(ana), await ana.bag()]).toMatchObject([{ hp: 100, fight: null }, { humo: 8 }]);
  });

  it('has a cooldown for each player and item, which a race does not beat', async () => {
    const { guild, ana } = await yard({ unguento: 3, venda: 1 });
    const bea = await guild.player('bea', { items: { unguento: 1 } });
    await spar(ana, 4, true);
    await spar(bea, 1, true);
    const replies = await Promise.all([ana.say('!usar unguento'), ana.say('!use unguento')]);
    expect(replies.map(({ code }) => code).sort()).toEqual(['cooldown', undefined]);
    expect([(await ana.say('!usar venda')).status, (await bea.say('!usar unguento')).status]).toEqual(['done', 'done']);
    await game.advance(44);
    expect(await ana.say('!usar unguento')).toMatchObject({ code: 'cooldown', data: { seconds: 1 } });
    await game.advance(1);
    await ana.say('!usar unguento');
    expect((await ana.bag()).unguento).toBe(1);
  });

  it('announces a role again, ever less often and through a restart, until it is confirmed', async () => {
    const { guild, ana } = await yard({ titulo: 2 });
    await ana.say('!usar titulo');
    expect(await ana.say('!usar titulo')).toMatchObject({ code: 'no_effect', data: { reason: 'role_owed' } });
    const announced = async (seconds) => {
      await game.advance(seconds);
      return (await guild.events('role_earned')).length;
    };
    expect([await announced(29), await announced(1), await announced(59)]).toEqual([1, 2, 2]);
    await game.restart();
    expect(await announced(1)).toBe(3);
    const events = (await guild.events('role_earned')).map(({ data }) => data);
    const { grant } = events[0];
    expect(events).toEqual(
      [1, 2, 3].map((attempt) => ({ player: ana.id, role: '4242', item: 'item:titulo', grant, attempt })),
    );

    const input = { player: ana.id, grant };
    const confirm = (id) =>
      game.gateway.call(combat.confirmRole, { guild: guild.id, actor: { role: 'service' }, id }, input);
    expect((await ana.call(combat.confirmRole, input)).code).toBe('forbidden');
    expect((await profileOf(ana)).owedRoles).toEqual(['4242']);
    expect([(await confirm('a')).data, (await confirm('b')).data]).toEqual([{ wasOwed: true }, { wasOwed: false }]);
    expect([await announced(7200), (await profileOf(ana)).owedRoles]).toEqual([3, []]);
  });
});
