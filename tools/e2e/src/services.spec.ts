import { CAUSES, SCHEMAS } from '@fragua/audit';
import { economy } from '@fragua/contracts';
import { ALL_SERVICES } from '@fragua/embedded';
import { SERVICES } from '@fragua/kernel';
import { existsSync, readFileSync } from 'node:fs';

const read = (file) => (existsSync(file) ? readFileSync(file, 'utf8') : '');

/** Each file that the compiler cannot hold to the list of services, with what it must say of one. */
const PLACES = (name) => [
  [`apps/${name}/src/main.ts`, `runService(${name}Service)`],
  ['docker-compose.yml', `dist/${name}.js`],
  ['docker-compose.yml', `${name.toUpperCase()}_PASSWORD`],
  ['docker-compose.yml', `fragua.${name}_password`],
  ['infra/nats/nats.conf', `"fragua.rpc.${name}"`],
  ['infra/nats/nats.conf', `"$JS.ACK.FRAGUA_SLIPS.${name}.>"`],
  ['infra/nats/nats.conf', `"$JS.ACK.FRAGUA_EVENTS.fragua-${name}.>"`],
  ['infra/nats/nats.conf', `"$JS.ACK.*.*.FRAGUA_SLIPS.${name}.>"`],
  ['infra/nats/nats.conf', `"$JS.ACK.*.*.FRAGUA_EVENTS.fragua-${name}.>"`],
  ['infra/nats/nats.conf', `"$JS.API.CONSUMER.*.*.FRAGUA_EVENTS.fragua-${name}"`],
  ['infra/prometheus/alerts.yml', `{service="${name}"}`],
  ['infra/postgres/roles.sql', `'${name}'`],
  ['infra/prometheus/prometheus.yml', name],
  ['infra/secrets.sh', `${name.toUpperCase()}_PASSWORD`],
];
const lackedBy = (name) =>
  PLACES(name).flatMap(([file, text]) => (read(file).includes(text) ? [] : `${file} lacks ${text}`));

describe('the list of services', () => {
  it.each(SERVICES)('has %s in every file that needs it', (name) => {
    expect(lackedBy(name)).toEqual([]);
    // Once as its own inbox, and once among those that outside programs may not hear.
    expect(read('infra/nats/nats.conf').split(`"_INBOX.${name}.>"`)).toHaveLength(3);
  });

  it('would name each of them for a new one', () => expect(lackedBy('weather')).toHaveLength(PLACES('weather').length));

  it('is what the audit reads', () => expect(SCHEMAS).toEqual(SERVICES));

  it('opens just the exchanges whose causes the audit knows, and undoes just those that it lets be undone', () => {
    const causes = ALL_SERVICES.flatMap(({ exchanges }) => exchanges.map(({ name }) => name));
    expect([...CAUSES.keys()].sort()).toEqual([...new Set(causes)].sort());
    expect([...CAUSES].flatMap(([name, { undoable }]) => (undoable ? name : [])).sort()).toEqual(
      economy.UNDOABLE.toSorted(),
    );
  });
});
