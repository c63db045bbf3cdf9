import type { Service } from '@fragua/kernel';
import { type Clock, type Limits, type Log, ServiceRuntime } from '@fragua/runtime';
import { pino } from 'pino';
import { z } from 'zod';
import { type Broker, FaultyBus } from './broker';
import { FaultyStore, type Schema } from './database';
import type { Fate } from './fate';
import { Process } from './process';

const logLine = z.object({ msg: z.string(), task: z.string().optional(), err: z.string().optional() });

export interface Surroundings {
  readonly fate: Fate;
  readonly broker: Broker;
  readonly clock: Clock;
  readonly limits: Limits;
}

/** The real runtime with a real service's rules, through all of its crashes. It comes back by itself, with empty caches. */
export class Replica {
  /** How far its own clock is off, in milliseconds. */
  drift = 0;
  private life?: { readonly process: Process; readonly runtime: ServiceRuntime };
  private revival?: NodeJS.Timeout;
  private readonly log: Log;

  constructor(
    readonly name: string,
    readonly service: Service,
    private readonly schema: Schema,
    private readonly around: Surroundings,
  ) {
    this.log = pino({ level: 'error', serializers: { err: String } }, { write: (line) => this.complain(line) });
    this.start();
  }

  /** Undefined while it is down. */
  get runtime(): ServiceRuntime | undefined {
    return this.life?.runtime;
  }

  kill(downFor: number): void {
    void this.life?.process.crash();
    this.reviveIn(downFor);
  }

  private start(): void {
    const { name, service, schema, log } = this;
    const { fate, broker, clock, limits } = this.around;
    const process = new Process(name, () => {
      // Only to clear its sweeping timer: nothing that it does from now on reaches anyone.
      void runtime.drain();
      this.life = undefined;
      this.reviveIn(fate.random.int(100, 3000));
    });
    const bus = new FaultyBus(broker, process, fate);
    const runtime = new ServiceRuntime({
      service,
      store: new FaultyStore(schema, process, fate),
      bus,
      log,
      limits,
      gauges: false,
      clock: { now: () => clock.now() + this.drift },
      newId: () => fate.newId(),
    });
    this.life = { process, runtime };
    fate.note(`${name} starts`);
    void runtime.listen();
    bus.serve(service.name, (request) => runtime.handle(request));
    runtime.startSweeping();
  }

  private reviveIn(milliseconds: number): void {
    clearTimeout(this.revival);
    this.revival = setTimeout(() => this.start(), milliseconds);
  }

  /** Outages are warnings. An error in the log is a bug. */
  private complain(line: string): void {
    const { msg, task = this.name, err } = logLine.parse(JSON.parse(line));
    if (err !== undefined) this.around.fate.report(`error: ${task}: ${msg}: ${err}`);
  }
}
