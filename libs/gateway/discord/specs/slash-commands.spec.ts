import { COMMANDS } from '@fragua/gateway';
import { wordingOf } from '@fragua/gateway/chat';
import { definitionsOf } from '../src/slash-commands';

it('registers no shorthand, puts a group under one command, and leaves room under the limit of 100', () => {
  const definitions = definitionsOf(COMMANDS);
  const names = definitions.map(({ name }) => name);
  const shorthands = COMMANDS.commands.filter(({ slash }) => slash === false).map((each) => wordingOf(each, 'es').name);
  expect(shorthands).not.toEqual([]);
  expect(names.filter((name) => [...shorthands, 'logros'].includes(name))).toEqual([]);
  expect(definitions.find(({ name }) => name === 'progreso').options.map(({ name }) => name)).toContain('logros');
  expect(names.length).toBeLessThanOrEqual(92);
});
