import { counter, durations, gauge, isMeasuring, secondsSince } from './instruments';

/** Every metric. The unit is part of a name, so that Prometheus calls it the same whether scraped or sent by OTLP. */
export const metrics = {
  commands: counter<'service' | 'command' | 'outcome'>('fragua.commands', 'Commands and queries answered.'),
  commandTime: durations<'service' | 'command'>('fragua.command.duration.seconds', 'Time to answer a command.'),
  refusals: counter<'service' | 'code'>('fragua.refusals', 'Commands refused.'),
  unanswered: counter<'service'>('fragua.unanswered', 'Requests to a service that got no answer in any try.'),
  conflicts: counter<'service'>('fragua.conflicts', 'Decisions made again because a stream had changed.'),
  exchanges: counter<'service' | 'cause' | 'outcome'>('fragua.exchanges', 'Exchanges closed.'),
  created: counter<'currency' | 'source'>('fragua.currency.created', 'Coins and gems that came into the game.'),
  destroyed: counter<'currency' | 'source'>('fragua.currency.destroyed', 'Coins and gems that left the game.'),
  httpTime: durations<'method' | 'route' | 'status'>('fragua.http.duration.seconds', 'Time to answer over HTTP.'),
  discordTime: durations<'resource' | 'status'>('fragua.discord.duration.seconds', 'Time that Discord took to answer.'),
  discordLimits: counter<'kind'>('fragua.discord.rate_limits', 'Requests held back, or rejected with 429.'),

  ready: gauge<'service'>('fragua.ready', '1 while this replica reaches its database and the bus.'),
  memory: gauge<never>('fragua.memory.bytes', 'Resident memory of the process.'),
  outboxRows: gauge<'service'>('fragua.outbox.overdue', 'Messages and timers that should have left the outbox.'),
  outboxLag: gauge<'service'>('fragua.outbox.lag.seconds', 'How overdue the oldest of them is.'),
  consumerLag: gauge<'consumer'>('fragua.consumer.lag', 'Messages in JetStream that are not yet acknowledged.'),
  openExchanges: gauge<'service'>('fragua.exchanges.open', 'Exchanges opened here and not yet closed.'),
  oldestExchange: gauge<'service'>('fragua.exchanges.oldest.seconds', 'Age of the oldest open exchange.'),
  heldReaders: gauge<'service' | 'reader' | 'source'>(
    'fragua.log.held',
    'Guilds in which a reaction, or another reader of the log, keeps failing.',
  ),
  setAside: gauge<'service'>('fragua.set_aside', 'Messages set aside within the last hour.'),
  discordConnected: gauge<never>('fragua.discord.connected', '1 while the bot is logged in.'),
  discordPing: gauge<never>('fragua.discord.ping.seconds', "Round trip of the bot's latest heartbeats."),
};

/** How a command ended: a reply, or else an outage or a bug. */
export type Ending =
  { readonly status: 'done' | 'pending' | 'outage' | 'error' } | { readonly status: 'refused'; readonly code: string };

/** @param began a reading of `performance.now()` */
export function countCommand(service: string, command: string, ending: Ending, began: number): void {
  if (!isMeasuring()) return;
  metrics.commands(1, { service, command, outcome: ending.status });
  metrics.commandTime(secondsSince(began), { service, command });
  if (ending.status === 'refused') metrics.refusals(1, { service, code: ending.code });
}
