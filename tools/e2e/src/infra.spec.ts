import { gatewayConfigSchema } from '@fragua/gateway';
import { SERVICES } from '@fragua/kernel';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { describeWith, firstWorking } from './infra-tools';
import { temporaryFolder } from './programs';

const read = (file) => readFileSync(file, 'utf8');
const run = ([program, ...args]) =>
  spawnSync(program, args, { encoding: 'utf8', env: { PATH: process.env.PATH, HOME: process.env.HOME } });

let folder;
beforeAll(() => (folder = temporaryFolder()));
afterAll(() => folder.remove());

const compose = firstWorking(['docker', 'compose', 'version'], ['docker-compose', 'version'])?.slice(0, -1);

const hasShell = firstWorking(['sh', '-c', ':']) !== undefined;

describeWith('Docker Compose or sh', compose !== undefined && hasShell, 'docker-compose.yml', () => {
  function config(settings, withSecrets = true) {
    const file = join(folder.path, 'env');
    writeFileSync(file, settings);
    if (withSecrets) expect(run(['sh', 'infra/secrets.sh', file]).status).toBe(0);
    return run([...compose, '--env-file', file, '--profile', 'tools', 'config', '--format', 'json']);
  }

  it('is valid, pins its images, finds its files and publishes two ports on loopback', () => {
    const { stdout, stderr } = config(read('.env.example'));
    expect(stderr).toBe('');
    const services = Object.entries(JSON.parse(stdout).services);
    const published = services.flatMap(([name, { ports = [] }]) =>
      ports.map((port) => `${name} ${port.host_ip}:${port.published}`),
    );
    expect(published).toEqual(['gateway 127.0.0.1:3000', 'grafana 127.0.0.1:3001']);
    for (const [, { image, pull_policy, volumes = [] }] of services) {
      if (pull_policy !== 'never') expect(image).toMatch(/:v?\d+\.\d+/);
      for (const { type, source } of volumes)
        if (type === 'bind') expect([source, existsSync(source)]).toEqual([source, true]);
    }
  });

  it('runs the programs and the CLI from one image, which a plain `up --build` builds once', () => {
    const services = Object.values(JSON.parse(config('').stdout).services);
    const ours = services.filter(({ command, entrypoint }) => (entrypoint ?? command)?.[0] === 'node');
    expect(ours.map(({ image }) => image)).toEqual(Array(SERVICES.length + 2).fill('fragua-program'));
    expect(ours.filter(({ build, profiles }) => build && !profiles)).toHaveLength(1);
  });

  it('gives each program its own login only, and NATS every password that it reads', () => {
    const settings =
      'ECONOMY_PASSWORD=1e5\nMATCH_DATABASE_URL=postgres://duels/fragua\nREPLICAS=3\nDISCORD_TOKEN=bot-token';
    const { services } = JSON.parse(config(settings).stdout);
    expect(services.economy).toMatchObject({
      deploy: { replicas: 3 },
      environment: {
        DATABASE_URL: 'postgres://fragua_economy:1e5@postgres/fragua',
        NATS_URL: 'nats://economy:1e5@nats:4222',
      },
    });
    expect(services.match.environment.DATABASE_URL).toBe('postgres://duels/fragua');
    const holders = (secret) => Object.keys(services).filter((name) => JSON.stringify(services[name]).includes(secret));
    expect(holders('bot-token')).toEqual(['gateway']);
    expect(services.gateway.environment.DISCORD_TOKEN).toBe('bot-token');
    expect(services.nats.environment.ECONOMY_PASSWORD).toBe('"1e5"');
    expect(Object.keys(services.nats.environment).sort()).toEqual(
      read('infra/nats/nats.conf')
        .match(/\w+_PASSWORD/g)
        .sort(),
    );
  });

  it('says how to make the secrets when they are missing', () =>
    expect(config('', false).stderr).toContain('run sh infra/secrets.sh'));
});

describe('the pinned servers', () => {
  it('are those that the tests run in containers', () => {
    const { postgres, nats } = parse(read('docker-compose.yml')).services;
    const images = read('libs/testing/servers/src/containers.ts').match(/(?<=_IMAGE = ')[^']+/g);
    expect(images).toEqual([postgres.image, nats.image]);
  });

  it('let a dashboard search traces over any range', () =>
    expect(parse(read('infra/tempo/tempo.yml')).query_frontend.search.max_duration).toBe('0s'));
});

describeWith('git', firstWorking(['git', '--version']) !== undefined, 'a checkout where Git writes CRLF', () => {
  it('has the same bytes as any other', () => {
    const files = ['infra/secrets.sh', 'docs/operators/operations.md', 'tools/compatibility/backups/001.backup'];
    const [source, copy] = ['source', 'copy'].map((name) => join(folder.path, name));
    for (const file of ['.gitattributes', ...files]) cpSync(file, join(source, file));
    for (const step of [['init'], ['add', '.'], ['checkout-index', '--all', `--prefix=${copy}/`]])
      expect(run(['git', '-C', source, '-c', 'core.autocrlf=true', ...step]).status).toBe(0);
    expect(files.filter((file) => !readFileSync(join(copy, file)).equals(readFileSync(file)))).toEqual([]);
  });
});

describeWith('promtool', firstWorking(['promtool', '--version']) !== undefined, 'the alert rules', () => {
  it.each([
    ['check', 'config', '--syntax-only', 'infra/prometheus/prometheus.yml'],
    ['test', 'rules', 'infra/prometheus/alerts.test.yml'],
  ])('pass promtool %s', (...args) => {
    const { status, stdout, stderr } = run(['promtool', ...args]);
    expect({ status, said: stdout + stderr }).toEqual({ status: 0, said: expect.stringContaining('SUCCESS') });
  });
});

describe("the operators' pages", () => {
  it('have a remedy for each alert, and each alert is tested to fire and to stay quiet', () => {
    const alerts = parse(read('infra/prometheus/alerts.yml')).groups.flatMap(({ rules }) =>
      rules.flatMap(({ alert }) => alert ?? []),
    );
    expect(read('docs/operators/alerts.md').match(/(?<=^## ).+/gm)).toEqual(alerts);
    const cases = parse(read('infra/prometheus/alerts.test.yml')).tests.flatMap((test) => test.alert_rule_test);
    expect(cases.map(({ alertname, exp_alerts }) => [alertname, exp_alerts.length > 0])).toEqual(
      alerts.flatMap((alert) => [
        [alert, true],
        [alert, false],
      ]),
    );
  });

  it('name every variable that the programs or Compose read', () => {
    const variables = [...Object.keys(gatewayConfigSchema.shape), ...read('docker-compose.yml').match(/(?<=\$\{)\w+/g)];
    const page = read('docs/operators/operations.md');
    const general = (name) => name.replace(/^(ECONOMY|INVENTORY|COMBAT|CRAFTING|MATCH|PROGRESS|GATEWAY)_/, 'PROGRAM_');
    expect(variables.filter((name) => !page.includes(`\`${general(name)}\``))).toEqual([]);
  });

  it('name every metric', () => {
    const names = read('libs/runtime/src/telemetry/metrics.ts').match(/(?<=')fragua\.[\w.]+/g);
    const page = read('docs/operators/observability.md');
    expect(names.filter((name) => !page.includes(`\`${name.replaceAll('.', '_')}`))).toEqual([]);
  });
});
