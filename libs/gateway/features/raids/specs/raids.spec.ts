import { combat, progress, SCHEDULE_DAYS } from '@fragua/contracts';
import { Absences } from '@fragua/gateway/core';
import { TestApi, textOf, useGame } from '@fragua/testing/game';

const game = useGame();
let api;
afterEach(() => api?.stop().then(() => (api = undefined)));

const HOUR = 3600;
/** Every blow at it deals exactly 1, and so does each of its own. */
const golem = { key: 'golem', name: 'Gólem', tier: 1, base: { hp: 3, attack: 0, defense: 1000 } };
const siege = {
  key: 'asedio',
  name: 'El asedio',
  mob: 'golem',
  hp: 18,
  pool: { coins: 100, items: { runa: 4, perdido: 9 } },
  reward: { gems: 2, title: 'Rompemuros' },
  minDamage: 5,
};

async function realm(raid = {}, more = {}) {
  const guild = await game.guild({
    items: [{ key: 'runa', name: 'Runa', type: 'material' }],
    mobs: [golem],
    areas: [{ key: 'muro', name: 'Muro', levels: [{ mobs: ['golem'] }] }],
    raids: [{ ...siege, ...raid }],
    ...more,
  });
  const [ana, bea, cruz] = await Promise.all(['ana', 'bea', 'cruz'].map((user) => guild.player(user)));
  const admin = await guild.admin();
  const look = async () => (await admin.call(combat.raid, {})).data;
  return { guild, ana, bea, cruz, admin, look };
}

async function started(raid?, more?) {
  const all = await realm(raid, more);
  expect(await all.admin.say('!incursion iniciar asedio')).toMatchObject({ status: 'done' });
  return all;
}

const strike = (player) => player.say('!incursion atacar');
const paying = async () => {
  for (let batch = 0; batch < 3; batch++) await game.advance(0);
};

describe('a boss that falls', () => {
  it('splits the pool by damage, with the remainder to the top attacker, and rewards those who dealt enough', async () => {
    const quests = [{ key: 'q', name: 'Q', goals: [{ do: 'raid', target: 'asedio' }], rewards: { xp: 1 } }];
    const { guild, ana, bea, cruz, admin } = await started({}, { quests });
    await strike(bea);
    await strike(ana);
    await game.advance(60);
    await strike(ana);
    const last = await strike(cruz);
    expect(last.data).toMatchObject({ damage: 3, total: 3, hp: 0, status: 'won', stop: 'won' });
    expect(await strike(bea)).toMatchObject({ code: 'no_raid' });
    await paying();

    const had = async (player) => [await player.wallet(), await player.bag()];
    expect(await Promise.all([ana, bea, cruz, admin].map(had))).toMatchObject([
      [{ coins: 57, gems: 2 }, { runa: 3 }],
      [{ coins: 27, gems: 2 }, { runa: 1 }],
      [{ coins: 16, gems: 0 }, {}],
      [{ coins: 0, gems: 0 }, {}],
    ]);
    const finished = (await guild.events('reward_earned')).filter(({ data }) => data.for === 'quest');
    expect(finished.map(({ data }) => data.player).sort()).toEqual([ana.id, bea.id].sort());
    expect(textOf(await bea.say('!titulo'))).toContain('Rompemuros');
    expect(textOf(await cruz.say('!titulo'))).not.toContain('Rompemuros');
    expect(textOf(await ana.say('!item runa'))).toContain('Al vencer en la incursión El asedio');
    expect(textOf(await ana.say('!historial'))).toContain('incursión');
    expect(textOf(await bea.say('!incursion'))).toMatch(/Victoria[^]*Tu daño: 5 · Te llevas 27 monedas[^]*🥇 ana: 10/);
    expect(JSON.parse((await cruz.say('!mis-datos')).view.file.content).game.raids).toMatchObject([
      { raid: { key: 'asedio' }, damage: 3, attacks: 1, paid: { goods: [{ asset: 'coins', quantity: 16 }] } },
    ]);
  });

  it.each([0, 1])('puts first, of two equals, whoever got there first (%i)', async (place) => {
    const { ana, bea, admin } = await started({ hp: 10, pool: { coins: 7 } });
    const order = place === 0 ? [ana, bea] : [bea, ana];
    for (const player of order) await strike(player);
    await paying();
    expect(await Promise.all(order.map(async (player) => (await player.wallet()).coins))).toEqual([4, 3]);
    expect((await admin.get(combat.raidDamage, {})).rows.map(({ player }) => player)).toEqual(
      order.map(({ id }) => id),
    );
  });

  it('keeps its terms through an edit and a retirement, and pays while the next raid runs', async () => {
    const { guild, ana, admin, look } = await started({ hp: 10, cooldown: 0 });
    await guild.define({
      raids: [{ ...siege, hp: 500, pool: {} }],
      mobs: [{ ...golem, base: { hp: 1, attack: 999 } }],
    });
    await admin.get(combat.raids.retire, { name: 'asedio' });
    expect((await strike(ana)).data).toMatchObject({ hp: 5, taken: 5 });
    await guild.define({ raids: [siege] });
    await strike(ana);
    await admin.say('!raid start asedio');
    await paying();
    expect(await ana.wallet()).toMatchObject({ coins: 100 });
    expect(await look()).toMatchObject({ number: 2, status: 'running', hp: 18, attackers: 0 });
  });
});

