import { combat, crafting, economy, inventory, match } from '@fragua/contracts';
import { describeWithServers } from '@fragua/testing/servers';
import { ReplicatedGame } from './races-game';
import { world } from './races-world';

/** A race goes either way, so each is run several times. */
const ROUNDS = [1, 2, 3, 4, 5];

const together = (times, act) => Promise.all(Array.from({ length: times }, (_, place) => act(place)));
const outcomes = (replies) => replies.map(({ status, code }) => code ?? status).sort();
const repeat = (times, outcome) => Array(times).fill(outcome);

describeWithServers('races between two replicas on Postgres', () => {
  const game = new ReplicatedGame();
  let guild;
  beforeAll(() => game.start());
  beforeEach(async () => {
    guild = await game.guild(world);
  });
  afterEach(async () => {
    expect(await game.audit()).toMatchObject({ problems: [], openExchanges: 0 });
    expect(game.faults.splice(0)).toEqual([]);
  });
  afterAll(() => game.stop());

  const inRounds = async (race) => {
    for (const round of ROUNDS) await race((name, goods) => guild.player(`${name}${round}`, goods));
  };

  it('lets one of a purchase and a payment have the last 100 coins', () =>
    inRounds(async (player) => {
      const [ana, bea] = [await player('ana', { coins: 100 }), await player('bea')];
      const [bought, paid] = await Promise.all([ana.say('comprar porra'), ana.say(`pagar @${bea.user} 100`)]);
      expect(outcomes([bought, paid])).toEqual(['done', 'not_enough']);
      expect([(await ana.wallet()).coins, await ana.bag(), (await bea.wallet()).coins]).toEqual(
        bought.status === 'done' ? [0, { porra: 1 }, 0] : [0, {}, 100],
      );
    }));

  it('sells the last unit to one of 20 buyers, and the others keep their money', async () => {
    const buyers = await together(20, (place) => guild.player(`buyer${place}`, { coins: 50 }));
    const replies = await Promise.all(buyers.map((buyer) => buyer.say('comprar cafe')));
    expect(outcomes(replies)).toEqual(['done', ...repeat(19, 'sold_out')]);
    expect(await Promise.all(buyers.map(async (buyer) => [(await buyer.wallet()).coins, await buyer.bag()]))).toEqual(
      replies.map(({ status }) => (status === 'done' ? [20, { cafe: 1 }] : [50, {}])),
    );
  });

  describe('on the market', () => {
    const list = async (seller, quantity, price = 10) =>
      (await seller.get(inventory.createListing, { item: 'junco', quantity, price })).id;
    const reeds = async (players) =>
      (await Promise.all(players.map((each) => each.bag()))).map(({ junco = 0 }) => junco);
    const purses = async (players) =>
      (await Promise.all(players.map((each) => each.wallet()))).map(({ coins }) => coins);

    it.each(['its id', 'name'])('sells 7 units to 7 of 20 buyers who ask by %s', async (by) => {
      const ana = await guild.player('ana', { items: { junco: 7 } });
      const listing = await list(ana, 7);
      const buyers = await together(20, (place) => guild.player(`buyer${place}`, { coins: 50 }));
      const replies = await together(20, (place) =>
        by === 'name'
          ? buyers[place].call(inventory.buyCheapest, { item: 'junco', maxTotal: 10 })
          : buyers[place].call(inventory.buyListing, { listing }),
      );
      expect(outcomes(replies)).toEqual([...repeat(7, 'done'), ...repeat(13, 'sold_out')]);
      const won = replies.map(({ status }) => Number(status === 'done'));
      expect(await reeds([ana, ...buyers])).toEqual([0, ...won]);
      expect(await purses([ana, ...buyers])).toEqual([7 * 9, ...won.map((units) => 50 - 10 * units)]);
    });

    it.each(['cancelled', 'expired'])('moves each unit once when a listing is bought as it is %s', (why) =>
      inRounds(async (player) => {
        const [ana, bea] = [await player('ana', { items: { junco: 12 } }), await player('bea', { coins: 100 })];
        const listing = await list(ana, 12);
        const buy = () => bea.call(inventory.buyListing, { listing });
        await game.advance(inventory.LISTING_LIFE / 1000 - 1);
        const buying = together(4, buy);
        // It ends once one purchase has been answered, with others at every stage.
        await Promise.race([buy(), buying]);
        const late = together(4, buy);
        if (why === 'expired') game.clock.advance(1);
        await Promise.all([
          why === 'expired' ? game.sweep() : together(2, () => ana.call(inventory.withdrawListing, { listing })),
          buying,
          late,
        ]);
        await game.settle();
        const own = async (type) => (await guild.events(type)).filter(({ data }) => data.listing === listing);
        const sold = (await own('listing_sold')).length;
        expect(await own('listing_withdrawn')).toMatchObject([{ data: { why, quantity: 12 - sold } }]);
        expect([await reeds([ana, bea]), await purses([ana, bea])]).toEqual([
          [12 - sold, sold],
          [9 * sold, 100 - 10 * sold],
        ]);
      }),
    );

    it('opens 10 of 15 listings of one player', async () => {
      const ana = await guild.player('ana', { items: { junco: 15 } });
      const replies = await together(15, () => ana.call(inventory.createListing, { item: 'junco', price: 1 }));
      expect(outcomes(replies)).toEqual([...repeat(10, 'done'), ...repeat(5, 'too_many_listings')]);
      expect(await ana.bag()).toEqual({ junco: 5 });
    });
  });

  it("keeps one buyer's limit", async () => {
    const ana = await guild.player('ana', { coins: 50 });
    const replies = await together(10, () => ana.say('comprar junco'));
    expect(outcomes(replies)).toEqual([...repeat(3, 'done'), ...repeat(7, 'limit_reached')]);
    expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([47, { junco: 3 }]);
  });

  it("meets a chest's guarantee on every fourth opening, and counts no opening that was refused", () =>
    inRounds(async (player) => {
      const ana = await player('ana', { items: { ostra: 14 } });
      const open = () => ana.call(inventory.open, { item: 'ostra' });
      expect(outcomes(await together(20, open))).toEqual([...repeat(14, 'done'), ...repeat(6, 'not_enough')]);
      expect(await ana.bag()).toEqual({ junco: 14, perla: 3 });
      await ana.grant({ items: { ostra: 2 } });
      await open();
      expect(await ana.bag()).toEqual({ ostra: 1, junco: 15, perla: 3 });
      await open();
      expect(await ana.bag()).toEqual({ junco: 16, perla: 4 });
    }));

  it('starts one job from one set of inputs, and delivers it once', () =>
    inRounds(async (player) => {
      const ana = await player('ana', { items: { arcilla: 10, turba: 20 } });
      expect(outcomes(await together(2, () => ana.say('fundir arcilla 10')))).toEqual(['done', 'not_enough']);
      await game.advance(10);
      expect(await ana.bag()).toEqual({ ladrillo: 10, turba: 10 });
    }));

  it('ends a job once when it is cancelled just as it falls due', () =>
    inRounds(async (player) => {
      const ana = await player('ana', { items: { arcilla: 4, turba: 4 } });
      await ana.get(crafting.smelt, { item: 'arcilla', quantity: 4 });
      await game.settle();
      game.clock.advance(4);
      await Promise.all([game.advance(0), together(2, () => ana.call(crafting.cancelJob, {}))]);
      await game.settle();
      expect(await ana.bag()).toEqual({ ladrillo: 4 });
    }));

  it('pays one of 20 daily claims, and answers that message alike after a restart', async () => {
    const ana = await guild.player('ana');
    const claim = (place) => ana.say('daily', { id: `message-${place}` });
    const replies = await together(20, claim);
    expect(outcomes(replies)).toEqual([...repeat(19, 'cooldown'), 'done']);
    await game.restart();
    await game.advance(86_400);
    const gist = ({ status, code, data }) => ({ status, code, data });
    expect((await together(20, claim)).map(gist)).toEqual(replies.map(gist));
    expect((await ana.wallet()).coins).toBe(100);
  });

  it('acts once on one message that reaches both replicas at once', async () => {
    const ana = await guild.player('ana', { coins: 1000 });
    const replies = await together(10, () => ana.call(economy.buy, { item: 'porra' }, 'same'));
    expect(replies).toEqual(repeat(10, { ...replies[0], status: 'done' }));
    expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([900, { porra: 1 }]);
  });

  it('spends nothing on a mutation whose item has been given away', async () => {
    const [ana, bea] = [await guild.player('ana', { coins: 10, items: { junco: 1 } }), await guild.player('bea')];
    const { quote } = await ana.get(crafting.quoteMutation, { item: 'junco' });
    await ana.get(inventory.give, { to: bea.id, item: 'junco' });
    expect(await ana.call(crafting.confirmMutation, { quote })).toMatchObject({ code: 'not_enough' });
    expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([10, {}]);
  });

  it('lets an item be mutated or given away, never both', () =>
    inRounds(async (player) => {
      const [ana, bea] = [await player('ana', { coins: 10, items: { junco: 1 } }), await player('bea')];
      const { quote } = await ana.get(crafting.quoteMutation, { item: 'junco' });
      const [mutated, given] = await Promise.all([
        ana.call(crafting.confirmMutation, { quote }),
        ana.call(inventory.give, { to: bea.id, item: 'junco' }),
      ]);
      expect(outcomes([mutated, given])).toEqual(['done', 'not_enough']);
      expect([(await ana.wallet()).coins, await ana.bag(), await bea.bag()]).toEqual(
        given.status === 'done' ? [10, {}, { junco: 1 }] : [0, { horno: 1 }, {}],
      );
    }));

  it('gathers at most once in a cooldown, and only with a tool that it then wears', () =>
    inRounds(async (player) => {
      const [ana, bea] = [await player('ana', { items: { porra: 1 } }), await player('bea')];
      const [, ...replies] = await Promise.all([
        // The question takes about as long as gathering needs to choose its tool.
        ana.bag().then(() => ana.call(inventory.give, { to: bea.id, item: 'porra' })),
        ...Array.from({ length: 4 }, () => ana.call(combat.gather, {})),
      ]);
      const times = replies.filter(({ status }) => status === 'done').length;
      const bags = await Promise.all([ana, bea].map((each) => each.get(inventory.bag, { player: each.id })));
      expect(times).toBeLessThanOrEqual(1);
      expect((await ana.bag())['arcilla'] ?? 0).toBe(times);
      expect(bags.flatMap(({ rows }) => rows.flatMap(({ copies = [] }) => copies))).toEqual([
        { durability: 50 - times, maxDurability: 50, quantity: 1 },
      ]);
    }));

  it('moves both sides of a trade or neither, whatever else its players do', () =>
    inRounds(async (player) => {
      const [ana, bea] = [await player('ana', { coins: 60 }), await player('bea', { items: { porra: 1 } })];
      const eva = await player('eva', { items: { porra: 1 } });
      const { trade } = await ana.get(inventory.proposeTrade, {
        to: bea.id,
        offered: [{ asset: 'coins', quantity: 60 }],
        wanted: [{ asset: 'item:porra', quantity: 1 }],
      });
      const [stranger, ...replies] = await Promise.all([
        eva.call(inventory.acceptTrade, { trade }),
        bea.call(inventory.acceptTrade, { trade }),
        bea.call(inventory.acceptTrade, { trade }),
        // The question takes about as long as the trade needs to reach the wallet.
        ana.bag().then(() => ana.call(economy.pay, { to: eva.id, amount: 60 })),
      ]);
      expect(stranger).toMatchObject({ code: 'no_trade' });
      expect(replies.filter(({ status }) => status === 'done')).toHaveLength(1);
      const coins = await Promise.all([ana, bea, eva].map(async (each) => (await each.wallet()).coins));
      expect([coins, await ana.bag(), await bea.bag()]).toEqual(
        replies[2].status === 'done' ? [[0, 0, 60], {}, { porra: 1 }] : [[0, 60, 0], { porra: 1 }, {}],
      );
    }));

  it('keeps one weapon in one place when it is equipped and given at once', () =>
    inRounds(async (player) => {
      const [ana, bea] = [await player('ana', { items: { porra: 1 } }), await player('bea')];
      const replies = await Promise.all([ana.say('equipar porra'), ana.say(`dar @${bea.user} porra`)]);
      expect(outcomes(replies)).toEqual(['done', 'not_enough']);
      const { equipment } = await ana.get(combat.profile, { player: ana.id });
      expect([equipment.weapon?.item, await ana.bag(), await bea.bag()]).toEqual(
        replies[0].status === 'done' ? ['porra', {}, {}] : [undefined, {}, { porra: 1 }],
      );
    }));

  it('undoes a payment once when both replicas are asked to, though the coins would do for more', () =>
    inRounds(async (player) => {
      const [admin, ana, bea] = [
        await guild.admin(),
        await player('ana', { coins: 10 }),
        await player('bea', { coins: 100 }),
      ];
      const { exchange } = await ana.get(economy.pay, { to: bea.id, amount: 10 });
      const replies = await together(6, () => admin.call(economy.undo, { exchange }));
      expect(outcomes(replies)).toEqual([...repeat(5, 'already_undone'), 'done']);
      expect([(await ana.wallet()).coins, (await bea.wallet()).coins]).toEqual([10, 100]);
    }));

  it('undoes a purchase once when both replicas are asked to, and gives back what the losers took', async () => {
    await inRounds(async (player) => {
      const [admin, ana] = [await guild.admin(), await player('ana', { coins: 30, items: { cafe: 9 } })];
      const { exchange } = await ana.get(economy.buy, { item: 'cafe' });
      const replies = await together(6, () => admin.call(economy.undo, { exchange }));
      expect(outcomes(replies)).toEqual([...repeat(5, 'already_undone'), 'done']);
      expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([30, { cafe: 9 }]);
    });
    expect(await guild.events('exchange_undone')).toHaveLength(ROUNDS.length);
    const bea = await guild.player('bea', { coins: 60 });
    expect(outcomes([await bea.say('comprar cafe'), await bea.say('comprar cafe')])).toEqual(['done', 'sold_out']);
  });

  it('pays the loot of one kill once, and resumes a fight after a restart', async () => {
    const ana = await guild.player('ana', { items: { porra: 1 } });
    await ana.get(combat.explore, { area: 'marisma' });
    await game.restart();
    expect(outcomes(await together(6, () => ana.call(combat.auto, {})))).toEqual(['done', ...repeat(5, 'no_fight')]);
    expect([(await ana.wallet()).coins, await ana.bag()]).toEqual([7, { porra: 1, junco: 2 }]);
    expect(await ana.say('equipar porra')).toMatchObject({ status: 'done' });
  });

  it('takes the stakes for one duel, and settles them once when both players fall silent', async () => {
    const [ana, bea, eva] = await Promise.all(['ana', 'bea', 'eva'].map((name) => guild.player(name, { coins: 100 })));
    const offers = await Promise.all([bea, eva].map((rival) => rival.get(match.challenge, { to: ana.id, stake: 30 })));
    const replies = await together(4, (place) => ana.call(match.acceptChallenge, { match: offers[place % 2].match }));
    expect(replies.filter(({ status }) => status === 'done')).toHaveLength(1);
    for (let turn = 0; turn < 5; turn++) await game.advance(300);
    const coins = await Promise.all([ana, bea, eva].map(async (each) => (await each.wallet()).coins));
    expect(coins.sort((a, b) => a - b)).toEqual([70, 100, 130]);
    expect(await guild.events('match_ended')).toHaveLength(1);
  });

  it('pays a pot once when both players surrender together', () =>
    inRounds(async (player) => {
      const [ana, bea] = [await player('ana', { coins: 50 }), await player('bea', { coins: 50 })];
      await ana.get(match.challenge, { to: bea.id, stake: 50 });
      await bea.get(match.acceptChallenge, {});
      const replies = await Promise.all([ana, bea].map((each) => each.call(match.surrender, {})));
      expect(outcomes(replies)).toEqual(['done', 'no_duel']);
      await game.settle();
      expect([(await ana.wallet()).coins, (await bea.wallet()).coins]).toEqual(
        replies.map(({ code }) => (code ? 100 : 0)),
      );
    }));
});
