import { ALL_SERVICES } from '@fragua/embedded';
import { Lifetime, openPostgres, ServiceRuntime, SqlStore } from '@fragua/runtime';
import { TestGame } from '@fragua/testing/game';
import { startPostgres, type TestPostgres } from '@fragua/testing/servers';

/**
 * The test game on a real Postgres, with a second replica of each service on connections of its own. Requests and slips
 * alternate between the two.
 */
export class ReplicatedGame extends TestGame {
  private server?: TestPostgres;
  private seconds: ServiceRuntime[] = [];
  private secondLife = new Lifetime();

  override async start(database?: TestGame['database']): Promise<void> {
    const { url } = (this.server ??= await startPostgres());
    const { bus, clock, log } = this;
    await super.start(database ?? (await openPostgres(url, log)));
    const own = await openPostgres(url, log);
    this.secondLife = new Lifetime();
    this.secondLife.onEnd(() => own.destroy());
    this.seconds = [];
    for (const service of ALL_SERVICES) {
      const store = await SqlStore.open(own, service.name);
      const hold = (): number => (bus.down.size + bus.deaf.size > 0 ? 20 : 60_000);
      const runtime = new ServiceRuntime({ service, store, bus, clock, log, hold });
      await runtime.listen();
      bus.serve(service.name, (request) => runtime.handle(request));
      this.seconds.push(runtime);
      this.secondLife.onEnd(() => runtime.stop());
    }
  }

  /** Both replicas look for due timers at the same moment. */
  override async sweep(): Promise<void> {
    await Promise.all([super.sweep(), ...this.seconds.map((runtime) => runtime.sweep())]);
  }

  override async settle(): Promise<void> {
    do {
      await Promise.all(this.seconds.map((runtime) => runtime.idle()));
      await super.settle();
    } while (!this.seconds.every((runtime) => runtime.isIdle()));
  }

  override async restart(): Promise<void> {
    await this.secondLife.end();
    await super.restart();
  }

  override async stop(): Promise<void> {
    await this.secondLife.end();
    await super.stop();
    await this.server?.stop();
  }
}
