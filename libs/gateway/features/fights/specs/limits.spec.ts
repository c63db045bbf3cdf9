import { combat } from '@fragua/contracts';
import { useGame } from '@fragua/testing/game';
import fc from 'fast-check';

const game = useGame();

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
// JSON spends six bytes on the first of these, and three on each letter of a key.
const nameOf = (n) => String(n).padStart(100, '\u0001');
const keyOf = (n) => String(n).padStart(64, '龍');

/** They outlast the fight and end it for neither side, so that they pile up. */
const effects = fc.constantFrom(
  { type: 'direct_damage', target: 'self', value: 1, duration: 1000 },
  { type: 'direct_damage', target: 'self', value: 2, duration: 500 },
  { type: 'heal', target: 'self', value: 1, duration: 1000 },
  { type: 'attribute_modifier', target: 'self', attribute: 'speed', value: 1, duration: 3 },
);
const abilities = fc.array(fc.array(effects, { minLength: 10, maxLength: 10 }), { minLength: 20, maxLength: 20 });

function worldOf(lists) {
  const items = times(100, (n) => ({ key: keyOf(n), name: nameOf(n), type: 'material' }));
  const mobs = times(25, (n) => ({
    key: keyOf(n),
    name: nameOf(n),
    description: '\u0001'.repeat(1000),
    tier: 1,
    tags: times(20, nameOf),
    base: { hp: 1e9, attack: 0 },
    drops: { items: Object.fromEntries(items.map(({ key }) => [key, {}])) },
    behavior: { maxRounds: 1000, abilities: lists.map((list, place) => ({ name: nameOf(place), effects: list })) },
  }));
  const levels = times(100, () => ({ mobs: mobs.map(({ key }) => key) }));
  return { items, mobs, areas: [{ key: 'pit', name: nameOf(0), levels }] };
}

describe('with every text and list of a world at its limit', () => {
  it('each reply about a fight fits in a message, and `auto` plays a bounded stretch of it', async () => {
    const property = fc.asyncProperty(abilities, async (lists) => {
      const ana = await (await game.guild(worldOf(lists))).player('ana', { xp: 1e9 });
      await ana.get(combat.atlas, { player: ana.id, limit: 500 });
      await ana.get(combat.describeArea, { player: ana.id, name: 'pit', limit: 500 });
      await ana.get(combat.bestiary, { limit: 500 });
      await ana.get(combat.scaledMob, { name: keyOf(0) });
      await ana.get(combat.itemSources, { item: keyOf(0) });
      await ana.get(combat.explore, { area: 'pit' });
      const first = await ana.get(combat.auto, {});
      const { fight, rounds, ending, log } = await ana.get(combat.auto, {});
      expect([ending, fight.round]).toEqual([null, first.rounds + rounds]);
      expect(log).toHaveLength(200);
      expect(log.at(-1).round).toBe(fight.round);
    });
    await fc.assert(property, { numRuns: 3, seed: 20_261_229, endOnFailure: true });
  });
});
