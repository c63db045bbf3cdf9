import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Ends the process with one line on standard error.
 * @param {string} message
 * @returns {never}
 */
export function stop(message) {
  console.error(`fragua: ${message}`);
  process.exit(1);
}

/**
 * Installs the locked packages unless they are in place. Uses Node alone, as it runs on a fresh clone.
 * @param {string} folder of the package
 * @returns {void}
 */
export function install(folder = root) {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) stop(`Node 20.19 or later is needed; this is ${process.version}.`);

  const stamp = join(folder, 'node_modules', '.fragua-lock-hash');
  const wanted = createHash('sha256')
    .update(readFileSync(join(folder, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  console.error('Installing packages...');
  const verb = existsSync(join(folder, 'node_modules')) ? 'install' : 'ci';
  // Standard output stays free for the command that follows. No package here needs an install script.
  const { status } = spawnSync(`npm ${verb} --include=dev --ignore-scripts --no-audit --loglevel=error`, {
    cwd: folder,
    shell: true,
    stdio: ['ignore', 2, 2],
  });
  if (status !== 0) stop('npm could not install the packages; its reason is above.');
  writeFileSync(stamp, wanted);
}

/**
 * Runs Node in the root of the checkout.
 * @param {string[]} args
 * @param {Record<string, string>} env besides this process's
 * @returns {number} its exit code
 */
export function runNode(args, env = {}) {
  return (
    spawnSync(process.execPath, args, { cwd: root, stdio: 'inherit', env: { ...process.env, ...env } }).status ?? 1
  );
}
