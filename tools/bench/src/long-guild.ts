import { economy } from '@fragua/contracts';
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { forEachOf } from './measure';
import { ONE_OFFER, Services } from './services';
import { countStoredEvents } from './table-sizes';

/** The name of the nuisance that plays in it. */
const GUILD = 'history';
const PLAYERS = 1000;
const SEEDING = 256;
/** No fewer than a round of three commands stores, so that seeding closes in on its size from below. */
const MOST_EVENTS_A_ROUND = 16;

/** Grants, purchases and payments by the real services, until the guild has so many events. */
export async function seedLongGuild(databaseUrl: string, size: number): Promise<number> {
  const services = await Services.start(databaseUrl);
  try {
    await services.define(GUILD, ONE_OFFER);
    for (let round = 0; ;) {
      const events = await countStoredEvents(services.gateway.database);
      if (events >= size) return events;
      await forEachOf(Math.ceil((size - events) / MOST_EVENTS_A_ROUND), SEEDING, async () => {
        const [player, to] = [`p${round % PLAYERS}`, `p${++round % PLAYERS}`];
        await services.call(economy.grant, GUILD, { player, coins: 2 });
        await services.call(economy.buy, GUILD, { offer: 'bread' }, player);
        await services.call(economy.pay, GUILD, { to, amount: 1 }, player);
      });
    }
  } finally {
    await services.stop();
  }
}

/** Runs `fragua` as an operator would, in a folder with no `.env`, and gives its standard error. It throws unless that succeeds. */
export async function runFragua(
  folder: string,
  databaseUrl: string | undefined,
  command: string[],
  nodeFlags: string[] = [],
): Promise<string> {
  const { stderr } = await promisify(execFile)(
    process.execPath,
    [...nodeFlags, join(__dirname, 'cli.js'), ...command],
    {
      cwd: folder,
      env: { PATH: process.env.PATH, DATABASE_URL: databaseUrl },
    },
  );
  return stderr;
}
