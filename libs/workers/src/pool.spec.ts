import { setTimeout } from 'node:timers/promises';
import { WorkerPool } from './pool';

const pools = [];
const poolOf = (limits) => pools[pools.push(new WorkerPool(limits)) - 1];
afterEach(() => Promise.all(pools.splice(0).map((pool) => pool.onModuleDestroy())));

const parse = (pool, guild, file) => pool.run(guild, 'parseFile', { file, language: 'en', maxSize: Infinity });
const scalars = (count) => `list: [${'1,'.repeat(count)}1]`;

describe('the worker pool', () => {
  it('lets guilds take turns, however many tasks one of them has sent first', async () => {
    const pool = poolOf({ threads: 1 });
    const order = [];
    await Promise.all(
      ['a', 'a', 'a', 'a', 'b', 'b', 'c'].map((guild) => parse(pool, guild, '[1]').then(() => order.push(guild))),
    );
    expect(order.join('')).toBe('abcabaa');
  });

  it('keeps a thread for others while one guild has work waiting', async () => {
    const pool = poolOf({ threads: 2, seconds: 600 });
    const slow = [1, 2].map(() => parse(pool, 'a', scalars(100_000)).then(() => 'a'));
    expect(await Promise.race([slow[1], parse(pool, 'b', '[1]').then(() => 'b')])).toBe('b');
    await Promise.all(slow);
  });

  it('refuses a guild that has too many turns, and only that one', async () => {
    const pool = poolOf({ turns: 2 });
    const answers = await Promise.all(['a', 'a', 'a', 'b'].map((guild) => parse(pool, guild, '[1]')));
    expect(answers.map(({ status, code }) => code ?? status)).toEqual(['done', 'done', 'overloaded', 'done']);
    expect((await parse(pool, 'a', '[1]')).data.value).toEqual([1]);
  });

  it('stops a task that passes its memory, and runs the one behind it', async () => {
    const pool = poolOf({ threads: 1, megabytes: 64 });
    expect(await Promise.all([parse(pool, 'a', scalars(300_000)), parse(pool, 'b', '[1]')])).toMatchObject([
      { code: 'too_heavy', details: { megabytes: 64 } },
      { data: { value: [1] } },
    ]);
  });

  it('stops a task that passes its time', async () =>
    expect(await parse(poolOf({ seconds: 0.05 }), 'a', scalars(300_000))).toMatchObject({
      code: 'too_heavy',
      details: { seconds: 0.05 },
    }));

  it('has no thread before its first task or once it is idle, and starts one again', async () => {
    const pool = poolOf({ idleSeconds: 0.05 });
    expect(pool.threads).toBe(0);
    await parse(pool, 'a', '[1]');
    expect(pool.threads).toBe(1);
    while (pool.threads > 0) await setTimeout(20);
    expect((await parse(pool, 'a', '[2]')).data.value).toEqual([2]);
  });
});
