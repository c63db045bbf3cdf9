import { fork } from 'node:child_process';
import { once } from 'node:events';
import { BUYERS } from './crud-server';
import { clusterHost } from './hosts';
import { complete } from './http';
import { closedLoop, compare, type Comparison, forEachOf, type Operation, type Plan } from './measure';
import { ONE_OFFER } from './services';

const CLIENTS = 32;
/** Three processes share the work, so their compilers need longer than one round to settle. */
const WARM_UP = 15;

function buyingAt(base: string): Operation {
  let next = 0;
  return () => complete(`${base}/players/u${next++ % BUYERS}/purchases`, { item: 'bread' });
}

/** Purchases of one offer over HTTP, each counted when its exchange has closed. */
export async function purchases(databaseUrl: string, natsUrl: string, plan: Plan): Promise<Record<string, Comparison>> {
  const cluster = await clusterHost(databaseUrl, natsUrl);
  const crud = fork(__filename, ['--serve-crud', databaseUrl]);
  try {
    const [crudUrl] = await once(crud, 'message');
    const guild = `${cluster.url}/v1/guilds/shop`;
    await complete(`${guild}/world`, ONE_OFFER);
    await forEachOf(BUYERS, CLIENTS, (buyer) => complete(`${guild}/players/u${buyer}/grants`, { coins: 1e9 }));
    const sides = [buyingAt(guild), buyingAt(String(crudUrl))] as const;
    for (const side of sides) await closedLoop(side, CLIENTS, WARM_UP);
    return { purchaseVsCrud: await compare(...sides, CLIENTS, plan) };
  } finally {
    crud.disconnect();
    await cluster.stop();
  }
}
