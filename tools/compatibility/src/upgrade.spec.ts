import { combat, crafting, match, progress } from '@fragua/contracts';
import { ALL_SERVICES, LAYOUT } from '@fragua/embedded';
import { inspectBackup, openPglite, rebuild, restore } from '@fragua/runtime';
import { TestGame, undescribedEvents } from '@fragua/testing/game';
import { sql } from 'kysely';
import { readFileSync } from 'node:fs';
import { heldBy, storable } from './event-types';
import { committedBackups, factsFileOf } from './record';
import { factsOf, playersOf } from './sample-game';

const backups = committedBackups();

describe('the committed backups', () => {
  it('hold every event type and kind of stream (npm run compatibility adds one that does)', async () => {
    const held = await heldBy(backups);
    expect(storable().filter((name) => !held.has(name))).toEqual([]);
  });
});

describe.each(backups)('the game in %s', (backup) => {
  const facts = JSON.parse(readFileSync(factsFileOf(backup), 'utf8'));
  const game = new TestGame();
  let ana;
  let bea;
  const found = async () => ({ ana: await factsOf(ana), bea: await factsOf(bea) });

  beforeAll(async () => {
    const database = await openPglite();
    await restore(database, backup, LAYOUT);
    game.clock.set(new Date((await inspectBackup(backup, LAYOUT)).createdAt).toISOString());
    await game.start(database);
    [ana, bea] = await playersOf(game);
  });
  afterAll(() => game.stop());

  it('has the balances, bags, jobs, fight and duel that it had', async () => {
    expect(facts.ana).toMatchObject({ jobs: [{ quantity: 3 }], duel: { status: 'playing', stake: 40 } });
    expect(await found()).toMatchObject(facts);
    expect(await game.audit()).toMatchObject({ problems: [], openExchanges: 1 });
  });

  it('holds no event that its schema does not describe', async () =>
    expect(await undescribedEvents(game.database)).toEqual([]));

  it('has the same from its events alone', async () => {
    await rebuild(game.database, ALL_SERVICES);
    for (const { name } of ALL_SERVICES) await sql`delete from ${sql.id(name, 'snapshots')}`.execute(game.database);
    await game.restart();
    expect(await found()).toMatchObject(facts);
  });

  it('plays on', async () => {
    expect((await bea.say('trade-accept ' + facts.bea.trades[0].trade)).status).toBe('done');
    expect((await ana.get(combat.auto, {})).ending).toBe('won');
    expect((await ana.say('daily')).code).toBe('cooldown');
    await game.advance(1800);
    expect((await ana.get(crafting.jobs, { player: ana.id })).rows).toEqual([]);
    expect(await ana.bag()).toMatchObject({ tin: facts.ana.bag.tin + 3, peat: facts.ana.bag.peat - 2 });
    expect(await bea.bag()).toMatchObject({ tea: facts.bea.bag.tea + 4, peat: facts.bea.bag.peat + 2 });

    const active = facts.ana.duel.active === ana.id ? ana : bea;
    expect((await active.get(match.passTurn, {})).turn).toBe(facts.ana.duel.turn + 1);
    expect((await bea.get(match.surrender, {})).winner).toBe(ana.id);
    await game.settle();
    // The trade's price, the mole's drop and the pot.
    expect((await ana.wallet()).coins).toBe(facts.ana.wallet.coins + 5 + 7 + 80);
    // Where the game has the tour's achievement, the purchase that was halfway earns it.
    const earned = 5 * (await bea.get(progress.achievements.list, {})).total;
    expect((await bea.wallet()).coins).toBe(facts.bea.wallet.coins - 5 + earned);
    expect(await game.audit()).toMatchObject({ problems: [], openExchanges: 0 });
    expect(game.faults).toEqual([]);
  });
});
