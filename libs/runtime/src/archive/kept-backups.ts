import type { Instant } from '@fragua/kernel';
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const KEPT = 7;
const NAME = /^\d{4}-\d\d-\d\dT\d{6}Z(-[\w-]+)?\.backup$/;
const DRAFT = /^\d{4}-.*\.backup\..*\.part$/;

/** The backups that a game writes into its own data folder, named by their time. Any other file there is left alone. */
export class KeptBackups {
  readonly path: string;

  constructor(folder: string) {
    this.path = join(folder, 'backups');
  }

  /** The newest first. */
  names(): string[] {
    return this.matching(NAME).sort().reverse();
  }

  /** Whether one was written on this day in UTC, for this occasion if one is given. */
  hasOneOf(now: Instant, occasion: string = ''): boolean {
    return this.names().some(
      (name) => name.startsWith(stampOf(now).slice(0, 10)) && name.endsWith(`${occasion}.backup`),
    );
  }

  /** The oldest go only once `write` has made the new one, whose path is returned. */
  async add(now: Instant, occasion: string, write: (file: string) => Promise<unknown>): Promise<string> {
    const name = `${stampOf(now)}${occasion && `-${occasion}`}.backup`;
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    for (const draft of this.matching(DRAFT)) rmSync(join(this.path, draft), { force: true });
    await write(join(this.path, name));
    // Those from a clock that ran ahead would otherwise outlive all the rest.
    const names = this.names();
    const byWorth = [...names.filter((other) => other <= name), ...names.filter((other) => other > name)];
    for (const old of byWorth.slice(KEPT)) rmSync(join(this.path, old));
    return join(this.path, name);
  }

  private matching(pattern: RegExp): string[] {
    return existsSync(this.path) ? readdirSync(this.path).filter((name) => pattern.test(name)) : [];
  }
}

/** Without colons, which Windows forbids in a name. */
function stampOf(time: Instant): string {
  return new Date(time).toISOString().replace(/:|\.\d+/g, '');
}
