import { readParsedWorld } from '@fragua/content';
import { cardOf, chestOf, ChestRolls, deckKeyOf, droppedItemKeys, match, progress } from '@fragua/contracts';
import { isPlayable } from '@fragua/engine';
import { itemAsset, LANGUAGES, quantityOf, Random } from '@fragua/kernel';
import { textOf, useGame } from '@fragua/testing/game';
import { starterWorld, starterWorldIn } from '../src/world';

const game = useGame();
const { items, offers, mobs, decks, quests } = readParsedWorld(starterWorld).world!;
const item = (key) => items.find((each) => each.key === key)!;
const cards = items.filter(({ type }) => type === 'card');
const packs = offers.filter(({ itemKey }) => chestOf(item(itemKey))?.guarantee);
const rivals = decks.filter(
  (deck) => !isPlayable(deck) && !cards.some((card) => cardOf(card).deck === deckKeyOf(deck.name)),
);
const duels = quests.filter(({ goals }) => goals.some(({ do: verb, target }) => verb === 'duel_win' && target));

it('has 44 cards, each the item of a namesake in a set, all in packs and many in drops', () => {
  const faceOf = ({ deck, card }) => {
    const set = decks.find(({ name }) => deckKeyOf(name) === deck);
    return [set.playable, set.cards.find(({ id }) => id === card).name];
  };
  const keys = cards.map(({ key }) => key);
  expect(new Set(cards.map(({ name }) => name)).size).toBe(44);
  expect(cards.map((card) => faceOf(cardOf(card)))).toEqual(cards.map(({ name }) => [false, name]));
  expect(packs.flatMap(({ itemKey }) => droppedItemKeys(item(itemKey).metadata.loot))).toEqual(keys);
  expect(mobs.flatMap(({ drops }) => droppedItemKeys(drops)).filter((key) => keys.includes(key))).toHaveLength(21);
});

it('asks 800,000 to 1,000,000 coins in packs for all the copies that decks can hold, and buys little of them back', () => {
  const [random, collectors] = [new Random('packs'), 200];
  let [spent, resale] = [0, 0];
  for (const { itemKey, price } of packs) {
    const rolls = new ChestRolls(chestOf(item(itemKey)), (key) => item(key).rarity);
    const set = droppedItemKeys(item(itemKey).metadata.loot).map(item);
    for (let collector = 0; collector < collectors; collector++) {
      const wanted = set.map(({ rarity }) => (rarity === 'legendary' ? 1 : match.MAX_BUILT_COPIES));
      for (let misses = 0; wanted.some((copies) => copies > 0); spent += price.coins) {
        const opened = rolls.open(random, misses);
        misses = opened.misses;
        set.forEach(({ key, value }, place) => {
          wanted[place] -= quantityOf(opened.loot, itemAsset(key));
          resale += (quantityOf(opened.loot, itemAsset(key)) * value.coins) / 2;
        });
      }
    }
  }
  expect(spent / collectors).toBeGreaterThan(800_000);
  expect(spent / collectors).toBeLessThan(1_000_000);
  expect(resale / spent).toBeLessThan(0.03);
});

it('has a quest for each rival, which follows the one before and pays cards', () => {
  expect(duels.map(({ goals }) => goals[0].target)).toEqual(rivals.map(({ name }) => name));
  expect(duels.map(({ after }) => after)).toEqual(['una_partida', ...duels.slice(0, -1).map(({ key }) => key)]);
  const paysCards = ({ rewards }) => Object.keys(rewards.items).some((key) => item(key).type === 'card');
  expect(duels.map(paysCards)).toEqual(Array(6).fill(true));
});

it.each(LANGUAGES)("starts each rival's duel by typing what its quest says, in %s", async (language) => {
  const guild = await game.guild({ settings: { language } });
  await (await guild.admin()).say('!world install');
  const ana = await guild.player('ana');
  const world = starterWorldIn(language);
  for (const [place, { name }] of rivals.entries()) {
    const { description } = world.quests.find(({ key }) => key === duels[place].key);
    const [, command] = [...description.matchAll(/[«“](.+?)[»”]/g)].at(-1);
    expect((await ana.say(`!mazo ${name}`)).code).toBe('invalid_deck');
    expect((await ana.say(`!${command}`)).status).toBe('done');
    await ana.get(match.surrender, {});
    expect((await guild.events('match_ended')).at(-1).data.decks[1]).toBe(name);
  }
});

it('pays a win over the first rival in cards and a pack, and opens the next', async () => {
  const guild = await game.guild();
  await (await guild.admin()).say('!world install');
  const victor = { ...decks[0].cards[0], attack: 99, health: 99, range: 9 };
  await guild.define({
    decks: [{ ...decks[0], cards: [victor] }],
    quests: [{ ...quests.find(({ key }) => key === 'una_partida'), after: null }],
  });
  const ana = await guild.player('ana');
  await ana.grant({ xp: 2000 });
  for (const rival of ['Bosque', 'Remedios', 'Tito']) {
    await game.settle();
    const { units } = await ana.get(match.challengeComputer, { deck: rival });
    const [own, other] = [0, 1].map((seat) => units.find((unit) => unit.leader && unit.seat === seat).cell);
    expect((await ana.say(`!golpear ${own} ${other}`)).data.status).toBe('finished');
  }
  await game.settle();
  expect(await ana.bag()).toMatchObject({ carta_erizo: 2, carta_urraca: 1, sobre_susurros: 1 });
  expect(textOf(await ana.say('!coleccion'))).toContain('Susurros del Bosque — 2/11');
  const { rows } = await ana.get(progress.questLog, { player: ana.id, limit: 100 });
  expect(rows.find(({ key }) => key === 'rival_remedios')).toMatchObject({ done: false });
});
