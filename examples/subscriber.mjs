// Prints each purchase made in any guild. Started again, it goes on from where it stopped.
//
//   NATS_URL=nats://subscriber:PASSWORD@localhost:4222 node examples/subscriber.mjs
import { AckPolicy, connect } from 'nats';

const STREAM = 'FRAGUA_EVENTS';
/** The broker remembers this name's place in the stream. Copies that share a name share the work. */
const CONSUMER = 'example-purchases';
const REMEMBERED_IDS = 10_000;

const { host, username, password } = new URL(process.env.NATS_URL ?? 'nats://localhost:4222');
const login = password ? { user: decodeURIComponent(username), pass: decodeURIComponent(password) } : {};
const connection = await connect({ servers: host, ...login }).catch((error) => {
  console.error(`Cannot connect to NATS at ${host}: ${error.message}. Check NATS_URL, with its user and password.`);
  process.exit(1);
});

const manager = await connection.jetstreamManager();
// Fragua makes the stream when it publishes its first event.
while (!(await manager.streams.names().next()).includes(STREAM)) {
  console.error('Waiting for the first event...');
  await new Promise((resolve) => setTimeout(resolve, 1000));
}
await manager.consumers.add(STREAM, {
  durable_name: CONSUMER,
  filter_subject: 'fragua.events.v1.purchase_made.*',
  ack_policy: AckPolicy.Explicit,
});

const consumer = await connection.jetstream().consumers.get(STREAM, CONSUMER);
const messages = await consumer.consume();
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => messages.stop());

// An event may come twice. A subscriber that has a database keeps these ids there, with what it writes.
const seen = new Set();
for await (const message of messages) {
  const { id, guild, data } = message.json();
  if (!seen.has(id)) console.log(`${guild}: ${data.player} bought ${data.quantity} x ${data.offer}`);
  seen.add(id);
  if (seen.size > REMEMBERED_IDS) seen.delete(seen.values().next().value);
  await message.ackAck();
}
await connection.close();
