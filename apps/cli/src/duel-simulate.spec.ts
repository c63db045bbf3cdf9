import { Command } from 'commander';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addDuelSimulate } from './duel-simulate';
import { progressBar } from './duel-simulate-report';

const folder = mkdtempSync(join(tmpdir(), 'fragua-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(content) {
  const file = join(folder, 'decks.json');
  writeFileSync(file, `\ufeff${JSON.stringify(content)}`);
  return file;
}

function deck(name, attack) {
  const card = { description: '', cost: 0, attack, health: 5, speed: 3, range: 6, effects: [] };
  return {
    name,
    cards: [
      { ...card, id: 1, name: 'Jefa', type: 'legend' },
      { ...card, id: 2, name: 'Recluta', type: 'Unit' },
    ],
  };
}

async function simulate(...args) {
  const printed = { stdout: '', stderr: '', exitCode: 0 };
  const spies = ['stdout', 'stderr'].map((stream) =>
    jest.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((printed[stream] += text))),
  );
  const program = new Command().exitOverride();
  addDuelSimulate(program);
  await program
    .parseAsync(['duel', 'simulate', ...args], { from: 'user' })
    .catch((error) => (printed.exitCode = error.exitCode));
  spies.forEach((spy) => spy.mockRestore());
  return printed;
}

const json = async (...args) => JSON.parse((await simulate(...args, '--json')).stdout);
const three = [deck('Débil', 1), deck('Fuerte', 9), deck('Otro', 1)];

it("plays the file's first two decks", async () => {
  expect(await json(fileOf({ decks: three }), '--games', '4', '--seed', 'x')).toMatchObject({
    games: 4,
    wins: [0, 4],
    draws: 0,
  });
});

it('plays a lone deck, given as a bare list, against itself', async () => {
  expect(await json(fileOf([deck('Solo', 9)]), '--games', '4')).toMatchObject({
    wins: [2, 2],
    seats: { first: 4, second: 0 },
  });
});

it('plays every pairing with --all', async () => {
  const { games, decks, pairings } = await json(fileOf(three), '--all', '--games', '2');
  expect([games, pairings.length, decks[1]]).toEqual([6, 3, { name: 'Fuerte', games: 4, wins: 4 }]);
});

it('takes a starter deck by name, against random play', async () => {
  const { decks } = await json('--deck', 'cripta', '--against', 'random', '--games', '1');
  expect(decks).toMatchObject([
    { name: 'Cripta', strategy: 'bot' },
    { name: 'Cripta', strategy: 'random' },
  ]);
});

it('reports by deck, seat and card, with no control character from the file', async () => {
  const { stdout } = await simulate(fileOf([deck('Débil\u001b[2J', 1), deck('Fuerte', 9)]), '--games', '4');
  expect(stdout).toMatch(/^Fuerte +4 +100\.0% +100\.0% +100\.0%$/m);
  expect(stdout).toMatch(/The first player won 50\.0%.*\nRounds: median 1,/);
  expect(stdout).toMatch(/^Recluta +4 /m);
  expect(stdout).not.toContain('\u001b');
});

it.each([
  [() => [fileOf({ decks: [deck('Roto', 0)] })], 'decks[0].cards[1].attack'],
  [() => [fileOf({ format: 1 })], 'holds no deck'],
  [() => [join(folder, 'missing.json')], 'no such file'],
  [() => [fileOf([deck('Solo', 1)]), '--all'], 'needs two decks'],
  [() => ['--games', '0'], 'whole number from 1'],
  [() => ['--games', '1e3'], 'whole number from 1'],
  [() => ['--deck', 'Forka'], 'the decks are: Forja'],
])('fails with the cause and plays nothing (%#)', async (args, cause) => {
  expect(await simulate(...args())).toEqual({ exitCode: 1, stdout: '', stderr: expect.stringContaining(cause) });
});

it('redraws the progress bar once a percent, and wipes it at the end', () => {
  const written = [];
  const show = progressBar(1000, (text) => written.push(text));
  for (let played = 1; played <= 1000; played++) show(played);
  expect([written.length, written[50], written[100]]).toEqual([
    101,
    `\r${'█'.repeat(15)}${'░'.repeat(15)} 50% of 1000 games`,
    '\r\u001b[K',
  ]);
});
