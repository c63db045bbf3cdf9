import { LATER_SERVICES, type ServiceName, SERVICES } from '@fragua/kernel';
import type { Bus, Log } from '@fragua/runtime';

const READY_TIMEOUT = 1500;
const PROBE = { name: 'ready', guild: 'none', actor: { role: 'service' }, input: null } as const;

/**
 * Asks the services whether they are ready. The game plays on without a later one, so its absence is only logged: a
 * gateway that was not ready would be taken out of its balancer, and stop everything.
 */
export class ServiceWatch {
  private readonly missed = new Set<ServiceName>();

  constructor(
    private readonly bus: Bus,
    private readonly log: Log,
  ) {}

  async canServe(): Promise<boolean> {
    const ready = await Promise.all(SERVICES.map((service) => this.isReady(service)));
    const absent = SERVICES.filter((_, place) => !ready[place]);
    if (absent.some((service) => !LATER_SERVICES.includes(service))) return false;
    for (const service of LATER_SERVICES) {
      if (!absent.includes(service)) this.missed.delete(service);
      else if (!this.missed.has(service)) this.miss(service);
    }
    return true;
  }

  private miss(service: ServiceName): void {
    this.missed.add(service);
    this.log.warn(
      `${service} does not answer. The rest of the game plays on, and it catches up once it runs. If you start the programs yourself, start dist/${service}.js too; docs/operators/upgrading.md says how.`,
    );
  }

  private isReady(service: ServiceName): Promise<boolean> {
    return this.bus.request(service, PROBE, READY_TIMEOUT).then(
      (reply) => reply.status === 'done' && reply.data === true,
      () => false,
    );
  }
}
