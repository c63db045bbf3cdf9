import { createRequire } from 'node:module';
import { join } from 'node:path';

/** Loads a package that only the benchmark installs. The caller describes the part of it that it uses. */
export function loadPeer(name: string): unknown {
  return createRequire(join(__dirname, '..', 'tools', 'bench', 'package.json'))(name);
}
