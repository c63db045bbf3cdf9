import { GuildAudit } from './guild-audit';

const coins = (quantity) => [{ asset: 'coins', quantity }];
const axes = (quantity, wear) => [{ asset: 'item:axe', quantity, wear }];
const to = (player, goods) => [{ player, goods }];

/** Ana is granted 100 coins and buys an axe for 60. Each test spoils this history in one way. */
function history() {
  return {
    'economy exchange/e1': [
      [
        'ExchangeOpened',
        {
          cause: 'grant',
          takes: [],
          gives: to('ana', coins(100)),
          decided: { type: 'ExchangeAccepted', gives: to('ana', coins(100)) },
          closed: true,
        },
      ],
    ],
    'economy exchange/e2': [
      ['ExchangeOpened', { cause: 'purchase', takes: to('ana', coins(60)), gives: to('ana', axes(1)) }],
      ['ExchangeAccepted', { gives: to('ana', axes(1)) }],
      ['ExchangeClosed', {}],
    ],
    'economy offers/all': [
      ['ContentDefined', { entries: [{ key: 'axe', revision: 1, definition: { stock: 1, perUserLimit: 1 } }] }],
    ],
    'economy sales/axe': [['OfferSold', { offer: 'axe', revision: 1, buyer: 'ana', quantity: 1, exchange: 'e2' }]],
    'economy wallet/ana': [
      ['WalletCredited', { exchange: 'e1', gained: coins(100) }],
      ['WalletDebited', { exchange: 'e2', lost: coins(60) }],
    ],
    'inventory bag/ana': [['ItemsAdded', { exchange: 'e2', gained: axes(1) }]],
  };
}

const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const isPlain = (lots) =>
  lots.every(({ wear }) => wear === undefined) && new Set(lots.map(({ asset }) => asset)).size === lots.length;
const byAsset = (lots) =>
  lots && isPlain(lots) ? Object.fromEntries(lots.map(({ asset, quantity }) => [asset, quantity])) : lots;

/** An event in the short form that is stored today. */
function shortened(type, data) {
  if (type === 'MovePlayed') return { wear: { weapon: data.gear.weapon.wear } };
  if (data.gained) return { ...data, gained: byAsset(data.gained), ...(data.lost && { lost: byAsset(data.lost) }) };
  if (data.lost) return { ...data, lost: byAsset(data.lost) };
  if (type !== 'ExchangeOpened') return data;
  const { takes, gives, decided, terms } = data;
  const player = (takes[0] ?? gives[0])?.player;
  const isOwn = ([leg, other]) => !other && leg.player === player && isPlain(leg.goods);
  const legs = (all) => (all.length === 0 ? undefined : isOwn(all) ? byAsset(all[0].goods) : all);
  return {
    ...data,
    player,
    takes: legs(takes),
    gives: legs(gives),
    ...(decided?.type === 'ExchangeAccepted' && same(decided.gives, gives) && { decided: undefined, accepted: {} }),
    ...(terms?.goods &&
      same(terms.goods, gives[0]?.goods) && { terms: { ...terms, goods: undefined }, echoes: ['goods'] }),
  };
}

/** Every history is judged in both forms, and alike. */
function audited(spoil) {
  const streams = history();
  spoil(streams);
  const short = Object.entries(streams).map(([name, events]) => [
    name,
    events.map(([type, data]) => [type, JSON.parse(JSON.stringify(shortened(type, data)))]),
  ]);
  const verdict = verdictOn(streams);
  expect(verdictOn(Object.fromEntries(short))).toEqual(verdict);
  return verdict;
}

function verdictOn(streams) {
  const audit = new GuildAudit('g');
  for (const [name, events] of Object.entries(streams)) {
    const [service, aggregate, id] = name.split(/[ /]/);
    events.forEach(([type, data], place) => audit.read({ service, aggregate, id, version: place + 1, type, data }));
  }
  const { problems, openExchanges } = audit.close();
  return { codes: [...new Set(problems.map(({ code }) => code))].sort(), openExchanges };
}

function exchange(streams, id, cause, takes, gives) {
  streams[`x exchange/${id}`] = [
    ['ExchangeOpened', { cause, takes, gives }],
    ['ExchangeAccepted', { gives }],
    ['ExchangeClosed', {}],
  ];
}

