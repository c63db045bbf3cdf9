import { combat, SCHEDULE_DAYS } from '@fragua/contracts';
import { TestApi, textOf, useGame } from '@fragua/testing/game';
import { DateTime } from 'luxon';

const game = useGame();
let api;
afterEach(() => api?.stop().then(() => (api = undefined)));

const HOUR = 3600;
const drops = { coins: { min: 5, max: 5 }, items: { runa: { chance: 0.01 } } };
const rat = { key: 'rata', name: 'Rata', tier: 1, base: { hp: 1, attack: 0, exp: 10 }, drops };

async function realm(boosts = [], settings = {}) {
  const level = { mobs: ['rata'], bossKey: 'rata', firstWin: { coins: 1000 }, gather: { drops, cooldown: 0 } };
  const guild = await game.guild({
    settings: { exploreCooldown: 0, ...settings },
    items: [{ key: 'runa', name: 'Runa', type: 'material' }],
    mobs: [rat],
    areas: [{ key: 'cueva', name: 'Cueva', levels: [level] }],
    boosts: boosts.map((boost) => ({ name: boost.key, ...boost })),
  });
  const [ana, admin] = [await guild.player('ana'), await guild.admin()];
  const told = async (what) => {
    await game.settle();
    return (await guild.events(`boost_${what}`)).map(({ data }) => data);
  };
  return { guild, ana, admin, told };
}

const amounts = (goods) => Object.fromEntries(goods.map(({ asset, quantity }) => [asset, quantity]));
const hunt = async (player) => amounts((await player.say('!cazar cueva')).data.rewards);
const inHours = (hours) => new Date(game.clock.now() + hours * HOUR * 1000).toISOString();

it('is made in one line, pays, shows, is announced once, and ends by itself', async () => {
  const { ana, admin, told } = await realm();
  expect(await ana.say('!evento xp x2 48h')).toMatchObject({ code: 'forbidden' });
  expect(textOf(await admin.say('!evento xp x2 48h'))).toContain('XP ×2. Ya está en marcha y dura 2 d');
  expect(textOf(await ana.say('!evento'))).toContain('XP ×2 · termina en 2 d');
  expect(textOf(await ana.say('!cazar'))).toMatch(/20 XP.*5 monedas.*\n🎉 Con evento: XP ×2/);
  expect((await ana.say('!recolectar')).data.boost).toBeUndefined();

  await game.advance(48 * HOUR - 1);
  expect([await hunt(ana), await told('ended')]).toMatchObject([{ xp: 20 }, []]);
  await game.advance(1);
  expect(await hunt(ana)).toMatchObject({ xp: 10 });
  expect([await told('started'), await told('ended')]).toMatchObject([[{ number: 1, by: admin.id }], [{ number: 1 }]]);
  expect(textOf(await ana.say('!evento'))).toContain('no hay ningún evento');
});

it('holds the highest of each of the three, for bosses and gathering too, and leaves a first win alone', async () => {
  const { ana } = await realm([
    { key: 'a', xp: 3, coins: 1.2 },
    { key: 'b', xp: 2, coins: 1.5, drops: 100 },
    { key: 'later', xp: 9, startAt: inHours(1) },
  ]);
  for (let win = 0; win < 5; win++) expect(await hunt(ana)).toEqual({ xp: 30, coins: 8, 'item:runa': 1 });
  await ana.call(combat.challengeBoss, { area: 'cueva' });
  expect(amounts((await ana.call(combat.auto, {})).data.rewards)).toEqual({ xp: 30, coins: 1008, 'item:runa': 1 });
  expect(textOf(await ana.say('!recolectar'))).toMatch(/8 monedas[^]*Runa x1[^]*monedas ×1,5 · botín ×100/);
  expect([await ana.wallet(), await ana.bag()]).toMatchObject([{ coins: 1056 }, { runa: 7 }]);
});

it('leaves a fight with what it began with, be that a boost or none', async () => {
  const { guild, ana, admin } = await realm();
  const bea = await guild.player('bea');
  await bea.say('!explorar');
  await admin.say('!evento xp x2 1min');
  await ana.say('!explorar');
  expect(amounts((await bea.say('!atacar')).data.rewards).xp).toBe(10);
  await game.advance(120);
  await admin.say('!evento xp x5 1h');
  expect(amounts((await ana.say('!atacar')).data.rewards).xp).toBe(20);
});

it("follows weekdays in the guild's zone, week after week, and a change of zone", async () => {
  const zone = 'Pacific/Kiritimati';
  const start = DateTime.fromMillis(game.clock.now(), { zone }).plus({ days: 2 }).startOf('day');
  const weekly = { key: 'w', xp: 2, weekdays: [SCHEDULE_DAYS[start.weekday - 1]] };
  const { guild, ana, told } = await realm([weekly], { timeZone: zone });
  expect(textOf(await ana.say('!eventos'))).toMatch(/📅 w \(XP ×2\) · empieza en .* y dura 1 d/);
  await game.settle();
  const step = async (seconds) => {
    await game.advance(seconds);
    return [(await hunt(ana)).xp, (await told('started')).length, (await told('ended')).length];
  };
  expect(await step((start.toMillis() - game.clock.now()) / 1000 - 1)).toEqual([10, 0, 0]);
  expect(await step(1)).toEqual([20, 1, 0]);
  expect(await step(24 * HOUR)).toEqual([10, 1, 1]);
  expect(await step(6 * 24 * HOUR)).toEqual([20, 2, 1]);
  await guild.define({ settings: { timeZone: 'UTC' } });
  expect(await step(0)).toEqual([10, 2, 2]);
  await guild.define({ boosts: [{ key: 'w', name: 'w' }] });
});

