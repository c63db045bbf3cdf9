import { economy, progress } from '@fragua/contracts';
import { SERVICES } from '@fragua/kernel';
import { subjects } from '@fragua/runtime';
import { textOf, useGame } from '@fragua/testing/game';
import { sql } from 'kysely';
import { world } from './races-world';

const game = useGame();

/** For each service, something that it does with no help from another. */
const ALONE = {
  economy: 'pagar @bea 1',
  inventory: 'dar @bea turba',
  combat: 'areas',
  crafting: 'trabajos',
  match: 'duelo @bea',
  progress: 'titulo',
};

async function setUp() {
  const guild = await game.guild(world);
  await guild.player('bea');
  return guild.player('ana', { coins: 100, items: { turba: 5, arcilla: 2 } });
}

it.each(SERVICES)('with %s down, its commands say to try again and the other services work', async (down) => {
  const ana = await setUp();
  game.bus.down.add(down);
  for (const [service, text] of Object.entries(ALONE)) {
    const reply = await ana.say(text);
    expect([service, reply.code ?? reply.status]).toEqual([service, service === down ? 'unavailable' : 'done']);
    if (service === down) expect(textOf(reply)).toMatch(/No ha cambiado nada/);
  }
  await game.heal();
  expect(await ana.say(ALONE[down])).toMatchObject({ status: 'done' });
  expect([(await ana.wallet()).coins, (await ana.bag()).turba]).toEqual([99, 4]);
});

it('plays on for an hour without progress, which then counts and pays all of it once', async () => {
  const pursuit = (key, verb, count, gems) => ({ key, name: key, goals: [{ do: verb, count }], rewards: { gems } });
  const guild = await game.guild({
    ...world,
    quests: [
      pursuit('ranas', 'defeat', 2, 1),
      // Those of the hour's first twenty minutes came before it opened, in whatever order the logs are read.
      { ...pursuit('ventas', 'sell', 4, 10), after: 'ranas' },
      { ...pursuit('pronto', 'sell', 6, 10_000), after: 'ranas' },
      { ...pursuit('ronda', 'defeat', 6, 100), type: 'daily' },
    ],
    achievements: [pursuit('tendera', 'sell', 6, 1000)],
    items: world.items.map((item) => ({ ...item, value: { coins: 2 } })),
  });
  await guild.player('bea');
  const ana = await guild.player('ana', { coins: 500, items: { turba: 20, arcilla: 6 } });
  const admin = await guild.admin();
  const play = async (player, ...texts) => {
    for (const text of texts) {
      const { code, status } = await player.say(text);
      expect([text, code ?? status]).toEqual([text, 'done']);
      await game.settle();
      game.clock.advance(1);
    }
  };

  await game.halt('progress');
  try {
    await play(ana, 'daily', 'comprar porra', 'equipar porra', 'duelo @bea');
    for (let round = 0; round < 6; round++) {
      await play(
        ana,
        'vender turba 1',
        'explorar marisma',
        'auto',
        'fundir arcilla 1',
        'pagar @bea 1',
        'dar @bea turba',
      );
      await game.advance(600);
    }
    await play(ana, 'perfil', 'saldo', 'inventario', 'tienda', 'top', 'historial', 'esperas', 'ayuda');
    await play(admin, 'ajustes dailyCoins 50');
    expect(await ana.say('misiones')).toMatchObject({ code: 'unavailable' });
    expect(await game.gateway.isReady()).toBe(true);
    expect((await ana.wallet()).gems).toBe(0);
  } finally {
    await game.restart();
  }

  for (let starts = 0; starts < 2; starts++) {
    await game.advance(61);
    expect((await ana.wallet()).gems).toBe(1111);
    await game.restart();
  }
  const { rows } = await ana.get(progress.questLog, { player: ana.id });
  expect(rows.filter(({ done }) => !done)).toMatchObject([{ key: 'pronto', goals: [{ progress: 4 }] }]);
});

it('does not remember an outage: the same message works once the service is back', async () => {
  const ana = await setUp();
  game.bus.down.add('inventory');
  expect(await ana.say('comprar porra', { id: 'message' })).toMatchObject({ code: 'unavailable' });
  expect((await ana.wallet()).coins).toBe(100);
  await game.heal();
  expect(await ana.say('comprar porra', { id: 'message' })).toMatchObject({ status: 'done' });
  expect([(await ana.wallet()).coins, (await ana.bag()).porra]).toEqual([0, 1]);
});

it('leaves a purchase pending while the bag is out of reach, and completes it unasked', async () => {
  const ana = await setUp();
  game.bus.deaf.add('inventory');
  const buy = () => ana.call(economy.buy, { item: 'porra' }, 'message');
  expect([await buy(), await buy()]).toMatchObject([{ status: 'pending' }, { status: 'pending' }]);
  expect(await game.audit()).toMatchObject({ ok: true, openExchanges: 1 });
  await game.advance(3600);
  await game.heal();
  expect([(await ana.wallet()).coins, (await ana.bag()).porra]).toEqual([0, 1]);
  expect(await buy()).toMatchObject({ status: 'done' });
});

it('delivers a job that fell due while the inventory was down, and only then tells of it', async () => {
  const ana = await setUp();
  await ana.say('fundir arcilla 2');
  game.bus.down.add('inventory');
  await game.advance(600);
  expect(await ana.guild.events('job_finished')).toHaveLength(0);
  await game.heal();
  expect(await ana.bag()).toEqual({ turba: 3, ladrillo: 2 });
  expect(await ana.guild.events('job_finished')).toHaveLength(1);
});

it('holds one row for an open exchange, however long the outage lasts', async () => {
  const ana = await setUp();
  game.bus.deaf.add('combat');
  const grant = (await ana.guild.admin()).call(economy.grant, { player: ana.id, xp: 5, items: { turba: 1 } });
  expect(await grant).toMatchObject({ status: 'pending' });
  for (let minute = 0; minute < 20; minute++) await game.advance(61);
  await game.advance(0);
  const { rows } = await sql`select id from economy.outbox union all select id from inventory.outbox`.execute(
    game.database,
  );
  expect(rows).toHaveLength(1);
  expect((await ana.bag()).turba).toBe(6);
});

it('sets aside what it cannot read, counts it, and goes on', async () => {
  const ana = await setUp();
  const garbage = ['', '{"slip":', '[]', '{"slip":{"exchange":"x"}}', 'x'.repeat(500_000)];
  for (const message of garbage) await game.bus.publish(subjects.slips('inventory'), message);
  expect(await ana.say('comprar porra')).toMatchObject({ status: 'done' });
  const { rows } = await sql`select reason, count(*)::int from inventory.unreadable group by reason`.execute(
    game.database,
  );
  expect(rows).toEqual([{ reason: 'it is not a slip', count: 5 }]);
  expect(game.faults.splice(0)).toEqual(Array(5).fill(expect.stringContaining('a message was set aside')));
});
