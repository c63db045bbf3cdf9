import { HOUR, SECOND } from '@fragua/kernel';

/** Runs one statement in its turn, so that others get theirs between two of a chore's. */
export type Run = <R>(text: string) => Promise<{ rows: R[] }>;

export const WATCH_EVERY = 5 * SECOND;

const TABLES = `
  select oid::regclass::text as name from pg_class where relkind = 'r'`;

/** Four times the pages that the planner believes, and more than a few. */
const OUTGROWN = `${TABLES} and relnamespace not in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)
  and pg_relation_size(oid) / 8192 > 4 * (relpages + 2)`;

/** Stands in for autovacuum, which PGlite lacks. A chore that fails is made up for by the next. */
export class Upkeep {
  private readonly timers = [
    setInterval(() => void this.vacuum(), HOUR),
    setInterval(() => void this.analyse(), WATCH_EVERY),
  ];
  private wasUsed = false;
  private stopped = false;

  constructor(private readonly run: Run) {
    for (const timer of this.timers) timer.unref();
  }

  noteUse(): void {
    this.wasUsed = true;
  }

  stop(): void {
    this.stopped = true;
    for (const timer of this.timers) clearInterval(timer);
  }

  /** For an empty table any index is as good as another, and a plan made then would read a guild's every row to find one. */
  private async analyse(): Promise<void> {
    if (!this.wasUsed) return;
    this.wasUsed = false;
    await this.forEach(OUTGROWN, 'analyze');
  }

  /** Else the space of sent messages and replaced rows would never be used again, and the write-ahead log only grow. */
  private async vacuum(): Promise<void> {
    await this.forEach(TABLES, 'vacuum (analyze)');
    await this.attempt('checkpoint');
  }

  private async forEach(tables: string, chore: string): Promise<void> {
    for (const { name } of await this.attempt<{ name: string }>(tables)) await this.attempt(`${chore} ${name}`);
  }

  private async attempt<R>(text: string): Promise<R[]> {
    if (this.stopped) return [];
    return this.run<R>(text).then(
      ({ rows }) => rows,
      () => [],
    );
  }
}