it('announces other multipliers as a new start, and another end as a change', async () => {
  const fair = { key: 'feria', name: 'Feria', xp: 2, endAt: inHours(1) };
  const { guild, told } = await realm([fair]);
  await told('started');
  await guild.define({ boosts: [{ ...fair, endAt: inHours(2) }] });
  expect(await told('changed')).toMatchObject([{ number: 1, endsAt: Date.parse(inHours(2)) }]);
  await game.advance(HOUR);
  expect(await told('ended')).toEqual([]);
  await guild.define({ boosts: [{ ...fair, xp: 3, endAt: inHours(1) }] });
  expect([await told('ended'), await told('started')]).toMatchObject([[{ xp: 2 }], [{ xp: 2 }, { number: 2, xp: 3 }]]);
});

it('is ended early by staff alone: by name, or as the only one', async () => {
  const { ana, admin, told } = await realm([], { language: 'en' });
  await admin.say('!event 2x coins 2d "Gold rush"');
  expect(textOf(await admin.say('!boost coins x1.5 xp x3 1h'))).toContain('the highest holds');
  expect(await ana.say('!boost end gold rush')).toMatchObject({ code: 'forbidden' });
  expect(await ana.say('!boost-end')).toMatchObject({ code: 'forbidden' });
  expect((await ana.say('!boost')).view.controls).toEqual([]);
  expect(textOf(await admin.say('!boost end'))).toContain('Choose the one to end');
  expect(await admin.say('!boost end silver')).toMatchObject({ code: 'unknown_boost' });
  expect(textOf(await admin.say('!boost end gold rush'))).toContain('Gold rush (coins ×2) is over');
  expect(await hunt(ana)).toMatchObject({ xp: 30, coins: 8 });
  await admin.say('!evento terminar');
  expect([await hunt(ana), await told('ended')]).toMatchObject([{ xp: 10, coins: 5 }, [{ by: admin.id }, {}]]);
});

it('takes the content right, and no other', async () => {
  const { admin } = await realm();
  for (const text of ['!evento xp x2 1h', '!evento terminar', '!evento crear feria']) {
    expect(await admin.say(text, { rights: ['money'] })).toMatchObject({ code: 'forbidden' });
    expect(await admin.say(text, { rights: ['content'] })).toMatchObject({ status: 'done' });
  }
});

it('leaves nothing behind, however often one is made', async () => {
  const { admin, told } = await realm();
  for (let made = 0; made < 4; made++) {
    await admin.say('!evento xp x2 1h');
    await game.advance(HOUR);
  }
  const kept = await admin.call(combat.boosts.list, { retired: true });
  expect(kept.data.rows).toMatchObject([{ key: 'quick-1', retired: true }]);
  expect((await told('ended')).map(({ number }) => number)).toEqual([1, 2, 3, 4]);
});

it('says what is wrong with an order, and opens the editor', async () => {
  const { admin } = await realm();
  const refused = await admin.say('!evento xp x2');
  expect([refused.code, textOf(refused)]).toEqual(['invalid_argument', expect.stringContaining('cuánto dura')]);
  expect(await admin.say('!evento crear')).toMatchObject({ code: 'missing_argument' });
  const form = await admin.press(await admin.say('!evento crear Finde'), 'Base');
  const based = await admin.submit(form, { xpBoost: 'x1,5' });
  const dated = await admin.submit(await admin.press(based, 'Cuándo'), {
    weekdays: 'fin de semana',
    startAt: '2999-01-01',
  });
  expect(textOf(dated)).toContain('sábado, domingo');
  await admin.press(dated, 'Guardar');
  const stored = await admin.call(combat.boosts.get, { name: 'finde' });
  expect(stored.data.definition).toMatchObject({ xp: 1.5, weekdays: ['saturday', 'sunday'] });
});

it('lists what is on and what is to come over HTTP', async () => {
  const { guild } = await realm([
    { key: 'later', coins: 3, startAt: inHours(5) },
    { key: 'over', coins: 3, endAt: inHours(-1) },
    { key: 'always', xp: 2 },
  ]);
  api = await TestApi.start(game.gateway);
  const { body } = await api.get(`/v1/guilds/${guild.id}/boosts`);
  expect(body).toMatchObject({
    inForce: { xp: 2, coins: 1, drops: 1 },
    rows: [
      { key: 'always', on: true, endsAt: null },
      { key: 'later', on: false, startsAt: Date.parse(inHours(5)) },
    ],
  });
});