describe('the audit', () => {
  it('passes a sound history', () => expect(audited(() => undefined)).toEqual({ codes: [], openExchanges: 0 }));

  it('counts goods that are owed, or taken and not yet decided on, as in flight', () => {
    const undelivered = (streams) => {
      streams['economy exchange/e2'].pop();
      delete streams['inventory bag/ana'];
    };
    expect(audited(undelivered)).toEqual({ codes: [], openExchanges: 1 });
    const undecided = (streams) => {
      undelivered(streams);
      streams['economy exchange/e2'].pop();
      delete streams['economy sales/axe'];
    };
    expect(audited(undecided)).toEqual({ codes: [], openExchanges: 1 });
  });

  const mismatch = ['exchange_mismatch', 'unbalanced'];
  it.each([
    ['a give made twice', mismatch, (s) => s['inventory bag/ana'].push(s['inventory bag/ana'][0])],
    [
      'a second decision, after one made at the opening',
      ['exchange_mismatch'],
      (s) => s['economy exchange/e1'].push(['ExchangeAccepted', { gives: to('ana', coins(100)) }]),
    ],
    ['a give that was lost', mismatch, (s) => delete s['inventory bag/ana']],
    ['a take that was skipped', mismatch, (s) => s['economy wallet/ana'].pop()],
    [
      'a take made twice',
      ['exchange_mismatch', 'negative', 'unbalanced'],
      (s) => s['economy wallet/ana'].push(s['economy wallet/ana'][1]),
    ],
    [
      'a give to the wrong player',
      ['exchange_mismatch'],
      (s) => ((s['inventory bag/bea'] = s['inventory bag/ana']), delete s['inventory bag/ana']),
    ],
    [
      'coins from nowhere',
      ['unbalanced', 'unknown_exchange'],
      (s) => s['economy wallet/ana'].push(['WalletCredited', { exchange: 'e9', gained: coins(1) }]),
    ],
    [
      'a refusal that keeps the price',
      mismatch,
      (s) => ((s['economy exchange/e2'][1] = ['ExchangeRefused', { gives: [] }]), delete s['inventory bag/ana']),
    ],
    ['a sale past the stock', ['oversold'], (s) => (s['economy offers/all'][0][1].entries[0].definition.stock = 0)],
    [
      'a sale past the limit',
      ['over_limit'],
      (s) => (s['economy offers/all'][0][1].entries[0].definition.perUserLimit = 0),
    ],
    ['a purchase that the offer never counted', ['exchange_mismatch'], (s) => delete s['economy sales/axe']],
    [
      'a negative lot',
      ['exchange_mismatch', 'unbalanced', 'unreadable_event'],
      (s) => (s['inventory bag/ana'][0][1].gained = axes(-1)),
    ],
    [
      'a payment that arrives larger, though it says so',
      mismatch,
      (s) => {
        exchange(s, 'e3', 'payment', to('ana', coins(5)), to('bea', coins(6)));
        s['economy wallet/ana'].push(['WalletDebited', { exchange: 'e3', lost: coins(5) }]);
        s['economy wallet/bea'] = [['WalletCredited', { exchange: 'e3', gained: coins(6) }]];
      },
    ],
    [
      'a pot paid out twice',
      ['negative'],
      (s) => {
        exchange(s, 'e3', 'stake', to('ana', coins(5)), []);
        s['economy wallet/ana'].push(['WalletDebited', { exchange: 'e3', lost: coins(5) }]);
        s['match match/m'] = [['Staked', { exchange: 'e3', gained: coins(5) }]];
        for (const id of ['e4', 'e5']) {
          exchange(s, id, 'payout', [], to('ana', coins(5)));
          s['match match/m'].push(['Paid', { exchange: id, lost: coins(5) }]);
          s['economy wallet/ana'].push(['WalletCredited', { exchange: id, gained: coins(5) }]);
        }
      },
    ],
    [
      'a copy taken that the bag never had',
      ['negative'],
      (s) => {
        exchange(s, 'e3', 'removal', to('ana', axes(1)), []);
        s['inventory bag/ana'].push(['ItemsRemoved', { exchange: 'e3', lost: axes(1, 7) }]);
      },
    ],
  ])('finds %s', (_fault, codes, spoil) => expect(audited(spoil).codes).toEqual(codes));

  describe('of causes and escrow', () => {
    const move = (s, stream, exchange, movement) => (s[stream] ??= []).push(['Moved', { exchange, ...movement }]);
    const wornAxe = (s) => {
      exchange(s, 'e8', 'grant', [], to('ana', axes(1, 7)));
      move(s, 'inventory bag/ana', 'e8', { gained: axes(1, 7) });
    };
    const swap = (cause, takes, gives) => (s) => {
      exchange(s, 'e8', 'grant', [], to('ana', coins(100)));
      move(s, 'economy wallet/ana', 'e8', { gained: coins(100) });
      exchange(s, 'e3', cause, to('ana', takes), to('ana', gives));
      move(s, 'economy wallet/ana', 'e3', { lost: takes, gained: gives });
    };
    /** A worn axe goes into escrow. `out` is the wear with which it leaves that, and `back` the one in the bag. */
    const through =
      ([stream, opens, ends], out, back, terms) =>
      (s) => {
        wornAxe(s);
        exchange(s, 'e3', opens, to('ana', axes(1)), []);
        move(s, 'inventory bag/ana', 'e3', { lost: axes(1, 7) });
        move(s, stream, 'e3', { gained: axes(1, 7), slot: 'weapon' });
        exchange(s, 'e4', ends, [], to('ana', axes(1, back)));
        s['x exchange/e4'][0][1].terms = terms;
        move(s, stream, 'e4', { lost: axes(1, out), slot: 'weapon' });
        move(s, 'inventory bag/ana', 'e4', { gained: axes(1, back) });
      };
    /** The axe goes to gather with wear 7, and this comes back. */
    const gathers =
      (gives, wears = 1, terms = {}) =>
      (s) => {
        wornAxe(s);
        exchange(s, 'e3', 'gather', to('ana', axes(1, 7)), to('ana', gives));
        s['x exchange/e3'][0][1].terms = { goods: axes(1), wears, ...terms };
        const [money, items] = [true, false].map((is) => gives.filter(({ asset }) => (asset === 'coins') === is));
        move(s, 'inventory bag/ana', 'e3', { lost: axes(1, 7), gained: items });
        if (money.length > 0) move(s, 'economy wallet/ana', 'e3', { gained: money });
      };

    it.each([
      ['wears its tool by 1 and finds what it declared', [], gathers([...axes(1, 8), ...axes(1)])],
      ['has a tool that never wears', [], gathers([...axes(1, 7), ...axes(1)], 0)],
      ['spares its tool', ['exchange_mismatch'], gathers([...axes(1, 7), ...axes(1)])],
      ['wears its tool by 2', ['exchange_mismatch', 'unbalanced'], gathers([...axes(1, 9), ...axes(1)], 2)],
      ['mends its tool', ['exchange_mismatch'], gathers(axes(1))],
      ['finds more than it declared', ['exchange_mismatch', 'unbalanced'], gathers([...axes(1, 8), ...axes(2)])],
      ...[
        [8, []],
        [9, ['exchange_mismatch', 'unbalanced']],
      ].map(([paid, codes]) => [
        `pays ${paid} for 5 coins at x1.5`,
        codes,
        gathers([...axes(1, 8), ...coins(paid)], 1, { goods: coins(paid), boosted: { coins: 5, by: 1.5 } }),
      ]),
    ])('judges gathering that %s', (_history, codes, spoil) => expect(audited(spoil).codes).toEqual(codes));

    const JOB = ['crafting workshop/ana', 'craft', 'job'];
    const GEAR = ['combat character/ana', 'equip', 'unequip'];
    const between = (type, wear, spoil) => (s) => {
      spoil(s);
      s[GEAR[0]].splice(1, 0, [type, { gear: { weapon: { item: 'axe', wear } } }]);
    };

    it.each([
      ['a job that gives back the copy that it held', through(JOB, 7, 7)],
      ['a job that makes a new axe of a worn one, and says so', through(JOB, 7, 0, { product: 'item:axe', made: 1 })],
      ['gear that wears in a fight', between('MovePlayed', 9, through(GEAR, 9, 9))],
      ['gear that is repaired', between('GearRepaired', 0, through(GEAR, 0, 0))],
    ])('passes %s', (_history, spoil) => expect(audited(spoil).codes).toEqual([]));

    it.each([
      [
        'a new cause that takes 100 coins and pays 1,000,000',
        [...mismatch, 'unknown_cause'],
        swap('lottery', coins(100), coins(1e6)),
      ],
      ['a new cause, though it gives what it took', ['unknown_cause'], swap('lottery', coins(100), coins(100))],
      ['a cause with the name of a built-in', ['unknown_cause'], swap('constructor', coins(1), coins(1))],
      ['a known cause that makes what it may not', mismatch, swap('craft', [], coins(1e6))],
      ['a fee that its cause does not declare', mismatch, swap('payment', coins(100), coins(95))],
      [
        'an asset that does not exist',
        [...mismatch, 'unknown_asset'],
        swap('grant', [], [{ asset: 'karma', quantity: 1 }]),
      ],
      ['an item in a wallet', ['unknown_asset'], swap('grant', [], axes(1))],
      ['an axe that enters escrow worn and leaves it new', ['negative'], through(JOB, 0, 0)],
      [
        'an axe that leaves escrow worn and arrives new',
        ['exchange_mismatch'],
        through(JOB, 7, 0, { product: 'item:tin', made: 1 }),
      ],
      ['gear that is put on worn and taken off new', ['wear_mismatch'], through(GEAR, 0, 0)],
      ['gear that mends in a fight', ['wear_mismatch'], between('MovePlayed', 0, through(GEAR, 0, 0))],
      ["a payout from a job's inputs", ['exchange_mismatch'], through([JOB[0], 'craft', 'payout'], 7, 7)],
      ['a gift that is held in a workshop', ['exchange_mismatch'], through([JOB[0], 'gift', 'job'], 7, 7)],
      [
        'a gift that mends on its way',
        ['exchange_mismatch'],
        (s) => {
          wornAxe(s);
          exchange(s, 'e3', 'gift', to('ana', axes(1)), to('bea', axes(1)));
          move(s, 'inventory bag/ana', 'e3', { lost: axes(1, 7) });
          move(s, 'inventory bag/bea', 'e3', { gained: axes(1) });
        },
      ],
    ])('finds %s', (_fault, codes, spoil) => expect(audited(spoil).codes).toEqual(codes));
  });

  describe('of an undo', () => {
    function undo(s, id, { undoes = 'e2', refund = 60, wear = 0, restock = 1 } = {}) {
      exchange(s, id, 'undo', to('ana', axes(1, wear)), to('ana', coins(refund)));
      s[`x exchange/${id}`][0][1].terms = { undoes };
      s['inventory bag/ana'].push(['ItemsRemoved', { exchange: id, lost: axes(1, wear) }]);
      s['economy wallet/ana'].push(['WalletCredited', { exchange: id, gained: coins(refund) }]);
      const restocked = { offer: 'axe', buyer: 'ana', quantity: restock, exchange: id, undoes };
      if (restock > 0) s['economy sales/axe'].push(['OfferRestocked', restocked]);
    }
    function spareAxe(s, wear) {
      exchange(s, 'e8', 'grant', [], to('ana', axes(1, wear)));
      s['inventory bag/ana'].push(['ItemsAdded', { exchange: 'e8', gained: axes(1, wear) }]);
    }

    it('passes an exact inverse, and the sale that its stock allows', () => {
      const boughtAgain = (s) => {
        undo(s, 'e3');
        exchange(s, 'e4', 'purchase', [], []);
        s['economy sales/axe'].push(['OfferSold', { ...s['economy sales/axe'][0][1], exchange: 'e4' }]);
      };
      expect(audited(boughtAgain).codes).toEqual([]);
    });

    it.each([
      ['a refund above the price', (s) => undo(s, 'e3', { refund: 61 })],
      ['a second undo', (s) => (spareAxe(s, 0), undo(s, 'e3'), undo(s, 'e4'))],
      ['another copy', (s) => (spareAxe(s, 5), undo(s, 'e3', { wear: 5 }))],
      ['an undo of nothing', (s) => undo(s, 'e3', { undoes: 'e9', restock: 0 })],
      ['an undo of another exchange', (s) => undo(s, 'e3', { undoes: 'e1', restock: 0 })],
      ['stock that did not come back', (s) => undo(s, 'e3', { restock: 0 })],
      ['more stock than was sold', (s) => undo(s, 'e3', { restock: 2 })],
    ])('finds %s', (_fault, spoil) => expect(audited(spoil).codes).toEqual(['bad_undo']));
  });

  describe('of an undone pot', () => {
    /** Ana and Bea stake 20 each, and Ana wins. */
    function undone({ from = 'ana', back = 'bea', taken = 20, given = 20 }) {
      return audited((s) => {
        exchange(s, 'e3', 'grant', [], to('bea', coins(50)));
        exchange(s, 'e4', 'stake', [...to('ana', coins(20)), ...to('bea', coins(20))], []);
        exchange(s, 'e5', 'payout', [], to('ana', coins(40)));
        exchange(s, 'e6', 'undo', to(from, coins(taken)), to(back, coins(given)));
        s['x exchange/e6'][0][1].terms = { undoes: 'e5', cause: 'payout' };
        const move = (player, id, way, amount) =>
          (s[`economy wallet/${player}`] ??= []).push([
            way === 'lost' ? 'WalletDebited' : 'WalletCredited',
            { exchange: id, [way]: coins(amount) },
          ]);
        move('bea', 'e3', 'gained', 50);
        for (const player of ['ana', 'bea']) move(player, 'e4', 'lost', 20);
        move('ana', 'e5', 'gained', 40);
        move(from, 'e6', 'lost', taken);
        move(back, 'e6', 'gained', given);
        s['match match/m1'] = [
          ['MatchAgreed', { players: ['ana', 'bea'], stake: 20 }],
          ['PotFilled', { exchange: 'e4', gained: coins(40) }],
          ['PotPaid', { exchange: 'e5', lost: coins(40) }],
        ];
      }).codes;
    }

    it("passes the loser's stake going back", () => expect(undone({})).toEqual([]));

    it.each([
      ['a refund to someone who did not play', { back: 'cid' }],
      ['the whole pot going to the loser', { taken: 40, given: 40 }],
      ['a refund above what is taken', { given: 21 }],
      ['a take from the loser', { from: 'bea', back: 'ana' }],
    ])('finds %s', (_fault, spoilt) => expect(undone(spoilt)).toEqual(['bad_undo']));
  });

  describe('of a ceiling', () => {
    /** Ana has 40 coins left. */
    const rich = (gain, burnt) => (s) => {
      exchange(s, 'e3', 'grant', [], to('ana', coins(gain)));
      s['economy wallet/ana'].push(['WalletCredited', { exchange: 'e3', gained: coins(gain), burnt }]);
    };

    it.each([
      ['a burn of just what lies above it', [], rich(9e15, coins('40'))],
      ['one coin too many burnt', ['unbalanced'], rich(9e15, coins('41'))],
      ['one coin too few', ['over_limit'], rich(9e15, coins('39'))],
      ['a holding above it', ['over_limit'], rich(9e15)],
      ['a burn far below it', ['unbalanced'], rich(10, coins('5'))],
    ])('judges %s', (_history, codes, spoil) => expect(audited(spoil).codes).toEqual(codes));
  });

  it('finds a balance imported twice', () => {
    const importing =
      (...ids) =>
      (s) => {
        for (const id of ids) {
          exchange(s, id, 'import', [], to('ana', coins(5)));
          s['economy wallet/ana'].push(['WalletCredited', { exchange: id, gained: coins(5) }]);
        }
      };
    expect(audited(importing('e3')).codes).toEqual([]);
    expect(audited(importing('e3', 'e4')).codes).toEqual(['over_limit']);
  });

  it('finds a gap in a stream', () => {
    const audit = new GuildAudit('g');
    for (const version of [1, 3])
      audit.read({ service: 'economy', aggregate: 'rewards', id: 'ana', version, type: 'DailyClaimed', data: {} });
    expect(audit.close().problems).toEqual([
      { code: 'missing_events', guild: 'g', message: 'economy rewards/ana has version 3 where 2 should be' },
    ]);
  });
});
