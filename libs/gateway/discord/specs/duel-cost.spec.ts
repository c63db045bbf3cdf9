import { match } from '@fragua/contracts';
import { computerTurn, concluded } from '@fragua/engine';
import { readAction } from '@fragua/gateway/chat';
import { Random } from '@fragua/kernel';
import { starterDecks } from '@fragua/starter';
import { useBot } from '@fragua/testing/game';
import { Painter } from '../src/render/painter';

const bot = useBot();
const ROUNDS = 6;
/** What each click takes a player. */
const THOUGHT = 5;
const chooseMove = (view, random) => concluded(computerTurn('normal')(view, random));
const { shuffle } = Random.prototype;

// Drawing some hundred pictures would take most of this test's time, and other tests look at them.
beforeAll(() => jest.spyOn(Painter.prototype, 'png').mockResolvedValue(Buffer.from('picture')));

/** Two people at Discord. All that they do goes through `act`, which counts it, and they use only what is on show. */
class Table {
  interactions = 0;
  board;
  readonly hands = new Map();

  constructor(readonly server) {}

  async act(deed) {
    bot.game.clock.advance(THOUGHT);
    this.interactions++;
    const { id } = deed();
    await bot.discord.until('an answer', () => bot.discord.requests.some(({ route }) => route.includes(`/${id}/`)));
  }

  /** The message, once its controls are those of this version of the duel. */
  at(message, version) {
    return bot.discord.until(`controls for version ${version}`, () => {
      const now = bot.discord.current(message);
      return new RegExp(`v=${version}\\b`).test(JSON.stringify(now.components)) && now;
    });
  }

  /** Picks the option that runs this command with just these cells and card. Returns whether there was one. */
  async choose(member, message, command, wanted) {
    for (const { custom_id: menu, options } of message.selects) {
      const option = options.find(({ value }) => {
        const action = readAction(value.split('|')[0]);
        const { m, v, ...args } = action.args;
        return action.command === command && JSON.stringify(args) === JSON.stringify(wanted);
      });
      if (!option) continue;
      await this.act(() => member.select(message, option.value, menu));
      return true;
    }
    return false;
  }

  async order(member, version, command, cells) {
    if (await this.choose(member, await this.at(this.board, version), command, cells)) return;
    expect(await this.choose(member, bot.discord.current(this.board), 'duel-board', { unit: cells.from })).toBe(true);
    expect(await this.choose(member, bot.discord.current(this.board), command, cells)).toBe(true);
  }

  async play(member, version, { card, cell, target }) {
    if (!this.hands.has(member)) {
      await this.act(() => member.click(bot.discord.current(this.board), 'Mano'));
      this.hands.set(member, await bot.discord.nextEphemeral());
    }
    const hand = await this.at(this.hands.get(member), version);
    const whole = () => this.choose(member, bot.discord.current(hand), 'play', { card: `#${card}`, cell, target });
    for (const step of [{ card: `${card}` }, { card: `${card}`, cell }]) {
      if (await whole()) return;
      expect(await this.choose(member, bot.discord.current(hand), 'duel-hand', step)).toBe(true);
    }
    expect(await whole()).toBe(true);
  }
}

/** The attack that the computer would make with a unit that it has just moved, if it would make one at once. */
function attackAfter(seen, { from, to }, random) {
  const board = match.boardOf(seen);
  const units = board.units.map((unit) => (unit.cell === from ? { ...unit, cell: to, movedOn: board.turn } : unit));
  const next = chooseMove({ ...board, units }, random);
  return next.type === 'attack' && next.from === to ? next.to : undefined;
}

/** Starter decks whose leaders cannot fall, so that all the rounds are played whatever the shuffle. */
const decks = starterDecks.map((deck) => ({
  ...deck,
  cards: deck.cards.map((card) => (card.type === 'legend' ? { ...card, health: 200 } : card)),
}));

it.each([
  ['Forja', 'Bosque', 1],
  ['Tormenta', 'Cripta', 2],
  ['Cripta', 'Forja', 3],
])(
  'plays six rounds of %s against %s in at most 70 interactions, with two pings',
  async (one, other, seed) => {
    const random = new Random(seed);
    const dealer = new Random(seed);
    jest.spyOn(Random.prototype, 'shuffle').mockImplementation((cards) => shuffle.call(dealer, cards));
    jest.spyOn(Random.prototype, 'chance').mockImplementationOnce(() => seed % 2 === 1);
    const server = await bot.server({ decks });
    server.discord.botRole.setPermissions('CreatePublicThreads', 'SendMessagesInThreads');
    const [ana, luis] = [await server.member('Ana'), await server.member('Luis')];
    const players = [await server.player(ana), await server.player(luis)];
    await players[0].get(match.chooseDeck, { deck: one });
    await players[1].get(match.chooseDeck, { deck: other });
    const table = new Table(server);

    await table.act(() => ana.slash('duelo', { rival: `${luis}` }));
    const challenge = await bot.discord.nextMessage();
    await table.act(() => luis.click(challenge, 'Aceptar'));
    table.board = await bot.discord.nextSaying(/Le toca a/);
    await bot.discord.until('the call to the thread', () => bot.discord.pings.includes(ana.id));

    // Both play as the computer would.
    const made = [];
    let seen = await players[0].get(match.duel, {});
    while (seen.round <= ROUNDS) {
      const member = [ana, luis][seen.activeSeat];
      const player = players[seen.activeSeat];
      seen = await player.get(match.duel, {});
      const { version } = seen;
      const move = chooseMove(match.boardOf(seen), random);
      const attack = move.type === 'move' ? attackAfter(seen, move, random) : undefined;
      if (move.type === 'play') await table.play(member, version, move);
      else if (move.type === 'move')
        await table.order(member, version, 'move', { from: move.from, to: move.to, attack });
      else if (move.type === 'attack') await table.order(member, version, 'strike', { from: move.from, to: move.to });
      else await table.at(table.board, version).then((board) => table.act(() => member.click(board, 'Pasar')));
      made.push({ ...move, attack });
      seen = await player.get(match.duel, {});
      expect(seen.version).toBe(version + (attack ? 2 : 1));
    }
    await bot.logOut();
    bot.discord.unread.splice(0);

    const count = (holds) => made.filter(holds).length;
    const cost = {
      cards: count(({ type }) => type === 'play'),
      moves: count(({ type }) => type === 'move'),
      attacks: count(({ type, attack }) => type === 'attack' || attack),
      interactions: table.interactions,
      pings: bot.discord.pings.length,
    };
    if (process.env.SHOW_COST) process.stderr.write(`${JSON.stringify(cost)}\n`);
    expect(cost.cards + cost.moves + cost.attacks).toBeGreaterThanOrEqual(30);
    expect(cost.interactions).toBeLessThanOrEqual(70);
    // The challenge, and the call to the thread.
    expect(bot.discord.pings).toEqual([luis.id, ana.id]);
  },
  120_000,
);
