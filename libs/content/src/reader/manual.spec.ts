import * as content from '@fragua/contracts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { readPart, readWorld } from './read';

const page = readFileSync(join(__dirname, '../../../../docs/admins/world-format.md'), 'utf8');

it.each(page.match(/^```(?:json|yaml)$[^]*?^```$/gm)!)('the manual has a sound example in block %#', (block) =>
  expect(readWorld(block)).toMatchObject({ errors: [], warnings: [] }),
);

it('the manual has a sound example of each drop format', () => {
  const examples = [...page.matchAll(/`([[{].*"concha".*?)`/g)].map(([, text]) => JSON.parse(text!));
  expect(examples.map((drops) => readPart(content.dropsSchema, drops).errors)).toEqual([[], [], []]);
});

it('the manual names every field and variable', () => {
  const fields = new Set<string>(content.TEMPLATE_VARIABLES);
  JSON.stringify(z.toJSONSchema(content.worldSchema.omit({ decks: true })), (name, value) => {
    if (name === 'properties') for (const field of Object.keys(value)) fields.add(field);
    return value;
  });
  expect(fields.size).toBeGreaterThan(100);
  expect([...fields].filter((field) => !new RegExp(`[\`.{]${field}[\`.}]`).test(page))).toEqual([]);
});
