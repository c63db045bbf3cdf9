import type { Service } from '@fragua/kernel';
import type { Clock } from '../clock';
import type { Store } from '../store/store';
import { startCurrenciesAtZero } from './exchange-metrics';
import { sample } from './instruments';
import { metrics } from './metrics';

/** Reports on one replica of a service whenever the metrics are read. Returns the function that ends it. */
export function watchService(
  { name: service, exchanges }: Service,
  store: Store,
  clock: Clock,
  isReady: () => Promise<boolean>,
  reactions: { held(): { reaction: string; source: string; guilds: number }[] },
): () => void {
  const stops = [
    sample(async () => {
      metrics.conflicts(0, { service });
      startCurrenciesAtZero(exchanges.map(({ name }) => name));
      const held = reactions
        .held()
        .map(({ guilds, ...which }) =>
          metrics.heldReaders(guilds, { service, reader: which.reaction, source: which.source }),
        );
      return [metrics.ready(Number(await isReady()), { service }), ...held];
    }),
    sample(async () => {
      const backlog = await store.backlog?.(clock.now());
      if (!backlog) return [];
      return [
        metrics.outboxRows(backlog.overdue, { service }),
        metrics.outboxLag(backlog.lag / 1000, { service }),
        metrics.openExchanges(backlog.openExchanges, { service }),
        metrics.oldestExchange(backlog.oldestExchange / 1000, { service }),
        metrics.setAside(backlog.setAside, { service }),
      ];
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
