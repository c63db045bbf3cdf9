import { LANGUAGES } from '@fragua/kernel';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordingOf } from './command-table';
import { COMMANDS } from './commands';
import { readingsOf } from './parser';
import { referenceOf } from './reference';

const PAGE = 'docs/commands.md';

describe('the command table', () => {
  it('is what the command reference shows', () => {
    if (process.env.UPDATE_DOCS) writeFileSync(PAGE, referenceOf(COMMANDS));
    expect(readFileSync(PAGE, 'utf8')).toBe(referenceOf(COMMANDS));
  });

  it.each(LANGUAGES)('has examples in %s that give every required argument', (language) => {
    const incomplete = COMMANDS.commands.filter((command) => {
      const example = wordingOf(command, language)?.example;
      const [{ args, extra }] = readingsOf(command.args, example ?? '');
      const required = Object.entries(command.args).filter(([, arg]) => arg.required && arg.kind !== 'file');
      return example !== undefined && (extra !== undefined || required.some(([name]) => !args[name]));
    });
    expect(incomplete.map(({ id }) => id)).toEqual([]);
  });

  it.each(LANGUAGES)('holds every command that a text in %s points to', (language) => {
    const folder = join(__dirname, 'texts', language);
    const source = readdirSync(folder)
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('\n');
    const named = [...source.matchAll(/\.command\(['`]([\p{L}-]+)/gu)].map(([, word]) => word);
    expect(named.length).toBeGreaterThan(20);
    expect(named.filter((word) => !COMMANDS.byName(word))).toEqual([]);
  });
});
