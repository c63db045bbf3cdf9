import { ALL_SERVICES } from '@fragua/embedded';
import { execFile } from 'node:child_process';
import { FAULTS } from './faults/fate';
import { SHORTCUTS, simulateWith } from './shortcuts';

/** Room for one seed at a time. If seeds that have ended stayed in memory, forty would not fit. */
const HEAP = '--max-old-space-size=128';

function run(...flags) {
  return new Promise((resolve) =>
    execFile(
      process.execPath,
      [HEAP, 'dist/simulation.js', ...flags],
      { maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

const SLOW = 600_000;

describe('the fixed seeds', () => {
  let summary;
  beforeAll(async () => {
    const { stdout, stderr } = await run('--seeds', '40', '--json');
    expect(stderr).toBe('');
    summary = JSON.parse(stdout);
  }, SLOW);

  it('lose and duplicate nothing', () => {
    expect(summary).toMatchObject({ seeds: 40, failed: [] });
  });

  it('meet every fault', () => {
    expect(Object.keys(summary.faults).sort()).toEqual(FAULTS.toSorted());
  });

  it('complete every kind of exchange that a service lists: add a row to the workload for a new one', () => {
    const kinds = ALL_SERVICES.flatMap(({ exchanges }) => exchanges.map(({ name }) => name));
    expect(kinds.filter((kind) => !summary.exchanges[`${kind} accepted`])).toEqual([]);
  });

  it('each go their own way, and the same way when played alone in another process', async () => {
    expect(new Set(Object.values(summary.digests)).size).toBe(40);
    const alone = JSON.parse((await run('--seed', '17', '--json')).stdout);
    expect(alone.digests).toEqual({ 17: summary.digests[17] });
  });
});

it('traces a seed the same way twice, to the byte', async () => {
  const [first, second] = [await run('--seed', '3', '--trace'), await run('--seed', '3', '--trace')];
  expect(first.stdout).toMatch(/FAULT .* stores .*WalletDebited/s);
  expect(second.stdout === first.stdout).toBe(true);
});

/** The check that must object in the first seed that fails, where that is none of the exchange's. */
const NOTICED_BY = {
  'a season does not stop commands': /^season:/,
  'a checkpoint is saved apart from its effect': /^reaction:/,
  'a reader skips a slow commit': /^reaction:/,
  'an edit makes an achievement new': /^reward:.*too many/,
  'a sweep is left out': /^reward:.*too few/,
  'a deed is dated by its arrival': /^(progress|reward):.* quest /,
  'a deed counts for the quest that it opened': /^(progress|reward):.* quest /,
  'a lot counts as one unit': /^progress:.*a tally of/,
};

it.each(Object.keys(SHORTCUTS))(
  'notices when %s',
  async (shortcut) => {
    const { failed } = await simulateWith(process.cwd(), SHORTCUTS[shortcut], ['--seeds', '200', '--bail']);
    expect(failed[0]?.problems).toContainEqual(expect.stringMatching(NOTICED_BY[shortcut] ?? /^(audit|hang|reply):/));
  },
  SLOW,
);

it('names a flag that it cannot read', async () => {
  expect(await run('--seeds', 'many')).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/--seeds.*whole number/),
  });
});
