import { MINUTE } from '@fragua/kernel';
import { StartError } from '@fragua/servers';
import { wholeNumber } from '@fragua/simulation';
import { Command } from 'commander';
import { type Report, runChaos } from './chaos';

const SHOWN_PROBLEMS = 20;

function reportText(report: Report): string {
  const { acknowledged, replies, repeated, kills, blows, guilds, events, seconds, problems } = report;
  const listed = (counts: Report['blows']): string =>
    Object.entries(counts)
      .map(([name, times]) => `${times} ${name}`)
      .join(', ');
  return [
    `${acknowledged} commands acknowledged in ${guilds} guilds, ${events} events, ${seconds} s.`,
    `Replies: ${listed(replies)}. ${repeated} commands were repeated at the end.`,
    `${kills} programs killed. Blows: ${listed(blows)}.`,
    ...problems.slice(0, SHOWN_PROBLEMS),
    problems.length === 0
      ? 'The audit is clean, and every acknowledged command is in the log exactly once.'
      : `${problems.length} problems.`,
  ].join('\n');
}

const { minutes, json, ...plan } = new Command('npm run chaos --')
  .description(
    'Kills a cluster of its own, piece by piece, under load, and checks that nothing was lost or duplicated.',
  )
  .option('--commands <N>', 'at least this many acknowledged commands', wholeNumber(1, 10_000_000), 100_000)
  .option('--kills <N>', 'how many times a service or the gateway is killed', wholeNumber(1, 10_000), 100)
  .option('--minutes <N>', 'give up after this long', wholeNumber(1, 10_000), 120)
  .option('--seed <N>', 'chooses the blows and their order', wholeNumber(0, 1e9), 1)
  .option('--json', 'print the report as JSON')
  .parse()
  .opts<{ commands: number; kills: number; minutes: number; seed: number; json?: boolean }>();

const ending = new AbortController();
const end = (reason: string): void => ending.abort(new StartError(reason));
for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(name, () => end('the chaos run was interrupted.'));
setTimeout(end, minutes * MINUTE, `the chaos run did not finish within --minutes ${minutes}.`).unref();

runChaos({ ...plan, programs: __dirname, signal: ending.signal, tell: console.error }).then(
  (report) => {
    console.log(json ? JSON.stringify(report) : reportText(report));
    process.exitCode = report.problems.length === 0 ? 0 : 1;
  },
  (error: unknown) => {
    const cause: unknown = ending.signal.aborted ? ending.signal.reason : error;
    console.error(cause instanceof StartError ? `fragua: ${cause.message}` : cause);
    process.exitCode = 1;
  },
);
