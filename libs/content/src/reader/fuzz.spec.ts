import { worldSchema } from '@fragua/contracts';
import { Random } from '@fragua/kernel';
import fc from 'fast-check';
import { stringify } from 'yaml';
import { compactWorld } from './compact';
import { lighthouse } from './lighthouse.fixture';
import { readJson, readParsedWorld, readWorld } from './read';

/** Either there are errors, or there is a world that can be stored and that reads back as itself. */
function isAccepted({ errors, warnings, world }) {
  for (const { code, message } of [...errors, ...warnings]) {
    expect(code).toMatch(/^[a-z_]+$/);
    expect(message.isWellFormed() && !message.includes('\0')).toBe(true);
  }
  expect(world === null).toBe(errors.length > 0);
  if (world === null) return false;
  const stored = JSON.stringify(world);
  expect(stored).not.toMatch(/\\u0000|\\ud[89a-f]/);
  expect(JSON.stringify(readWorld(stored).world)).toBe(stored);
  expect(JSON.stringify(worldSchema.parse(world))).toBe(stored);
  expect(readWorld(JSON.stringify(compactWorld(world))).world).toEqual(JSON.parse(stored));
  return true;
}

function expectBothOutcomes(outcomes) {
  expect(outcomes.filter(Boolean).length).toBeGreaterThan(20);
  expect(outcomes.filter((accepted) => !accepted).length).toBeGreaterThan(20);
}

function slotsOf(value) {
  if (typeof value !== 'object' || value === null) return [];
  return Object.keys(value).flatMap((name) => [[value, name], ...slotsOf(value[name])]);
}

const ODD = [
  null,
  '',
  ' ',
  '7',
  '1.500',
  '30%',
  'Sí',
  'constructor',
  '__proto__',
  '\0',
  '\udc00',
  '{x}',
  -1,
  0,
  0.5,
  3,
  1e21,
  true,
  [],
  {},
  [[]],
  ['a'],
  [{}],
  { coins: 1 },
  { items: {} },
  { length: 1 },
  { toString: 1 },
];

it('survives odd values in any field', () => {
  const random = new Random('values');
  const outcomes = Array.from({ length: 600 }, () => {
    const file = structuredClone(lighthouse);
    for (let edits = random.int(1, 2); edits > 0; edits--) {
      const [holder, name] = random.pick(slotsOf(file))!;
      holder[name] = structuredClone(random.pick(ODD));
    }
    return isAccepted(readParsedWorld(file, { language: random.pick(['en', 'es']) }));
  });
  expectBothOutcomes(outcomes);
});

it('survives odd names for any field', () => {
  const random = new Random('names');
  const outcomes = Array.from({ length: 400 }, () => {
    const file = structuredClone(lighthouse);
    const [holder, name] = random.pick(slotsOf(file).filter(([each]) => !Array.isArray(each)))!;
    const odd = random.pick(['constructor', '__proto__', 'toString', 'a\0', '\udc00']);
    Object.defineProperty(holder, odd, { value: holder[name], enumerable: true });
    return isAccepted(readWorld(JSON.stringify(file)));
  });
  expectBothOutcomes(outcomes);
});

it.each([
  ['JSON', JSON.stringify(lighthouse, null, 1)],
  ['YAML', stringify(lighthouse)],
])('survives slips of the finger in %s', (seed, text) => {
  const random = new Random(seed);
  const outcomes = Array.from({ length: 200 }, () => {
    const at = random.int(0, text.length);
    const slip = random.pick([...'"“”\'\\{}[],:#&*!|>-`\n\t 0é', '', '//', '/*', '```', '<<: ']);
    return isAccepted(readWorld(text.slice(0, at) + slip + text.slice(at + random.int(0, 2))));
  });
  expectBothOutcomes(outcomes);
});

it('survives any bytes', () =>
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 60 }), (bytes) => void isAccepted(readWorld(bytes))),
    { seed: 1, numRuns: 500 },
  ));

it('gives sound JSON the meaning that JSON.parse does', () => {
  const text = fc.string({ unit: fc.constantFrom(...'"“”\'`\\/*,: \n{}añ') });
  const values = fc.dictionary(text, fc.oneof(text, fc.integer(), fc.boolean(), fc.array(text)));
  fc.assert(
    fc.property(values, fc.constantFrom(0, 2), (value, indent) => {
      const written = JSON.stringify(value, null, indent);
      expect(readJson(written).value).toEqual(JSON.parse(written));
    }),
    { seed: 2, numRuns: 500 },
  );
});
