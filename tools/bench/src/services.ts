import { type WorldInput, worldSchema } from '@fragua/contracts';
import { startEmbedded } from '@fragua/embedded';
import type { Gateway } from '@fragua/gateway/core';
import { storeWorld } from '@fragua/gateway/worlds';
import type { Contract, InputOf, PlayerId } from '@fragua/kernel';
import { createLog, Lifetime, MemoryBus, newId, openPostgres, systemClock } from '@fragua/runtime';

/** The production services in this process, on Postgres. A new one has nothing cached, as after a restart. */
export class Services {
  private constructor(
    readonly gateway: Gateway,
    private readonly lifetime: Lifetime,
  ) {}

  static async start(databaseUrl: string): Promise<Services> {
    const lifetime = new Lifetime();
    const log = createLog('bench', 'warn');
    const database = await openPostgres(databaseUrl, log);
    lifetime.onEnd(() => database.destroy());
    const { gateway, runtimes } = await startEmbedded(
      { database, bus: new MemoryBus(), log, clock: systemClock },
      lifetime,
    );
    for (const runtime of runtimes) runtime.startSweeping();
    return new Services(gateway, lifetime);
  }

  /** Throws unless it is done. */
  async call<C extends Contract>(contract: C, guild: string, input: InputOf<C>, player?: PlayerId): Promise<void> {
    const caller = {
      guild,
      actor: { role: 'admin', player },
      id: contract.kind === 'command' ? newId() : undefined,
    } as const;
    let reply = await this.gateway.call(contract, caller, input);
    while (reply.status === 'pending') reply = await this.gateway.call(contract, caller, input);
    if (reply.status !== 'done') throw new Error(`${contract.name}: ${JSON.stringify(reply)}`);
  }

  async define(guild: string, world: WorldInput): Promise<void> {
    const stored = await storeWorld(
      this.gateway,
      { guild, actor: { role: 'admin' }, id: newId() },
      worldSchema.parse(world),
    );
    if (stored.status !== 'done') throw new Error(JSON.stringify(stored));
  }

  stop(): Promise<void> {
    return this.lifetime.end();
  }
}

export const ONE_OFFER: WorldInput = {
  settings: { bagSlots: 10_000 },
  items: [{ key: 'bread', name: 'Bread', type: 'material' }],
  offers: [{ itemKey: 'bread', price: { coins: 1 }, stock: 1e9, perUserLimit: 1e6 }],
};
