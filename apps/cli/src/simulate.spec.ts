import { Command } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addSimulate } from './simulate';

const folder = mkdtempSync(join(tmpdir(), 'fragua-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

function worldFile(exp) {
  const file = join(folder, `${exp}.json`);
  const mobs = [{ key: 'mosca', name: 'Mosca', tier: 1, base: { hp: 1, attack: 0, exp } }];
  writeFileSync(
    file,
    JSON.stringify({ mobs, areas: [{ key: 'prado', name: 'Prado', levels: [{ mobs: ['mosca'] }] }] }),
  );
  return file;
}

async function simulate(...args) {
  let output = '';
  const write = jest.spyOn(process.stdout, 'write').mockImplementation((text) => Boolean((output += text)));
  const program = new Command();
  addSimulate(program);
  try {
    await program.parseAsync(['simulate', ...args, '--hours', '1'], { from: 'user' });
    return { output, status: process.exitCode ?? 0 };
  } finally {
    write.mockRestore();
    process.exitCode = undefined;
  }
}

it('shows what the second file changes', async () =>
  expect((await simulate(worldFile(5), worldFile(10))).output).toMatch(/prado 1 +1 +100% +360 +1,800 → 3,600/));

it('models a player of so many minutes a day', async () => {
  const { output } = await simulate(worldFile(5), '--minutes-per-day', '2', '--days', '5');
  expect(output).toMatch(/level +time +day\n2 +2 min +1\n3 +7 min +4\n/);
  expect(output).toContain('2 min a day, up to day 5.');
});

it('exits 1 on a file with errors', async () => {
  const { output, status } = await simulate(worldFile(-1), '--json');
  expect([status, JSON.parse(output).errors]).toMatchObject([1, [{ path: 'mobs[0].base.exp' }]]);
});
