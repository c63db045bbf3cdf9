import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { Revival } from './revival';
import { StartError } from './start-error';
import { spawnTethered, type Tethered } from './tethered';

export interface OutputLine {
  /** The name of the process that wrote it. */
  readonly name: string;
  readonly stream: 'stdout' | 'stderr';
  readonly text: string;
}

export interface AppPlan {
  readonly name: string;
  readonly script: string;
  /** Where it answers HTTP. */
  readonly url: string;
  readonly env: NodeJS.ProcessEnv;
  readonly restartCrashed: boolean;
  onOutput(line: OutputLine): void;
  onNotice(line: string): void;
}

const READY_MS = 180_000;
const KEPT_LINES = 200;

async function isReady(url: string): Promise<boolean> {
  try {
    const response = await fetch(`${url}/health/ready`, { signal: AbortSignal.timeout(2000) });
    await response.arrayBuffer();
    return response.status === 200;
  } catch {
    return false;
  }
}

/** One of the cluster's processes, through all of its restarts. */
export class AppProcess {
  private process: Tethered | undefined;
  /** Counts the starts and ends that were asked for, so that an earlier one can tell that it was overtaken. */
  private orders = 0;
  private readonly recent: string[] = [];
  private readonly revival: Revival;

  constructor(private readonly plan: AppPlan) {
    this.revival = new Revival(plan.name, () => this.launch(), plan.onNotice);
  }

  get url(): string {
    return this.plan.url;
  }

  get pid(): number | undefined {
    return this.process?.running ? this.process.child.pid : undefined;
  }

  get output(): string {
    return this.recent.join('\n');
  }

  /** Stops the process if it runs, starts it, and waits until it is ready. */
  start(signal?: AbortSignal): Promise<void> {
    this.revival.cancel();
    return this.launch(signal);
  }

  /** It stays down until the next `start`. */
  async end(signal: NodeJS.Signals): Promise<void> {
    this.revival.cancel();
    this.orders++;
    await this.process?.end(signal);
  }

  private async launch(signal?: AbortSignal): Promise<void> {
    const { name, script, env, url, restartCrashed, onNotice } = this.plan;
    const order = ++this.orders;
    const checkWanted = (): void => {
      signal?.throwIfAborted();
      if (order !== this.orders) throw new StartError(`${name} was stopped while it was starting.`);
    };
    await this.process?.end('SIGTERM');
    checkWanted();

    // No source maps: the first stack trace would unpack the bundle's, which then takes up to 35 MB of heap for good.
    // An orphan is killed outright: the programs are safe against that, and it frees the public port at once.
    const started = spawnTethered(process.execPath, [script], { env, stdio: ['ignore', 'pipe', 'pipe'] }, 'SIGKILL');
    this.process = started;
    // Errors are held back until it is ready, so that a failed start is reported once, with its cause.
    let held: string[] | undefined = [];
    const pass = (text: string): void => this.plan.onOutput({ name, stream: 'stderr', text });
    const drained = Promise.all([
      this.follow(started.child.stdout, (text) => this.plan.onOutput({ name, stream: 'stdout', text })),
      this.follow(started.child.stderr, (text) => (held ? held.push(text) : pass(text))),
    ]);

    for (const deadline = Date.now() + READY_MS; !((await isReady(url)) && started.running); await sleep(50)) {
      checkWanted();
      if (started.running && Date.now() < deadline) continue;
      const timedOut = started.running;
      await started.end('SIGKILL');
      await drained;
      const plain = held.length === 1 ? held[0] : held.findLast((text) => text.startsWith('fragua: '));
      if (plain === undefined) held.forEach(pass);
      const how = timedOut ? `it was not ready after ${READY_MS / 1000} s` : await started.ended;
      throw new StartError(`${name} did not start: ${plain?.replace(/^fragua: /, '') ?? `${how}.`}`);
    }
    held.forEach(pass);
    held = undefined;

    void started.ended.then((how) => {
      if (order !== this.orders) return;
      if (restartCrashed) this.revival.crashed(how);
      else onNotice(`${name} ended (${how}).`);
    });
  }

  private follow(stream: Readable | null, take: (text: string) => void): Promise<void> {
    if (!stream) return Promise.resolve();
    const lines = createInterface({ input: stream }).on('line', (text) => {
      if (this.recent.push(text) > KEPT_LINES) this.recent.shift();
      take(text);
    });
    return new Promise((resolve) => lines.once('close', resolve));
  }
}
