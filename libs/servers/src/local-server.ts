import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './ports';
import type { Launch, Launched, ServerFolder } from './server-folder';
import { StartError } from './start-error';
import type { Tethered } from './tethered';

export interface LocalServerOptions {
  /** Where the data is kept between runs. Without it, a temporary folder that `stop` deletes. */
  readonly folder?: string;
  /** Without it, the port that this folder last used if that is free, or else any free one. */
  readonly port?: number;
  /** Gives up the first start. */
  readonly signal?: AbortSignal;
  /** Called when the server ends without having been stopped or killed through its handle. */
  readonly onCrash?: (how: string) => void;
}

/** A server on loopback that this process started, and that does not outlive it. */
export interface LocalServer {
  readonly url: string;
  readonly port: number;
  readonly folder: string;
  readonly logFile: string;
  /** Undefined while the server is down. */
  pid(): number | undefined;
  /** `kill -9`. */
  kill(): Promise<void>;
  /** Stops the server cleanly if it runs, then starts it on the same port and folder. */
  restart(): Promise<void>;
  /** Stops it for good. */
  stop(): Promise<void>;
}

/** What differs between Postgres and NATS. */
export interface ServerKind {
  readonly name: string;
  /** What the server logs once it serves. A connection would not tell it from a stranger on the same port. */
  readonly readyLine: string;
  /** Called before each start, when no process is left in the folder. */
  prepare(port: number): Launch;
}

/** Recovery after a crash replays the log, which takes long on a busy machine. */
const READY_MS = 180_000;
const PORT_ATTEMPTS = 5;

/** The line of a log that best says why its program failed. */
export function complaintIn(output: string): string | undefined {
  const lines = output.split('\n').filter((line) => line.trim());
  const complaint = lines.find((line) => /could not bind|FATAL|PANIC|\[FTL\]|error:/.test(line)) ?? lines.at(-1);
  return complaint?.replace(/^.*(LOG:|FATAL:|PANIC:|\[FTL\]|error:)/, '').trim();
}

async function untilReady(kind: ServerKind, launched: Launched, signal?: AbortSignal): Promise<void> {
  for (const deadline = Date.now() + READY_MS; !launched.output().includes(kind.readyLine); await sleep(20)) {
    signal?.throwIfAborted();
    if (!launched.process.running) {
      const how = await launched.process.ended;
      throw new StartError(`${kind.name} did not start: ${complaintIn(launched.output()) ?? how}`);
    }
    if (Date.now() > deadline) throw new StartError(`${kind.name} was not ready after ${READY_MS / 1000} s.`);
  }
}

/** Starts a server in `folder`, which the returned handle closes when stopped. */
export async function runServer(
  kind: ServerKind,
  folder: ServerFolder,
  options: LocalServerOptions,
): Promise<Omit<LocalServer, 'url'>> {
  let port = options.port ?? (await freePort(folder.recall('port')));
  let current: { process: Tethered; stopSignal: NodeJS.Signals } | undefined;
  let stopped = false;

  async function start(signal?: AbortSignal): Promise<void> {
    await folder.vacated();
    const launch = kind.prepare(port);
    const launched = await folder.launch(launch);
    const { process } = launched;
    try {
      await untilReady(kind, launched, signal);
    } catch (error) {
      await process.end(launch.stopSignal);
      throw error;
    }
    current = { process, stopSignal: launch.stopSignal };
    void process.ended.then((how) => current?.process === process && options.onCrash?.(how));
  }

  async function end(signal?: NodeJS.Signals): Promise<void> {
    const ending = current;
    current = undefined;
    await ending?.process.end(signal ?? ending.stopSignal);
    await folder.vacated();
  }

  for (let attempt = 1; !current; attempt++) {
    try {
      await start(options.signal);
    } catch (error) {
      // Another process can take a port between our choosing it and the server binding it.
      const lostPort = error instanceof StartError && /address already in use/i.test(error.message);
      if (!lostPort || options.port !== undefined || attempt === PORT_ATTEMPTS) throw error;
      port = await freePort();
    }
  }
  folder.note('port', port);

  // One step at a time, so that a stop during a restart does not leave the new process behind.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn(step: () => Promise<void>): Promise<void> {
    const done = queue.then(step);
    queue = done.catch(() => undefined);
    return done;
  }

  return {
    port,
    folder: folder.path,
    logFile: folder.logFile,
    pid: () => (current?.process.running ? current.process.child.pid : undefined),
    kill: () => inTurn(async () => (stopped ? undefined : end('SIGKILL'))),
    restart: () =>
      inTurn(async () => {
        if (stopped) throw new Error(`${kind.name} was stopped for good and cannot be restarted.`);
        await end();
        await start();
      }),
    stop: () =>
      inTurn(async () => {
        if (stopped) return;
        stopped = true;
        await end().finally(() => folder.close());
      }),
  };
}
