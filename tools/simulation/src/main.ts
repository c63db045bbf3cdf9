import { Command, Option } from 'commander';
import { join } from 'node:path';
import { wholeNumber } from './flags';
import { SHORTCUTS, simulateWith } from './shortcuts';
import { type Result, simulate } from './simulate';
import { failureText, summarise, summaryText } from './summary';

const LAST_SEED = 1e9;

interface Flags {
  readonly seeds: number;
  readonly from: number;
  readonly seed?: number;
  readonly trace?: boolean;
  readonly bail?: boolean;
  readonly json?: boolean;
  readonly shortcuts?: boolean;
}

async function runSeeds({ seed: only, from, seeds, trace, bail, json }: Flags): Promise<boolean> {
  const results: Result[] = [];
  for (let seed = only ?? from; seed <= (only ?? from + seeds - 1); seed++) {
    const result = await simulate(seed, trace ? console.log : undefined).catch((error: unknown) => {
      throw new Error(`seed ${seed} could not be played`, { cause: error });
    });
    results.push(result);
    if (result.problems.length === 0) continue;
    if (!json) console.log(failureText(result));
    if (bail) break;
  }
  const summary = summarise(results);
  console.log(json ? JSON.stringify(summary) : summaryText(summary));
  return summary.failed.length === 0;
}

async function tryShortcuts({ from, seeds, json }: Flags): Promise<boolean> {
  const flags = ['--from', String(from), '--seeds', String(seeds), '--bail'];
  const findings = [];
  for (const [shortcut, edits] of Object.entries(SHORTCUTS)) {
    const [caught] = (await simulateWith(join(__dirname, '..'), edits, flags)).failed;
    findings.push({ shortcut, ...caught });
    const how = caught ? `caught by seed ${caught.seed}\n  ${caught.problems[0]}` : `NOT caught in ${seeds} seeds`;
    if (!json) console.log(`${shortcut}: ${how}`);
  }
  if (json) console.log(JSON.stringify(findings));
  return findings.every(({ seed }) => seed !== undefined);
}

const flags = new Command('npm run simulate --')
  .description('Plays the real services under seeded faults, and checks that nothing was lost or duplicated.')
  .option('--seeds <N>', 'how many seeds to play', wholeNumber(1, LAST_SEED), 100)
  .option('--from <SEED>', 'the first of them', wholeNumber(0, LAST_SEED), 1)
  .addOption(
    new Option('--seed <SEED>', 'this seed alone')
      .argParser(wholeNumber(0, LAST_SEED))
      .conflicts(['seeds', 'from', 'shortcuts']),
  )
  .addOption(new Option('--trace', 'print every command, message, event and fault').conflicts(['json', 'shortcuts']))
  .option('--bail', 'stop at the first seed that fails')
  .option('--shortcuts', 'put known mistakes into a copy of the code, one at a time; each must be caught')
  .option('--json', 'print the summary as JSON')
  .parse()
  .opts<Flags>();

(flags.shortcuts ? tryShortcuts(flags) : runSeeds(flags)).then(
  (passed) => void (process.exitCode = passed ? 0 : 1),
  (error: unknown) => {
    console.error(error);
    process.exitCode = 1;
  },
);
