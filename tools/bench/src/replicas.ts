import { type Cluster, startCluster } from '@fragua/servers';
import { complete, SERVER_ENV } from './http';
import { closedLoop, type Figures, forEachOf } from './measure';
import { ONE_OFFER } from './services';

const CLIENTS = 32;
const PLAYERS = 1000;
const WARM_UP = 10;
const SECONDS = 10;

const ENDLESS_RAID = {
  mobs: [{ key: 'wall', name: 'Wall', tier: 1, base: { hp: 1, attack: 0 } }],
  raids: [{ key: 'siege', name: 'Siege', mob: 'wall', hp: 1e9, rounds: 1, cooldown: 0 }],
};

/** Every command of one of these appends to the same stream. */
const HOT_STREAMS = {
  offer: { path: 'purchases', body: { item: 'bread' } },
  raid: { path: 'combat/attack-raid', body: {} },
};

interface Contention extends Figures {
  /** Decisions that were made again, for each command that was done. */
  readonly conflicts: number;
}

/** A process counts from its first scrape. */
async function conflictsIn(cluster: Cluster): Promise<number> {
  const running = cluster.names.filter((name) => name !== 'gateway' && cluster.pid(name) !== undefined);
  const pages = await Promise.all(running.map(async (name) => (await fetch(`${cluster.urlOf(name)}/metrics`)).text()));
  const counts = [...pages.join('\n').matchAll(/^fragua_conflicts_total\S* (\d+)/gm)];
  return counts.reduce((sum, [, count]) => sum + Number(count), 0);
}

async function contend(cluster: Cluster, guild: string): Promise<Record<string, Contention>> {
  const results: Record<string, Contention> = {};
  for (const [name, { path, body }] of Object.entries(HOT_STREAMS)) {
    let [next, served] = [0, 0];
    const command = (): Promise<number> =>
      complete(`${guild}/players/u${next++ % PLAYERS}/${path}`, body).then(() => served++);
    await closedLoop(command, CLIENTS, WARM_UP);
    const before = { served, conflicts: await conflictsIn(cluster) };
    const figures = await closedLoop(command, CLIENTS, SECONDS);
    const conflicts = ((await conflictsIn(cluster)) - before.conflicts) / (served - before.served);
    results[name] = { ...figures, conflicts };
  }
  return results;
}

/** A hot offer and a raid, with two replicas of each service and then with one. */
export async function replicas(databaseUrl: string, natsUrl: string): Promise<object> {
  const cluster = await startCluster({ databaseUrl, natsUrl, replicas: 2, programs: __dirname, env: SERVER_ENV });
  try {
    const guild = `${cluster.url}/v1/guilds/hot`;
    await complete(`${guild}/world`, { ...ONE_OFFER, ...ENDLESS_RAID });
    await complete(`${guild}/combat/start-raid`, { raid: 'siege' });
    await forEachOf(PLAYERS, CLIENTS, (player) => complete(`${guild}/players/u${player}/grants`, { coins: 1e9 }));
    const two = await contend(cluster, guild);
    await Promise.all(cluster.names.filter((name) => name.endsWith('-2')).map((name) => cluster.kill(name, 'SIGTERM')));
    return { two, one: await contend(cluster, guild) };
  } finally {
    await cluster.stop();
  }
}
