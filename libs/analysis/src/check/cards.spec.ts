import { checkWorld } from './check';
import { worldOf } from './worlds.fixture';

const spark = { id: 2, name: 'Spark', description: '', type: 'spell', cost: 1, copies: 1, effects: [] };
const card = (key, id) => ({ key, name: key, type: 'card', metadata: { deck: 'Embers', card: id } });

it('names a card that is gone, one out of reach, and a guarantee that nothing meets', () => {
  const metadata = { loot: { spark: 1 }, guarantee: { rarity: 'epic', every: 3 } };
  const items = [card('spark', 2), card('gone', 9), { key: 'box', name: 'Box', type: 'consumable', metadata }];
  const findings = checkWorld(worldOf({ decks: [{ name: 'Embers', cards: [spark] }], items }));
  expect(findings.map(({ code, path }) => `${code} ${path}`)).toEqual(
    expect.arrayContaining([
      'unobtainable items.spark.metadata',
      'unknown_card items.gone.metadata',
      'empty_guarantee items.box.metadata.guarantee',
    ]),
  );
});
