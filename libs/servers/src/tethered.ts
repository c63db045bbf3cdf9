import { spawn, type ChildProcess, type SpawnOptions } from 'node:child_process';

/** A child process that does not outlive this one. */
export interface Tethered {
  readonly child: ChildProcess;
  /** Resolves, never rejects, with how it ended: `exit code 1`, `SIGKILL`. */
  readonly ended: Promise<string>;
  readonly running: boolean;
  /** Sends `signal`, then SIGKILL if the process is still there after `graceMs`, and waits for its end. */
  end(signal: NodeJS.Signals, graceMs?: number): Promise<void>;
}

/**
 * A process killed with -9 runs no handlers, so the clean-up has to live outside it. This shell waits on a pipe that
 * only we hold open. A line dismisses it; the pipe closing without one means that we died.
 */
const WATCHER = `
read -r _ && exit
kill -s "$2" "$1"
for _ in 1 2 3 4 5 6 7 8 9 10; do kill -0 "$1" || exit; sleep 1; done
kill -s KILL "$1"`;

function watch(pid: number, signal: NodeJS.Signals): () => void {
  const watcher = spawn('/bin/sh', ['-c', WATCHER, 'fragua-watcher', String(pid), signal.replace('SIG', '')], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Without its watcher the child still works, and still stops on every exit that runs handlers.
  watcher.on('error', () => undefined);
  watcher.stdin.on('error', () => undefined);
  return () => watcher.stdin.end('\n');
}

/**
 * Starts a program, which gets `whenOrphaned` should this process die first. It has a process group of its own, so
 * that Ctrl-C reaches us alone and we can stop things in order.
 */
export function spawnTethered(
  program: string,
  args: readonly string[],
  options: SpawnOptions,
  whenOrphaned: NodeJS.Signals,
): Tethered {
  const child = spawn(program, args, { ...options, detached: true });
  const dismiss = child.pid === undefined ? undefined : watch(child.pid, whenOrphaned);
  let running = true;
  const ended = new Promise<string>((resolve) => {
    const finish = (how: string): void => {
      if (running) dismiss?.();
      running = false;
      resolve(how);
    };
    child.on('error', (error) => finish(error.message));
    child.once('exit', (code, signal) => finish(signal ?? `exit code ${code}`));
  });

  return {
    child,
    ended,
    get running() {
      return running;
    },
    async end(signal, graceMs = 20_000) {
      if (running) child.kill(signal);
      const overdue = setTimeout(() => child.kill('SIGKILL'), graceMs);
      await ended;
      clearTimeout(overdue);
    },
  };
}
