import { checkChange, checkFile, checkWorld } from './check';
import { item, worldOf } from './worlds.fixture';

const brief = (findings) => findings.map(({ code, path }) => `${code} ${path}`);

describe('items of one name', () => {
  const named = (...names) => worldOf({ items: names.map((name, n) => item(`i${n}`, 0, {}, { name })) });

  it('are each pointed to the first', () => {
    const findings = checkWorld(named('Martillo', 'Pico', 'MARTILLO', 'martillo'), { language: 'es' });
    expect(brief(findings)).toEqual(['same_name items.i2.name', 'same_name items.i3.name']);
    expect(findings[0].message).toContain('se llama "MARTILLO", igual que "i0"');
  });

  it('are not those that a mark tells apart', () =>
    expect(checkWorld(named('Peña', 'Pena', 'かき', 'かぎ'))).toEqual([]));

  it('are told of by the change that brings them, and not by the next', () => {
    expect(brief(checkChange(named('Pan'), named('Pan', 'Pan')))).toEqual(['same_name items.i1.name']);
    expect(checkChange(named('Pan', 'Pan'), named('Pan', 'Pan', 'Sal'))).toEqual([]);
  });
});

describe('an offer that has ended', () => {
  const now = Date.parse('2025-11-01T03:00:00Z');
  const shop = (offer, timeZone = 'UTC') =>
    worldOf({
      settings: { timeZone },
      items: [item('pan')],
      offers: [{ itemKey: 'pan', price: { coins: 5 }, endAt: '2025-10-31', ...offer }],
    });

  it('is warned of, in a world and on its own', () => {
    expect(brief(checkWorld(shop({}), { now }))).toEqual(['offer_ended offers.pan.endAt']);
    expect(brief(checkFile({ world: shop({}), shape: 'entry' }, { now }))).toEqual(['offer_ended endAt']);
  });

  it("is not one that is switched off, or whose last day still runs in the guild's zone", () => {
    expect(checkWorld(shop({ enabled: false }), { now })).toEqual([]);
    expect(checkWorld(shop({}, 'America/Mexico_City'), { now })).toEqual([]);
  });

  it('is warned of at each edit of it, and at no other', () => {
    expect(brief(checkChange(shop({}), shop({ stock: 3 }), { now }))).toEqual(['offer_ended offers.pan.endAt']);
    expect(
      checkChange(shop({}), { ...shop({}), items: worldOf({ items: [item('pan'), item('sal')] }).items }, { now }),
    ).toEqual([]);
  });
});
