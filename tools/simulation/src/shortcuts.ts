import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Summary } from './summary';

interface Edit {
  readonly file: string;
  readonly replace: string;
  readonly by: string;
}

const ROUTE = 'libs/kernel/src/route.ts';
const REACTIONS = 'libs/runtime/src/service/reactions.ts';
const PROGRESS = 'libs/services/progress/src';
const RECORD_STOP = 'if (next) stream.append(stopBetween(slip, next));';
const FIND_STOP = 'stream.state.stops.get(slip.step)';

/** Tempting simplifications of the exchange, the log and progress. Each loses goods or events, miscounts or hangs, and the simulation must notice. */
export const SHORTCUTS: Readonly<Record<string, readonly Edit[]>> = {
  'refusals are not recorded': [
    { file: ROUTE, replace: RECORD_STOP, by: RECORD_STOP.replace('(next)', '(next && (next.gives || !next.refusal))') },
  ],
  'the key has no step': [{ file: ROUTE, replace: FIND_STOP, by: '[...stream.state.stops.values()][0]' }],
  'keys expire after 7 days': [
    { file: ROUTE, replace: RECORD_STOP, by: 'if (next) stream.append({ ...stopBetween(slip, next), at: work.now });' },
    { file: ROUTE, replace: FIND_STOP, by: `[${FIND_STOP}].find((stop) => stop?.at > work.now - 7 * 86400000)` },
  ],
  'a retry quotes again': [
    {
      file: 'libs/runtime/src/service/requests.ts',
      replace: 'const outcome = await this.outcome(',
      by: `if (repeated) await this.parts.executor.run(task, async (work) => {
          const answer = await handler.run(work, parsed.data);
          const [opening] = work.openings.splice(0);
          const { opened, decided } = await work.read(exchanges, receipt.exchange);
          // The mildest form: only while nothing has been taken at home, and nothing decided.
          if (answer.status !== 'done' || !opening || decided || opened.takes[0]?.service === this.parts.service.name)
            return work.discard();
          work.openings.push({ ...opening, id: receipt.exchange });
          const send = work.send.bind(work);
          work.send = (slip) => send(slip, false);
          await startExchanges(work, this.parts.service);
        });
        const outcome = await this.outcome(`,
    },
  ],
  'a give can refuse': [
    {
      file: 'libs/services/inventory/src/bag.ts',
      replace: 'async give(work, { player, goods }, memo) {',
      by: `async give(work, { player, goods }, memo) {
        if (memo.cause !== 'grant' && (await require('./space').whyNoRoom(work, player, goods, []))) return;`,
    },
  ],
  'a duplicate is dropped in silence': [
    { file: ROUTE, replace: 'if (recorded) return retrace(', by: 'if (recorded) return void retrace(' },
  ],
  'a season does not stop commands': [
    { file: 'libs/kernel/src/standstill.ts', replace: "contract.kind === 'query' ||", by: 'true ||' },
  ],
  'a checkpoint is saved apart from its effect': [
    { file: REACTIONS, replace: 'work.moveCheckpoint(subscription, from, to);', by: '' },
    {
      file: REACTIONS,
      replace: ': commit());',
      by: ': commit()); await executor.run(task, async (work) => work.moveCheckpoint(subscription, from, to));',
    },
  ],
  'a reader skips a slow commit': [
    // It takes the lowest position that has arrived for the next, as one that trusts a serial column would.
    {
      file: 'libs/runtime/src/event-log/subscription.ts',
      replace: 'let through = seen;',
      by: 'let through = inbox.size > 0 ? Math.min(...inbox.keys()) - 1 : seen;',
    },
  ],
  'an edit makes an achievement new': [
    {
      file: `${PROGRESS}/journal.ts`,
      replace: 'new Map(state.earned).set(event.key, event.points)',
      by: 'new Map(state.earned).set(event.key, event.points).set(`${event.key}@${event.revision}`, 0)',
    },
    {
      file: `${PROGRESS}/achievements.ts`,
      replace: '({ key, definition }) =>',
      by: '({ key, revision, definition }) =>',
    },
    { file: `${PROGRESS}/achievements.ts`, replace: 'earned.has(key)', by: 'earned.has(`${key}@${revision}`)' },
  ],
  'a sweep is left out': [
    { file: `${PROGRESS}/editing.ts`, replace: 'await backPay.start(work, WHOLE_GUILD, null);', by: '' },
  ],
  'a deed is dated by its arrival': [
    { file: `${PROGRESS}/following.ts`, replace: "type: 'DeedDone', at,", by: "type: 'DeedDone', at: work.now," },
  ],
  'a deed counts for the quest that it opened': [
    { file: `${PROGRESS}/attempts.ts`, replace: 'compare(moment, after) <= 0', by: 'compare(moment, after) < 0' },
  ],
  'a lot counts as one unit': [
    { file: `${PROGRESS}/deeds.ts`, replace: 'item(verb, asset, quantity)', by: 'item(verb, asset)' },
  ],
};

/** Bundles the simulation with the edits made on the way in. No source file changes. */
async function bundle(root: string, edits: readonly Edit[], outfile: string): Promise<void> {
  const sources = new Map<string, string>();
  for (const { file, replace, by } of edits) {
    const path = join(root, file);
    const [before, after, ...more] = (sources.get(path) ?? readFileSync(path, 'utf8')).split(replace);
    if (after === undefined || more.length > 0)
      throw new Error(`${file} must hold \`${replace}\` exactly once: bring the shortcut up to date.`);
    sources.set(path, `${before}${by}${after}`);
  }
  const esbuild = await import('esbuild');
  await esbuild.build({
    absWorkingDir: root,
    entryPoints: ['tools/simulation/src/main.ts'],
    outfile,
    bundle: true,
    packages: 'external',
    platform: 'node',
    supported: { 'dynamic-import': false },
    tsconfig: 'tsconfig.base.json',
    plugins: [
      {
        name: 'shortcut',
        setup: (build) =>
          build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
            sources.has(path) ? { contents: sources.get(path), loader: 'ts' } : undefined,
          ),
      },
    ],
  });
}

/** Runs the simulation with these edits in the code. */
export async function simulateWith(root: string, edits: readonly Edit[], flags: readonly string[]): Promise<Summary> {
  const folder = mkdtempSync(join(tmpdir(), 'fragua-shortcut-'));
  try {
    const program = join(folder, 'simulation.js');
    await bundle(root, edits, program);
    const options = { env: { ...process.env, NODE_PATH: join(root, 'node_modules') }, maxBuffer: 2 ** 28 };
    const output = await new Promise<string>((resolve, reject) =>
      execFile(process.execPath, [program, '--json', ...flags], options, (error, stdout) =>
        stdout ? resolve(stdout) : reject(error),
      ),
    );
    return JSON.parse(output) as Summary;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
