import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { root, runNode } from '../install.mjs';
import { executorOf } from './batching.mjs';

const { single, batch } = executorOf(async (folders, isWanted) => {
  const files = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name)),
  );
  const specs = [...new Set(files)].filter(
    (file) => file.endsWith('.spec.ts') && !file.includes('node_modules') && isWanted(file),
  );
  const scratch = mkdtempSync(join(tmpdir(), 'fragua-jest-'));
  try {
    const report = join(scratch, 'report.json');
    const code = runNode([
      'tools/setup/jest.mjs',
      '--json',
      `--outputFile=${report}`,
      '--runTestsByPath',
      ...specs.map((spec) => relative(root, spec)),
    ]);
    /** @type {{ testResults: { name: string, status: string }[] }} */
    const { testResults } = JSON.parse(readFileSync(report, 'utf8'));
    const findings = specs.map((file) => {
      const status = testResults.find(({ name }) => name === file)?.status ?? 'not run';
      return { file, failed: ['failed', 'not run'].includes(status), text: `${status}: ${relative(root, file)}\n` };
    });
    const isUnexplained = code !== 0 && !findings.some(({ failed }) => failed);
    return isUnexplained ? [{ file: '', failed: true, text: `Jest exited with ${code}.\n` }] : findings;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
});

export { batch };
export default single;
