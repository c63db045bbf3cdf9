import { starterWorld } from '@fragua/starter';
import Ajv from 'ajv';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileJsonSchemas } from './json-schemas';
import { lighthouse } from './lighthouse.fixture';
import { readParsedWorld } from './read';

const fileOf = (name) => join(__dirname, '../../../../schemas', `${name}.schema.json`);
const published = (name) => JSON.parse(readFileSync(fileOf(name), 'utf8'));
const faultsOf = (name, value) => {
  const validate = new Ajv({ strict: false }).compile(published(name));
  return validate(value) ? [] : validate.errors!.map(({ instancePath }) => instancePath);
};

it.each(Object.entries(fileJsonSchemas()))('schemas/%s is current (UPDATE_SCHEMAS=1 rewrites it)', (name, schema) => {
  if (process.env['UPDATE_SCHEMAS']) writeFileSync(fileOf(name), `${JSON.stringify(schema, null, 2)}\n`);
  expect(published(name)).toEqual(schema);
});

it('accepts worlds as written and in normal form', () => {
  for (const world of [starterWorld, lighthouse]) {
    expect(faultsOf('world', world)).toEqual([]);
    expect(faultsOf('world', readParsedWorld(world).world)).toEqual([]);
    expect(faultsOf('decks', world)).toEqual([]);
  }
});

it('accepts both mob formats, and an item', () => {
  for (const mob of lighthouse.mobs) expect(faultsOf('mob', mob)).toEqual([]);
  expect(faultsOf('item', lighthouse.items[0])).toEqual([]);
});

it('refuses what the reader refuses', () => {
  expect(faultsOf('item', { ...lighthouse.items[0], key: 'con espacios' })).toEqual(['/key']);
  expect(faultsOf('world', { offers: [{ itemKey: 'caldo' }] })).toEqual(['/offers/0']);
  expect(faultsOf('mob', { key: 'a', name: 'A', base: { hp: 1, attack: 1 } })).toContain('');
});
