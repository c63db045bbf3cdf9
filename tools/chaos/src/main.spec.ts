import { Random, SERVICES } from '@fragua/kernel';
import { describeWithLocalServers } from '@fragua/testing/servers';
import { execFile } from 'node:child_process';
import { planBlows } from './sabotage';

it.each([1, 2, 5, 100])('plans exactly %i kills, and a blow to each server', (kills) => {
  const targets = planBlows(kills, new Random(kills)).flatMap((blow) => blow.targets);
  expect(targets.filter((target) => !['postgres', 'nats'].includes(target))).toHaveLength(kills);
  expect(targets).toEqual(expect.arrayContaining(['gateway', 'postgres', 'nats']));
});

it('kills every replica of every service in a full run', () => {
  expect(new Set(planBlows(100, new Random(1)).flatMap((blow) => blow.targets)).size).toBe(2 * SERVICES.length + 3);
});

it('kills progress in the short run too', () => {
  expect(planBlows(5, new Random(1)).flatMap((blow) => blow.targets)).toContainEqual(
    expect.stringMatching(/^progress/),
  );
});

describeWithLocalServers('a short chaos run', () => {
  it('loses and duplicates nothing', async () => {
    const flags = ['--commands', '1200', '--kills', '5', '--minutes', '14', '--json'];
    const { stdout, stderr } = await new Promise((resolve) =>
      execFile(process.execPath, ['dist/chaos.js', ...flags], (_error, stdout, stderr) => resolve({ stdout, stderr })),
    );
    expect(stdout || stderr).toMatch(/^\{/);
    const report = JSON.parse(stdout);
    expect(report).toMatchObject({
      problems: [],
      kills: 5,
      blows: { 'gateway killed': 1, 'both replicas killed': 1, 'Postgres killed': 1, 'NATS wiped': 1 },
    });
    expect(report.acknowledged).toBeGreaterThanOrEqual(1200);
    // Otherwise the blows missed the load.
    expect(report.replies['no answer']).toBeGreaterThan(0);
  }, 900_000);
});
