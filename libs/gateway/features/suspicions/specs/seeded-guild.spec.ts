import { inventory } from '@fragua/contracts';
import { DAY, HOUR, MINUTE } from '@fragua/kernel';
import { namedIn, reportSchema } from '../src/report';
import { scan } from '../src/scan';
import { plant } from './cheats.fixture';
import { settle } from './honest.fixture';
import { NOW, repeat, Town, WEEK_AGO } from './town.fixture';

const scanOf = async (town, { days = 7, limits = undefined, minAccountDays = 0, read = town.read.bind(town) } = {}) =>
  reportSchema.parse(
    await scan(
      {
        now: NOW,
        minAccountDays,
        read,
        usersOf: async (players) => players.map((player) => [player, town.residents.get(player).user]),
        valuesOf: async () => town.wares.map(({ item, value }) => [item, value]),
      },
      days,
      limits ?? { window: ROOMY, history: ROOMY },
    ),
  );
// No time limit, so that a slow machine gives the same answer.
const ROOMY = { size: 300_000, milliseconds: Infinity };

/** The rules were tuned on seeds 1 to 20. `SUSPICION_SEEDS=101-140` prints the figures of docs/admins/suspicions.md. */
const [from, to = from] = (process.env.SUSPICION_SEEDS ?? '101-102').split('-').map(Number);

it.each(repeat(to - from + 1, (n) => from + n))(
  'finds 9 of 10 cheats and names at most 5 of 500 honest players, with seed %i',
  async (seed) => {
    const town = new Town(seed);
    const honest = settle(town);
    const cheats = plant(town, honest);
    const { rows, stoppedShort, events } = await scanOf(town);
    const missed = cheats
      .filter(({ kind, culprit }) => !rows.some((row) => row.kind === kind && row.suspects.includes(culprit.id)))
      .map(({ kind, style }) => `${kind} (${style})`);
    const wronged = honest.everyone.flatMap(({ id }) => rows.find((row) => namedIn(row).includes(id))?.kind ?? []);
    if (process.env.SUSPICION_SEEDS) process.stdout.write(`${JSON.stringify({ seed, events, missed, wronged })}\n`);
    expect([honest.everyone.length, cheats.length, stoppedShort]).toEqual([500, 10, null]);
    expect(missed.length).toBeLessThanOrEqual(1);
    expect(wronged.length).toBeLessThanOrEqual(5);
  },
);

function script(town, start, count) {
  const who = town.join(100, 100);
  repeat(count, (n) => town.act(who, 'gather', start + n * MINUTE));
  return who.id;
}

describe('a scan that must stop short', () => {
  it.each([
    ['size', { ...ROOMY, size: 600 }],
    ['time', { ...ROOMY, milliseconds: 0 }],
  ])('for its %s has read the latest events, and says from when', async (limit, window) => {
    const town = new Town(0);
    const [early, late] = [script(town, WEEK_AGO + HOUR, 100), script(town, NOW - 2 * DAY, 2000)];
    const whole = await scanOf(town);
    expect(whole).toMatchObject({ since: WEEK_AGO, events: 2100, stoppedShort: null });
    expect(whole.rows.map(({ suspects }) => suspects)).toEqual([[late], [early]]);

    const short = await scanOf(town, { limits: { window, history: ROOMY } });
    expect(short).toMatchObject({ stoppedShort: limit, events: limit === 'size' ? 1000 : 500 });
    expect(short.rows).toMatchObject([{ suspects: [late], count: short.events, first: short.since }]);
  });

  it('takes nobody for a newcomer because their past went unread', async () => {
    const town = new Town(0);
    const [collector, crowd] = [town.join(100, 100), repeat(600, () => town.join(100, 100))];
    for (const who of crowd) town.daily(who, WEEK_AGO - HOUR - crowd.indexOf(who), 1);
    for (const who of crowd.slice(-5)) {
      town.daily(who, NOW - 25 * DAY, 1);
      town.pay(who, collector, 500, WEEK_AGO + HOUR);
    }
    const limits = { window: ROOMY, history: { ...ROOMY, size: 1 } };
    expect(await scanOf(town, { limits })).toMatchObject({ shortHistory: true, stoppedShort: null, rows: [] });
  });
});

it('reads past pages of events that it has no use for, and no further than the window and the month before', async () => {
  const town = new Town(0);
  const [one, other] = [town.join(100, 100), town.join(100, 100)];
  town.give(one, other, [{ asset: 'item:log', quantity: 1 }], WEEK_AGO);
  const lot = { exchange: 'x', listing: 'x', seller: one.id, item: 'item:log', quantity: 1, goods: [], price: 1 };
  for (const at of [NOW - DAY, NOW - 50 * DAY])
    repeat(5000, (n) => town.announce(inventory.listingOpened, at + n, { ...lot, feePercent: 5, expiresAt: NOW }));
  let lowest = Infinity;
  const read = async (service, query) => {
    const page = await town.read(service, query);
    if (service === 'inventory') lowest = Math.min(lowest, page.through);
    return page;
  };
  expect(await scanOf(town, { read })).toMatchObject({ events: 1, stoppedShort: null, shortHistory: false });
  expect(lowest).toBeGreaterThan(3000);
});

it('counts as young an account that the transfer rules would, and says who was passed the takings', async () => {
  const town = new Town(0);
  const [mule, boss] = [town.join(100, 100), town.join(100, 100)];
  for (const alt of repeat(4, () => town.join(60, 1))) {
    town.daily(alt, NOW - DAY, 59);
    town.pay(alt, mule, 150, NOW - 2 * HOUR);
  }
  town.pay(mule, boss, 550, NOW - HOUR);
  expect((await scanOf(town)).rows).toEqual([]);
  const { rows } = await scanOf(town, { minAccountDays: 90 });
  expect(rows).toMatchObject([{ suspects: [mule.id], worth: 600, onward: { player: boss.id, worth: 550 } }]);
  expect(rows[0].feeders[0]).toMatchObject({ youngAccount: true, newToGame: false, share: 150 / 160 });
});

it('finds a pair who take turns at winning, and a daily claimed by a timer', async () => {
  const town = new Town(0);
  const pair = [town.join(100, 100), town.join(100, 100)];
  const bout = { rounds: 9, secondsPerRound: 60, reason: 'leader_fell' };
  repeat(14, (n) => town.duel(pair[n % 2], pair[1 - (n % 2)], bout, WEEK_AGO + n * HOUR));
  repeat(7, (n) => town.daily(pair[0], WEEK_AGO + HOUR + n * DAY + 200 * (n % 2), n + 1));
  expect((await scanOf(town)).rows).toMatchObject([
    { kind: 'wins', wins: [7, 7], alternations: 13, givenUp: 0, rushed: 0 },
    { kind: 'machine', activity: 'daily', count: 7 },
  ]);
});

it('lists 25 findings of a kind, and counts the rest', async () => {
  const town = new Town(0);
  const scripts = repeat(28, (n) => script(town, WEEK_AGO, 40 + n));
  const { rows, omitted } = await scanOf(town);
  expect([rows.flatMap(({ suspects }) => suspects), omitted]).toEqual([scripts.slice(3).reverse(), 3]);
});
