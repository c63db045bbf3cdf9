import { leftInShared, ownDatabases, readFlags } from './flags';

describe('the flags of the cluster command', () => {
  it('has defaults', () =>
    expect(readFlags([], { PORT: '', HOST: '' })).toEqual({
      folder: './data-cluster',
      host: '127.0.0.1',
      port: 3000,
      replicas: 1,
      databaseOnly: false,
    }));

  it('takes HOST and PORT from the environment', () =>
    expect(readFlags([], { PORT: '4000', HOST: '::1' })).toMatchObject({ host: '::1', port: 4000 }));

  it('prefers a flag to the environment', () =>
    expect(readFlags(['--port=5000', '--replicas', '2', '--data', 'x'], { PORT: 'bad' })).toMatchObject({
      port: 5000,
      replicas: 2,
      folder: 'x',
    }));

  it('gives a database of its own to each program that has one named', () =>
    expect(ownDatabases({ MATCH_DATABASE_URL: 'postgres://duels', COMBAT_DATABASE_URL: ' ' })).toEqual({
      match: { DATABASE_URL: 'postgres://duels' },
    }));

  it('tells whoever has a database for each of the first services where progress keeps its data', () => {
    const apart = (...names) => Object.fromEntries(names.map((name) => [`${name}_DATABASE_URL`, 'postgres://own']));
    const first = ['ECONOMY', 'INVENTORY', 'COMBAT', 'CRAFTING', 'MATCH'];
    expect(leftInShared(apart(...first))).toEqual([expect.stringMatching(/^PROGRESS_DATABASE_URL is not set/)]);
    expect([apart(), apart('MATCH'), apart(...first, 'PROGRESS')].flatMap(leftInShared)).toEqual([]);
  });

  it('takes port 0 for any free one', () => expect(readFlags(['--port', '0'], {}).port).toBeUndefined());

  it.each([
    [['--port', 'abc'], {}, '--port must be a whole number from 0 to 65535, not "abc".'],
    [['--port', '70000'], {}, '--port must be'],
    [[], { PORT: '1.5' }, 'PORT must be'],
    [['--replicas', '0'], {}, '--replicas must be'],
    [['--prot', '1'], {}, "unknown option '--prot' (Did you mean --port?)"],
    [['--data'], {}, 'argument missing'],
    [['--data', ''], {}, '--data must name a folder.'],
    [['stray'], {}, 'too many arguments'],
  ])('refuses %j %j', (args, env, message) => expect(() => readFlags(args, env)).toThrow(message));
});
