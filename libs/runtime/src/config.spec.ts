import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { configSchema, loadDotEnv, readConfig } from './config';

describe('configuration', () => {
  it('has defaults, and takes an empty variable as unset', () =>
    expect(readConfig(configSchema, { DATABASE_URL: '', PORT: ' ' })).toEqual({
      HOST: '127.0.0.1',
      PORT: 3000,
      LOG_LEVEL: 'info',
    }));

  it('takes the URL of a Unix socket', () =>
    expect(
      readConfig(configSchema, { DATABASE_URL: 'postgres://me@/fragua?host=/run/postgresql' }).DATABASE_URL,
    ).toContain('/run/postgresql'));

  it('names every wrong variable in one line, without its value', () =>
    expect(() => readConfig(configSchema, { DATABASE_URL: 'mysql://me:secret@db', PORT: '70000' })).toThrow(
      'DATABASE_URL must be a URL like postgres://user:password@localhost:5432/fragua; PORT must be a whole number from 0 to 65535.',
    ));

  it.each([' ', '  # note'])('reads the variable after the line %j of a .env', (line) => {
    const folder = mkdtempSync(join(tmpdir(), 'fragua-env-'));
    writeFileSync(join(folder, '.env'), `BEFORE_IT=1\n${line}\nAFTER_IT=kept\n`);
    delete process.env.AFTER_IT;
    loadDotEnv(join(folder, '.env'));
    rmSync(folder, { recursive: true });
    expect(process.env.AFTER_IT).toBe('kept');
  });

  it.each(['utf8', 'utf16le'])('reads a .env saved on Windows as %s, and lets the environment win', (encoding) => {
    const folder = mkdtempSync(join(tmpdir(), 'fragua-env-'));
    writeFileSync(join(folder, '.env'), '\ufeffFIRST_ONE="a b"\r\n# note\r\nSECOND_ONE=file\r\n', encoding);
    delete process.env.FIRST_ONE;
    process.env.SECOND_ONE = 'environment';
    loadDotEnv(join(folder, '.env'));
    rmSync(folder, { recursive: true });
    expect([process.env.FIRST_ONE, process.env.SECOND_ONE]).toEqual(['a b', 'environment']);
  });
});
