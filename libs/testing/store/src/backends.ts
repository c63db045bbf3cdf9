import { createLog, type Database, openPostgres } from '@fragua/runtime';
import { describeWithServers, startPostgres } from '@fragua/testing/servers';
import { openEmptyPglite } from './empty-pglite';

export const silentLog = createLog('test', 'silent');

/** Runs one suite against PGlite and against a real Postgres. Each gets one database, which the suite's tests share. */
export function describeOnEachDatabase(name: string, body: (database: () => Database) => void): void {
  const suite = (open: (onEnd: (step: () => Promise<void>) => void) => Promise<Database>) => (): void => {
    let database: Database;
    const endings: (() => Promise<void>)[] = [];
    beforeAll(async () => {
      database = await open((step) => endings.push(step));
    });
    body(() => database);
    afterAll(async () => {
      await database?.destroy();
      for (const step of endings) await step();
    });
  };
  describe(`${name}, on PGlite`, suite(openEmptyPglite));
  describeWithServers(
    `${name}, on Postgres`,
    suite(async (onEnd) => {
      const server = await startPostgres();
      onEnd(() => server.stop());
      return openPostgres(server.url, silentLog);
    }),
  );
}

/** Polls until `check` stops throwing. The limit guards against a hang; it says nothing of speed. */
export async function eventually<T>(check: () => T | Promise<T>, limit: number = 60_000): Promise<T> {
  const deadline = Date.now() + limit;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50));
    }
  }
}
