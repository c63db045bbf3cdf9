import type { Pace } from '@fragua/gateway/core';
import type { Instant, ServiceName } from '@fragua/kernel';
import { type LogEntry, type LogPage, type LogQuery, MAX_LOG_PAGE } from '@fragua/runtime';

export interface WalkLimits {
  /** The most that `note` may keep, in the units that it answers in. */
  readonly size: number;
  readonly milliseconds: number;
}

export interface Walk {
  /** All that is from this time or later has been noted. */
  readonly since: Instant;
  readonly events: number;
  readonly stoppedShort: 'size' | 'time' | null;
}

/** Without one of the logs the others would mislead, so a scan ends with this. */
export class ServiceAway extends Error {
  constructor(readonly service: ServiceName) {
    super(`${service} did not answer`);
  }
}

export type ReadLog = (service: ServiceName, query: LogQuery) => Promise<LogPage>;

/** A guild's log, read from its end towards its beginning. */
export class BackwardLog {
  /** What is still unread is no later than this. */
  reached: Instant = Infinity;
  private before = Number.MAX_SAFE_INTEGER;

  constructor(
    private readonly read: ReadLog,
    private readonly service: ServiceName,
    private readonly types: readonly string[],
  ) {}

  /** The next entries, down to the first that is older than `floor`, which stays unread. */
  async next(floor: Instant): Promise<LogEntry[]> {
    const { read, service, types, before } = this;
    const { entries, through, pruned } = await read(service, { after: 0, before, limit: MAX_LOG_PAGE, types });
    // During an upgrade, a service may not know `before` yet.
    if (through >= before && through > pruned) throw new ServiceAway(service);
    const old = entries.find(({ at }) => at < floor);
    if (old) {
      [this.before, this.reached] = [old.position + 1, old.at];
      return entries.slice(0, entries.indexOf(old));
    }
    this.before = through;
    this.reached = through <= pruned + 1 ? -Infinity : await this.timeOf(through, entries.at(-1));
    return entries;
  }

  /** A page may hold only events of other types, which come without their times. */
  private async timeOf(position: number, last?: LogEntry): Promise<Instant> {
    if (last) return last.at;
    return (await this.read(this.service, { after: position - 1, limit: 1 })).entries[0]?.at ?? -Infinity;
  }
}

/** Goes back through all the logs abreast, so that a walk that must stop has read the latest events of each. */
export async function walkBack(
  logs: readonly BackwardLog[],
  floor: Instant,
  limits: WalkLimits,
  pace: Pace,
  note: (entry: LogEntry) => number,
): Promise<Walk> {
  const deadline = performance.now() + limits.milliseconds;
  let [events, size] = [0, 0];
  for (;;) {
    const [latest] = logs.filter(({ reached }) => reached >= floor).sort((a, b) => b.reached - a.reached || 0);
    if (!latest) return { since: floor, events, stoppedShort: null };
    const stoppedShort = size >= limits.size ? 'size' : performance.now() >= deadline ? 'time' : null;
    // Each log gives one page at least, without which there would be no time to state.
    if (stoppedShort && latest.reached < Infinity) return { since: latest.reached, events, stoppedShort };
    for (const entry of await latest.next(floor)) {
      events++;
      size += note(entry);
    }
    await pace.betweenParts();
  }
}
