import { HOUR, MINUTE } from '@fragua/kernel';
import {
  appliedIn,
  backUp,
  type Clock,
  type Database,
  type Disk,
  KeptBackups,
  type Layout,
  type Log,
  messageOf,
  refuseNewer,
  sizeOfPglite,
} from '@fragua/runtime';
import { BACKUP_SHARE, type DataFolder } from './data-folder';

/** The backups that an embedded game takes unasked. One that cannot be written is skipped with a warning. */
export class AutomaticBackups {
  private readonly kept: KeptBackups;

  constructor(
    private readonly disk: Disk,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    this.kept = new KeptBackups(disk.folder);
  }

  /** Call it before anything migrates the store. Nobody is playing yet, so it needs no copy. */
  async beforeMigrating(database: Database, layout: Layout): Promise<void> {
    const schemas = await refuseNewer(database, layout);
    const known = Object.values(layout).flatMap((migrations) => Object.keys(migrations)).length;
    const applied = (await Promise.all(schemas.map((schema) => appliedIn(database, schema)))).flat().length;
    // An upgrade that fails at every restart must not push out the one backup that the earlier version can read.
    const occasion = `before-upgrade-${known}`;
    if (applied === 0 || applied === known || this.kept.hasOneOf(this.clock.now(), occasion)) return;
    await this.write(occasion, async (file) => {
      this.disk.requireRoom((await sizeOfPglite(this.disk.folder)) * BACKUP_SHARE);
      await backUp(database, file, { schemas, now: this.clock.now() });
    });
  }

  async daily(folder: DataFolder): Promise<void> {
    if (!this.kept.hasOneOf(this.clock.now())) await this.write('', (file) => folder.backUpTo(file));
  }

  /** Looks once the start is well over, and then every hour, until the returned function is called. */
  schedule(folder: DataFolder): () => void {
    let stopped = false;
    const look = (): void =>
      void this.daily(folder)
        .catch((error: unknown) => this.skipped(error))
        .then(() => stopped || (timer = setTimeout(look, HOUR)));
    let timer = setTimeout(look, MINUTE);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }

  private write(occasion: string, write: (file: string) => Promise<void>): Promise<void> {
    return this.kept.add(this.clock.now(), occasion, write).then(
      (file) => this.log.info({ file }, 'a backup was written'),
      (error: unknown) => this.skipped(error),
    );
  }

  private skipped(error: unknown): void {
    this.log.warn({ reason: messageOf(error) }, 'a backup was skipped');
  }
}
