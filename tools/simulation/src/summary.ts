import { count } from './checks/records';
import type { Result } from './simulate';

const SHOWN_PROBLEMS = 5;

export interface Summary {
  readonly seeds: number;
  readonly commands: number;
  readonly events: number;
  readonly faults: Readonly<Record<string, number>>;
  readonly exchanges: Readonly<Record<string, number>>;
  /** By seed. */
  readonly digests: Readonly<Record<string, string>>;
  readonly failed: readonly Pick<Result, 'seed' | 'problems'>[];
}

function added(tallies: readonly Readonly<Record<string, number>>[]): Record<string, number> {
  const sums = new Map<string, number>();
  for (const [name, times] of tallies.flatMap((tally) => Object.entries(tally))) count(sums, name, times);
  return Object.fromEntries([...sums].sort(([a], [b]) => (a < b ? -1 : 1)));
}

function total(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

export function summarise(results: readonly Result[]): Summary {
  return {
    seeds: results.length,
    commands: total(results.map(({ commands }) => commands)),
    events: total(results.map(({ events }) => events)),
    faults: added(results.map(({ faults }) => faults)),
    exchanges: added(results.map(({ exchanges }) => exchanges)),
    digests: Object.fromEntries(results.map(({ seed, digest }) => [seed, digest])),
    failed: results.filter(({ problems }) => problems.length > 0).map(({ seed, problems }) => ({ seed, problems })),
  };
}

export function failureText({ seed, problems }: Pick<Result, 'seed' | 'problems'>): string {
  const more = problems.length > SHOWN_PROBLEMS ? [`and ${problems.length - SHOWN_PROBLEMS} more`] : [];
  const lines = [...problems.slice(0, SHOWN_PROBLEMS), ...more].map((problem) => `  ${problem}`);
  return [`Seed ${seed} failed. To watch it: npm run simulate -- --seed ${seed} --trace`, ...lines].join('\n');
}

export function summaryText({ seeds, commands, events, faults, exchanges, failed }: Summary): string {
  const table = (title: string, tally: Summary['faults']): string[] => [
    `${total(Object.values(tally))} ${title}:`,
    ...Object.entries(tally).map(([name, times]) => `${String(times).padStart(9)}  ${name}`),
  ];
  return [
    ...table('exchanges', exchanges),
    ...table('faults', faults),
    `${seeds} seeds, ${commands} commands, ${events} events: ${failed.length} seeds failed.`,
  ].join('\n');
}