describe('an attack', () => {
  it('costs HP, waits for its cooldown, and shows among the waits', async () => {
    const { ana } = await started();
    expect(textOf(await strike(ana))).toContain('Haces 5 de daño a Gólem en 5 rondas, y pierdes 5 de vida.');
    expect(await ana.get(combat.profile, { player: ana.id })).toMatchObject({ hp: 95, fight: null });
    await game.advance(59);
    expect(await strike(ana)).toMatchObject({ code: 'cooldown', data: { seconds: 1 } });
    expect(textOf(await ana.say('!esperas'))).toContain('Atacar en la incursión El asedio: 1 s');
    await game.advance(1);
    expect((await ana.say('!raid attack')).data).toMatchObject({ total: 10, hp: 8 });
  });

  it('is refused in a fight, with no raid, and by the button of an earlier one', async () => {
    const { ana, bea, admin } = await realm();
    expect([(await strike(ana)).code, (await ana.say('!incursion')).code]).toEqual(['no_raid', 'no_raid']);
    const first = await admin.say('!incursion iniciar El asedio');
    await ana.say('!explorar muro');
    expect(await strike(ana)).toMatchObject({ code: 'in_fight' });
    expect((await bea.press(first, 'Atacar')).view).toMatchObject({ private: true });
    await game.advance(HOUR);
    await admin.say('!incursion iniciar asedio');
    expect(await bea.press(first, 'Atacar')).toMatchObject({ code: 'no_raid' });
  });

  it('is too late once time is up, though the timer has not run, and then nobody is paid', async () => {
    const { guild, ana, bea, admin, look } = await started({ hp: 10 });
    await strike(ana);
    await game.settle();
    game.clock.advance(HOUR);
    expect(await strike(bea)).toMatchObject({ code: 'no_raid' });
    expect(await look()).toMatchObject({ status: 'lost', hp: 5 });
    await admin.say('!incursion iniciar asedio');
    await paying();
    expect(await look()).toMatchObject({ number: 2, status: 'running' });
    expect(await guild.events('raid_ended')).toMatchObject([{ data: { number: 1, status: 'lost', top: ana.id } }]);
    expect(await ana.wallet()).toMatchObject({ coins: 0, gems: 0 });
  });
});

describe('a start', () => {
  it('is for admins, one at a time, and needs its mob', async () => {
    const { guild, ana, admin } = await started();
    await guild.define({ raids: [{ key: 'otra', name: 'Otra', mob: 'nadie' }], settings: { language: 'en' } });
    expect(await ana.say('!incursion iniciar asedio')).toMatchObject({ code: 'forbidden' });
    expect(textOf(await admin.say('!incursion iniciar otra'))).toContain('El asedio has 1 h left');
    await game.advance(HOUR);
    expect(await admin.say('!raid start otra')).toMatchObject({ code: 'no_raid_boss' });
    expect(await admin.say('!raid start asedo')).toMatchObject({ code: 'unknown_raid' });
    expect((await admin.say('!help raid-start')).data).toEqual({ command: 'raid-start' });
  });

  it("sizes a boss without hp from the last week's players", async () => {
    const { guild, ana, bea, cruz, admin } = await realm({ hp: null, minutes: 5 });
    await guild.define({ mobs: [{ ...golem, base: { hp: 3, attack: 0 } }] });
    const size = async () => {
      const { maxHp } = await admin.get(combat.startRaid, { raid: 'asedio' });
      await game.advance(300);
      return maxHp;
    };
    expect(await size()).toBe(150);
    for (const player of [ana, bea, cruz]) await player.say('!cazar muro');
    expect(await size()).toBe(450);
    await game.advance(9 * 24 * HOUR);
    for (const player of [ana, bea]) await player.say('!cazar muro');
    expect(await size()).toBe(300);
  });
});

