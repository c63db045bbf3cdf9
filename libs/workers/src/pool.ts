import { refuse } from '@fragua/contracts';
import { type Answer, done, type GuildId, type Refusal } from '@fragua/kernel';
import { KeyedMutex, systemCode } from '@fragua/runtime';
import { Piscina } from 'piscina';
import type * as tasks from './main';

type Tasks = typeof tasks;
type Result<Name extends keyof Tasks> = Promise<Answer<Awaited<ReturnType<Tasks[Name]>>>>;

/** Runs a task in a thread. One that passes a limit is stopped, and refused as `too_heavy`. */
export type Run = <Name extends keyof Tasks>(task: Name, input: Parameters<Tasks[Name]>[0]) => Result<Name>;

export interface PoolLimits {
  readonly threads: number;
  /** Of one thread's heap. Node's `--max-old-space-size` takes its place. */
  readonly megabytes: number;
  /** Of one task, from when it has a thread. */
  readonly seconds: number;
  /** How many turns one guild may have, running or waiting. */
  readonly turns: number;
  /** After which a thread with nothing to do ends, and gives its memory back. */
  readonly idleSeconds: number;
}

const LIMITS: PoolLimits = { threads: 2, megabytes: 512, seconds: 60, turns: 16, idleSeconds: 30 };

/**
 * Keeps heavy work off the event loop. A guild has one turn at a time, so it never holds more than one thread or one
 * place in the queue for them, and guilds take turns.
 */
export class WorkerPool {
  private readonly limits: PoolLimits;
  private readonly piscina: Piscina;
  private readonly guilds = new KeyedMutex();
  private readonly turns = new Map<GuildId, number>();
  /** Piscina's own queue would count the wait against a task's time. */
  private readonly queue: (() => void)[] = [];
  private running = 0;

  constructor(limits: Partial<PoolLimits> = {}) {
    this.limits = { ...LIMITS, ...limits };
    this.piscina = new Piscina({
      minThreads: 0,
      maxThreads: this.limits.threads,
      idleTimeout: this.limits.idleSeconds * 1000,
      resourceLimits: { maxOldGenerationSizeMb: this.limits.megabytes },
      recordTiming: false,
    });
    // A thread that fails with no task in hand has lost nothing, and the next task starts another.
    this.piscina.on('error', () => undefined);
  }

  get threads(): number {
    return this.piscina.threads.length;
  }

  /** For work that gathers much before it runs a task: while it waits for its turn it holds none of that. */
  async inTurn<T>(guild: GuildId, work: (run: Run) => Promise<T>): Promise<T | Refusal> {
    const turns = this.turns.get(guild) ?? 0;
    if (turns >= this.limits.turns) return refuse('overloaded', {});
    this.turns.set(guild, turns + 1);
    try {
      return await this.guilds.runExclusive(guild, () => work((task, input) => this.inThread(task, input)));
    } finally {
      const left = (this.turns.get(guild) ?? 1) - 1;
      if (left > 0) this.turns.set(guild, left);
      else this.turns.delete(guild);
    }
  }

  /** A turn of one task. */
  run<Name extends keyof Tasks>(guild: GuildId, task: Name, input: Parameters<Tasks[Name]>[0]): Result<Name> {
    return this.inTurn(guild, (run) => run(task, input));
  }

  onModuleDestroy(): Promise<void> {
    return this.piscina.destroy();
  }

  private async inThread<Name extends keyof Tasks>(name: Name, input: unknown): Result<Name> {
    const { threads, seconds, megabytes } = this.limits;
    if (this.running < threads) this.running++;
    else await new Promise<void>((resolve) => this.queue.push(resolve));
    const signal = AbortSignal.timeout(seconds * 1000);
    try {
      // The bundle of main.ts, which lies beside that of every program.
      return done(await this.piscina.run(input, { filename: require.resolve('./workers.js'), name, signal }));
    } catch (error) {
      if (signal.aborted || systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY')
        return refuse('too_heavy', { seconds, megabytes });
      throw error;
    } finally {
      const next = this.queue.shift();
      if (next) next();
      else this.running--;
    }
  }
}
