import { type Random, SERVICES } from '@fragua/kernel';
import { messageOf } from '@fragua/runtime';
import type { LocalCluster } from '@fragua/servers';
import { count } from '@fragua/simulation';
import { setTimeout as sleep } from 'node:timers/promises';

/** For this many kills of programs, Postgres goes down once and NATS is wiped once. */
const KILLS_PER_SERVER_FAULT = 16;
const MOST_AT_ONCE = 3;
const START_ATTEMPTS = 30;
/** A short run gets to the second, third and fourth only, and takes the second down whole. */
const VICTIMS = [...new Set(['match', 'inventory', 'progress', 'economy', ...SERVICES])];

export interface Blow {
  readonly name: string;
  /** Processes of the cluster, or one of its two servers. */
  readonly targets: readonly string[];
}

/** `kills` programs in all, the gateway and a whole service among them, and each server at least once. */
export function planBlows(kills: number, random: Random): Blow[] {
  const blows: Blow[] = [];
  let left = kills;
  for (let turn = 0; left > 0; turn++) {
    const service = VICTIMS[(turn + Math.floor(turn / VICTIMS.length)) % VICTIMS.length] ?? 'economy';
    const replicas = random.shuffle([service, `${service}-2`]);
    const blow =
      turn % 8 === 0
        ? { name: 'gateway killed', targets: ['gateway'] }
        : turn % 8 === 1 && left > 1
          ? { name: 'both replicas killed', targets: replicas }
          : { name: 'one replica killed', targets: replicas.slice(1) };
    blows.push(blow);
    left -= blow.targets.length;
  }
  for (let round = 0; round < Math.ceil(kills / KILLS_PER_SERVER_FAULT); round++) {
    blows.push({ name: round % 2 === 0 ? 'Postgres killed' : 'Postgres restarted', targets: ['postgres'] });
    blows.push({ name: 'NATS wiped', targets: ['nats'] });
  }
  return random.shuffle(blows);
}

/** Deals blows through the cluster's own handles, so it can end no process but those. A few may overlap. */
export class Saboteur {
  readonly dealt = new Map<string, number>();
  /** Of the services and the gateway, with SIGKILL. */
  kills = 0;
  private readonly down = new Map<string, Promise<void>>();
  private failure?: Error;

  constructor(
    private readonly cluster: LocalCluster,
    private readonly random: Random,
    private readonly signal: AbortSignal,
  ) {}

  /** Returns once the blow is on its way. Its targets come back in the background. */
  async deal({ name, targets }: Blow): Promise<void> {
    while (this.down.size >= MOST_AT_ONCE || targets.some((target) => this.down.has(target)))
      await Promise.race(this.down.values());
    if (this.failure) throw this.failure;
    count(this.dealt, name);
    for (const target of targets) {
      const back = this.strike(name, target)
        .catch(
          (error: unknown) => void (this.failure ??= new Error(`${target} did not come back: ${messageOf(error)}`)),
        )
        .finally(() => this.down.delete(target));
      this.down.set(target, back);
    }
  }

  async allBack(): Promise<void> {
    await Promise.all(this.down.values());
    if (this.failure) throw this.failure;
  }

  private async strike(blow: string, target: string): Promise<void> {
    const { cluster } = this;
    const server = target === 'postgres' ? cluster.postgres : target === 'nats' ? cluster.nats : undefined;
    if (blow === 'Postgres restarted') return cluster.postgres.restart();
    if (server) await (target === 'nats' ? cluster.nats.wipe() : server.kill());
    else if (cluster.pid(target) !== undefined) {
      await cluster.kill(target);
      this.kills++;
    }
    // A program does not start while Postgres or NATS is down, so it is tried again, as a supervisor would.
    for (let attempt = 1; ; attempt++) {
      await sleep(this.random.int(100, 1000), undefined, { signal: this.signal });
      try {
        return await (server ? server.restart() : cluster.restart(target));
      } catch (error) {
        if (attempt === START_ATTEMPTS) throw error;
      }
    }
  }
}
