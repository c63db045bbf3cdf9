import { lateMetadata, skillsOfItem, withInertMetadata } from '@fragua/contracts';
import { compactWorld } from './compact';
import { readEntry, readParsedWorld } from './read';

const written = (tool) => ({ key: 'pico', name: 'Pico', type: 'material', metadata: { tool } });
const read = (tool, language?) => readEntry('item', written(tool), { language });

describe('a field of metadata that came late', () => {
  it('is read as leniently as any other', () => {
    const { value, warnings } = read({ type: ' pico ', tier: '2' });
    expect([lateMetadata(value, 'tool'), warnings]).toEqual([{ type: 'pico', tier: 2 }, []]);
    expect(lateMetadata(read({ type: 'pico' }).value, 'tool')).toEqual({ type: 'pico', tier: 1 });
  });

  it.each([['martillo'], [''], [true], [3], [['a']], [{ tier: '2' }], [{ type: 'pico', tier: 'alto' }]])(
    'keeps %j as written, with a warning',
    (tool) => {
      const { value, errors, warnings } = read(tool);
      expect([errors, value.metadata.tool, lateMetadata(value, 'tool')]).toEqual([[], tool, null]);
      expect(warnings).toMatchObject([{ code: 'inert_field', path: 'metadata.tool' }]);
    },
  );

  it('says what is wrong with it', () =>
    expect(read({ type: 'pico', tier: 'alto' }, 'es').warnings[0].message).toBe(
      'Objeto "pico": metadata.tool se conserva, pero no hace nada: metadata.tool.tier debe ser un número, no "alto".',
    ));

  it('does nothing in an old revision, is exported as written, and counts once that is imported', () => {
    const { world } = readParsedWorld({ items: [written({ type: 'pico', tier: 2 })] });
    const old = withInertMetadata(world.items[0]);
    expect(lateMetadata(old, 'tool')).toBeNull();
    expect(compactWorld({ ...world, items: [old] })['items']).toEqual([written({ type: 'pico', tier: 2 })]);
    expect(readEntry('item', old)).toEqual({ value: world.items[0], errors: [], warnings: [] });
  });
});

describe("gear's abilities", () => {
  const sword = (abilities) =>
    readEntry('item', { key: 'e', name: 'E', type: 'equipment', metadata: { slot: 'weapon', abilities } });
  const slash = { name: 'Tajo', mana: '4', effects: [{ type: 'strike' }] };

  it('are skills, but not in an old revision', () => {
    const { value, warnings } = sword([slash]);
    expect([skillsOfItem(value), warnings]).toEqual([[{ ...slash, mana: 4, cooldown: 0 }], []]);
    expect(skillsOfItem(withInertMetadata(value))).toEqual([]);
  });

  it.each([[['fuego']], ['fuego'], [[{ name: 'Tajo' }]], [Array(6).fill(slash)]])(
    'are kept as %j, and do nothing',
    (abilities) => {
      const { value, warnings } = sword(abilities);
      expect([value.metadata.abilities, skillsOfItem(value)]).toEqual([abilities, []]);
      expect(warnings).toMatchObject([{ code: 'inert_field', path: 'metadata.abilities' }]);
    },
  );
});