describe('a reset', () => {
  const settled = async () => {
    for (let look = 0; look < 6; look++) await game.advance(10);
  };
  const leaders = async (admin) => (await admin.get(combat.raidDamage, {})).rows.map(Object.values);

  it("of the leader's level takes their damage off the board, and its share of the pool goes to nobody", async () => {
    const { ana, bea, cruz, admin, look } = await started();
    for (const player of [ana, bea]) await strike(player);
    await game.advance(60);
    await strike(ana);
    await admin.get(progress.resetPlayer, { player: ana.id, parts: ['level'] });
    await admin.get(progress.resetPlayer, { player: bea.id, parts: ['money'] });
    await settled();
    expect([await look(), await leaders(admin)]).toMatchObject([{ hp: 3, attackers: 1 }, [[bea.id, 5]]]);
    await strike(cruz);
    await paying();
    expect(await Promise.all([ana, bea, cruz].map((player) => player.wallet()))).toEqual([
      { coins: 0, gems: 0 },
      { coins: 29, gems: 2 },
      { coins: 16, gems: 0 },
    ]);
  });

  it("of everyone's bag at a season's end leaves only the blows that come after it", async () => {
    const { ana, bea, cruz, admin, look } = await started();
    await admin.get(progress.startSeason, { name: 'Uno', resets: ['bag'] });
    for (const player of [ana, bea, cruz]) await strike(player);
    await admin.get(progress.endSeason, {});
    await settled();
    expect([await look(), await leaders(admin)]).toMatchObject([{ hp: 3, attackers: 0 }, []]);
    expect((await strike(bea)).data).toMatchObject({ total: 3, status: 'won' });
    await paying();
    expect(await Promise.all([ana, bea, cruz].map(async (player) => (await player.wallet()).coins))).toEqual([
      0, 19, 0,
    ]);
  });
});

describe('a schedule', () => {
  /** The time of the week in UTC, so many hours from now. */
  function inHours(hours) {
    const date = new Date(game.clock.now() + hours * HOUR * 1000);
    return { day: SCHEDULE_DAYS[(date.getUTCDay() + 6) % 7], time: date.toISOString().slice(11, 16) };
  }
  beforeEach(() => game.advance(60 - ((game.clock.now() / 1000) % 60)));

  it('starts on time each week, late after an outage within its minutes, and not at all after a longer one', async () => {
    const { ana, look } = await realm({ schedule: [inHours(2)] });
    await game.advance(2 * HOUR - 1);
    expect(textOf(await strike(ana))).toContain('La próxima es El asedio, en 1 s.');
    await game.advance(1);
    expect(await look()).toMatchObject({ number: 1, status: 'running', upcoming: { seconds: 168 * HOUR } });
    await game.advance(168.5 * HOUR);
    expect(await look()).toMatchObject({ number: 2, status: 'running', endsAt: game.clock.now() + HOUR * 1000 });
    await game.restart();
    await game.advance(2 * 168 * HOUR + HOUR);
    expect(await look()).toMatchObject({ number: 2, status: 'lost', upcoming: { seconds: 166.5 * HOUR } });
  });

  it('follows an edit, a change of zone, a retirement and a restore', async () => {
    const { guild, ana, admin, look } = await realm({ schedule: [inHours(1)] });
    const next = async () => (await game.settle(), (await strike(ana)).data.next?.seconds / HOUR);
    await guild.define({ raids: [{ ...siege, schedule: [inHours(12)] }] });
    expect(await next()).toBe(12);
    await guild.define({ settings: { timeZone: 'Asia/Tokyo' } });
    expect(await next()).toBe(3);
    await admin.call(combat.raids.retire, { name: 'asedio' });
    await game.advance(3.25 * HOUR);
    expect(await admin.say('!contenido restaurar incursion asedio')).toMatchObject({ status: 'done' });
    expect(await next()).toBe(167.75);
    await game.advance(12 * HOUR);
    expect(await look()).toBeUndefined();
    await game.advance(155.75 * HOUR);
    expect(await look()).toMatchObject({ number: 1, status: 'running' });
  });

  it('starts nothing while raids are off, though combat was down when they went off; one under way goes on', async () => {
    const { guild, ana, admin, look } = await started({ schedule: [inHours(2)] });
    game.bus.down.add('combat');
    await game.gateway.settings.change({ guild: guild.id, actor: { role: 'admin' } }, { disabledTopics: ['raids'] });
    await game.heal();
    await game.gateway.cleanUps.hourly();
    expect((await strike(ana)).data).toMatchObject({ damage: 5 });
    expect(textOf(await ana.say('!ayuda'))).not.toContain('!incursion');
    await game.advance(2.5 * HOUR);
    expect(await look()).toMatchObject({ number: 1, status: 'lost', upcoming: null });

    await admin.say('!config temas_apagados ninguno');
    const late = { guild: guild.id, actor: { role: 'service' }, id: 'late-switch' };
    expect((await game.gateway.call(combat.switchRaids, late, { edition: 1, isOff: true })).status).toBe('done');
    expect(await look()).toMatchObject({ number: 1, upcoming: { key: 'asedio' } });
    await game.advance(167.5 * HOUR);
    expect(await look()).toMatchObject({ number: 2, status: 'running' });
  });

  it('waits for a running raid to end, and is not repeated by an edit', async () => {
    const { guild, ana, look } = await started({ hp: 5, minutes: 120, schedule: [inHours(1)] });
    await game.advance(1.5 * HOUR);
    expect(await look()).toMatchObject({ number: 1, status: 'running' });
    await strike(ana);
    await paying();
    expect(await look()).toMatchObject({ number: 2, status: 'running' });
    await strike(ana);
    await guild.define({ raids: [{ ...siege, minutes: 120, schedule: [inHours(-0.5)] }] });
    await paying();
    expect(await look()).toMatchObject({ number: 2, status: 'won' });
  });
});

