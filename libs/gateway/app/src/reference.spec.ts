import { readingsOf, wordingOf } from '@fragua/gateway/chat';
import { LANGUAGES } from '@fragua/kernel';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS } from './features';
import { referenceOf } from './reference.fixture';

const PAGES = { es: 'docs/players/commands.es.md', en: 'docs/players/commands.md' };

describe('the command table', () => {
  it.each(LANGUAGES)('is what the command reference in %s shows (UPDATE_DOCS=1 rewrites it)', (language) => {
    if (process.env.UPDATE_DOCS) writeFileSync(PAGES[language], referenceOf(COMMANDS, language));
    expect(readFileSync(PAGES[language], 'utf8')).toBe(referenceOf(COMMANDS, language));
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
    const folder = join(__dirname, '../..');
    const source = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((file) => new RegExp(`[\\\\/]${language}([\\\\/][\\w-]+)?\\.ts$`).test(file))
      .map((file) => readFileSync(join(folder, file), 'utf8'))
      .join('\n');
    const named = [...source.matchAll(/\.command\(['`]([\p{L}-]+)/gu)].map(([, word]) => word);
    expect(named.length).toBeGreaterThan(20);
    expect(named.filter((word) => !COMMANDS.byName(word))).toEqual([]);
  });
});
