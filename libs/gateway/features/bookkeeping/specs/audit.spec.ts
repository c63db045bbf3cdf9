import { economy } from '@fragua/contracts';
import { TestGame, tourWorld } from '@fragua/testing/game';

const game = new TestGame();
beforeAll(() => game.start());
afterAll(() => game.stop());

const faultsIn = async (guild) =>
  (await game.audit()).problems.filter((problem) => problem.guild === guild.id).map(({ code }) => code);

/** Stores a stream's last event a second time. */
async function repeatLast(table, stream, more = {}) {
  const last = await game.database
    .selectFrom(table)
    .selectAll()
    .where('stream', '=', stream)
    .orderBy('version', 'desc')
    .executeTakeFirstOrThrow();
  const data = JSON.stringify({ ...last.data, ...more });
  await game.database
    .insertInto(table)
    .values({ ...last, version: last.version + 1, data })
    .execute();
}

describe('the audit of a database', () => {
  it('finds a give that is repeated pages after its exchange closed', async () => {
    const guild = await game.guild(tourWorld);
    const [ana, bea] = [await guild.player('ana', { items: { tin: 1 } }), await guild.player('bea')];
    for (const length of [550, 550]) await Promise.all(Array.from({ length }, () => bea.grant({ coins: 1 })));
    expect(await game.audit()).toMatchObject({ ok: true });
    await repeatLast('inventory.events', `${guild.id}/bag/${ana.id}`);
    expect(await faultsIn(guild)).toEqual(['exchange_mismatch', 'unbalanced']);
  });

  it.each([
    ['is large', 'x'.repeat(20_000)],
    ['holds text that Postgres will not look into', '\0 \ud800 \\u0000'],
  ])('reads an event that %s', async (_what, note) => {
    const guild = await game.guild();
    const ana = await guild.player('ana', { coins: 1 });
    await repeatLast('economy.events', `${guild.id}/wallet/${ana.id}`, { note });
    expect(await faultsIn(guild)).toEqual(['exchange_mismatch', 'unbalanced']);
  });

  it('sees an undo together with what it reverses', async () => {
    const guild = await game.guild(tourWorld);
    const ana = await guild.player('ana', { coins: 10 });
    const { exchange } = await ana.get(economy.buy, { offer: 'tea' });
    await (await guild.admin()).get(economy.undo, { exchange });
    expect(await faultsIn(guild)).toEqual([]);
    await repeatLast('economy.events', `${guild.id}/sales/tea`);
    expect(await faultsIn(guild)).toEqual(['bad_undo']);
  });
});