it('is made in the editor, with its schedule in words', async () => {
  const { admin } = await realm();
  let panel = await admin.say('!incursion crear ocaso');
  panel = await admin.submit(await admin.press(panel, 'Base'), { name: 'Ocaso', mob: 'gólem', raidHp: '2k' });
  panel = await admin.submit(await admin.press(panel, 'Horario'), { schedule: 'sábado y domingo 20h' });
  panel = await admin.submit(await admin.press(panel, 'Botín'), { poolGoods: '500 monedas, runa 2', poolXp: '40' });
  expect(textOf(panel)).toContain('sábado 20:00, domingo 20:00');
  await admin.press(panel, 'Guardar');
  expect((await admin.get(combat.raids.get, { name: 'ocaso' })).definition).toMatchObject({
    mob: 'golem',
    hp: 2000,
    pool: { coins: 500, xp: 40, items: { runa: 2 } },
    schedule: [{ day: 'saturday', time: '20:00' }, { day: 'sunday' }],
  });
});

it('lists no name of the erased, and nobody who has left', async () => {
  const { guild, ana, bea, cruz, admin } = await started();
  for (const player of [ana, bea, cruz]) await strike(player);
  await game.gateway.get(Absences).noteLeft(guild.id, 'bea');
  api = await TestApi.start(game.gateway);
  const G = `/v1/guilds/${guild.id}`;
  expect((await api.post(`${G}/erasures`, { user: 'ana' })).body).toEqual({ erased: 1 });
  const text = textOf(await admin.say('!incursion'));
  expect(text).toMatch(/🥇 alguien.*: 5.*\n🥈 cruz: 5/i);
  expect(text).not.toMatch(/ana:|bea/);

  const { body } = await api.get(`${G}/raid`);
  expect(body).toMatchObject({ status: 'running', hp: 3, maxHp: 18, next: null });
  expect(body.damage.map(({ user, damage }) => `${user} ${damage}`).sort()).toEqual(['cruz 5', 'null 5']);
  const first = (await api.get(`${G}/raid?limit=1`)).body;
  const rest = (await api.get(`${G}/raid?cursor=${first.next}`)).body;
  expect([...first.damage, ...rest.damage]).toEqual(body.damage);
  expect(await api.get(`/v1/guilds/quiet/raid`)).toMatchObject({ status: 404, body: { code: 'no_raid' } });
});
