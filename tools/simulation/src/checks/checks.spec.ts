import { projection } from '@fragua/kernel';
import { moved, recorded, stepped } from '../workload/claims';
import { boostFaults } from './boosts';
import { GuildLog, restFaults } from './log';
import { raidFaults } from './raids';
import { replayFaults } from './replay';
import { replyFaults } from './replies';

const coins = (quantity) => [{ asset: 'coins', quantity }];
const streamOf = (name, ...events) =>
  events.map((event, place) => ({ stream: `g/${name}`, version: place + 1, schema: 1, at: 0, event }));
const exchange = (id, cause, outcome = 'Accepted') =>
  streamOf(
    `exchange/${id}`,
    { type: 'ExchangeOpened', cause, terms: null },
    { type: `Exchange${outcome}` },
    { type: 'ExchangeClosed' },
  );
const credit = (id, quantity) => ({ type: 'WalletCredited', exchange: id, gained: coins(quantity) });
const logOf = (...streams) => new GuildLog([{ events: streams.flat() }]);

describe('replies against the log', () => {
  const daily = (quantity, id) => moved('daily', id, { player: 'ana', gained: coins(quantity) });
  const once = logOf(exchange('x', 'daily'), streamOf('wallet/ana', credit('x', 100)));
  const faults = (log, ...claims) => [...replyFaults(log, claims.flat())];

  it('agree, whether or not the reply names its exchange', () => {
    expect([faults(once, daily(100)), faults(once, daily(100, 'x'))]).toEqual([[], []]);
  });

  it.each([
    ['a reply whose command was lost', [daily(100), daily(100)], /was told of daily \(ana coins \+100\)/],
    ['an effect of which nobody was told', [], /log has accepted daily x .* no reply told/],
    ['another amount', [daily(90)], /no reply told.*was told of daily \(ana coins \+90\)/],
    ['another exchange', [daily(100, 'y')], /was told of daily y/],
    ['an event that is not there', [daily(100), recorded('FightOpened')], /1 replies told of a FightOpened.* has 0/],
    ['a move that is not there', [daily(100), stepped({ match: 'm', version: 2 })], /step 2 of match m is not/],
  ])('show %s', (_what, claims, fault) => {
    expect(faults(once, ...claims).join()).toMatch(fault);
  });

  it('show a refused exchange that changed a balance', () => {
    const log = logOf(exchange('x', 'daily', 'Refused'), streamOf('wallet/ana', credit('x', 100)));
    expect(faults(log)).toEqual([expect.stringContaining('refused daily x (ana coins +100)')]);
  });
});

it('finds an open exchange, and a pot that was never paid', () => {
  const log = logOf(exchange('x', 'stake').slice(0, 2), streamOf('match/m', { ...credit('x', 20), type: 'PotFilled' }));
  expect([...restFaults(log)]).toEqual(['hang: stake x never closed', 'hang: 20 left in match/m coins']);
});

describe('a replay', () => {
  const totals = projection('totals');
  const counter = {
    name: 'counter',
    initial: new Map(),
    evolve: (state, { by }) => new Map([['sum', (state.get('sum') ?? 0) + by]]),
    project: ({ id, state }) => [totals.put({ key: id, rank: state.get('sum'), data: null })],
  };
  const snapshot = (version, sum) => ({
    stream: 'g/counter/c',
    version,
    snapshotVersion: 1,
    state: new Map([['sum', sum]]),
  });
  const row = (key, rank) => totals.put({ key, rank, data: null });
  const sound = {
    service: { name: 'economy', aggregates: [counter] },
    events: streamOf('counter/c', { type: 'Added', by: 2 }, { type: 'Added', by: 3 }),
    snapshots: [snapshot(1, 2)],
    views: [row('c', 5)],
  };

  it.each([
    [{}, []],
    [{ snapshots: [snapshot(1, 5)] }, ['snapshot: economy g/counter/c at version 1 differs from a replay']],
    [{ snapshots: [snapshot(3, 5)] }, ['snapshot: economy g/counter/c@3 is ahead of its stream']],
    [{ views: [row('c', 2)] }, ['view: economy totals/c differs from a replay']],
    [{ views: [row('d', 5)] }, ['view: economy totals/d differs from a replay', 'view: economy totals/c is missing']],
  ])('is held to snapshots and views (%#)', (damage, faults) => {
    expect([...replayFaults({ ...sound, ...damage })]).toEqual(faults);
  });
});

describe('a raid', () => {
  const terms = { maxHp: 3, minDamage: 2, pool: coins(10), reward: { goods: coins(100) } };
  const faults = ({ blows = [1, 2], status = 'won', paid = [3, 107], reset = false }) => {
    const players = ['ana', 'bea'];
    const events = [
      streamOf(
        'raid/1',
        { type: 'RaidStarted', terms },
        ...blows.map((damage, place) => ({ type: 'BossStruck', player: players[place], damage })),
        ...(reset ? [{ type: 'DamageForfeited', player: 'bea', top: { player: 'ana' } }] : []),
        { type: 'RaidEnded', status },
      ),
      ...paid.flatMap((amount, place) => [
        exchange(`x${place}`, 'raid'),
        streamOf(`wallet/${players[place % 2]}`, credit(`x${place}`, amount)),
      ]),
    ].flat();
    return [...raidFaults([{ events }])];
  };

  it.each([
    [{}, []],
    [{ paid: [3, 107, 3] }, ['raid: ana coins was paid 3 too many']],
    [{ reset: true, paid: [4, 107] }, ['raid: bea coins was paid 107 too many']],
    [{ paid: [3, 106] }, ['raid: bea coins was paid 1 too few']],
    [{ blows: [1, 1], status: 'lost', paid: [5] }, ['raid: ana coins was paid 5 too many']],
    [{ blows: [2, 2], status: 'lost', paid: [] }, ['raid: number 1 is lost, after 4 damage to 3 HP']],
    [{ status: 'lost', paid: [] }, ['raid: number 1 is lost, after 3 damage to 3 HP']],
  ])('is held to its HP and its pool (%#)', (run, expected) => expect(faults(run)).toEqual(expected));
});

describe('a boost', () => {
  const boost = { xp: 2, coins: 1, drops: 1 };
  const made = { type: 'ContentDefined', entries: [{ definition: { ...boost, endAt: new Date(1000).toISOString() } }] };
  const [up, down] = [
    { type: 'BoostPosted', run: { number: 1, boost: 'b' } },
    { type: 'BoostTakenDown', boost: 'b' },
  ];

  it.each([
    ['passes', [up, down], 999, /^$/],
    ['is announced twice', [up, up, down], 999, /out of turn/],
    ['is not announced', [], 999, /1 were made, and 0 announced/],
    ['ends twice', [up, down, down], 999, /was not on/],
    ['never ends', [up], 999, /never announced/],
    ['pays after its end', [up, down], 1000, /had xp x2/],
  ])('that %s', (_what, told, at, fault) => {
    const fight = streamOf('character/ana', { type: 'FightOpened', at, encounter: { boost } });
    const events = [...streamOf('boosts/all', made), ...streamOf('bulletin/all', ...told), ...fight];
    expect([...boostFaults([{ events }])].join()).toMatch(fault);
  });
});
