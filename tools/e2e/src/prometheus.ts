import { type Cluster, freePort } from '@fragua/servers';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { z } from 'zod';
import { temporaryFolder } from './programs';

const DASHBOARDS = 'infra/grafana/dashboards';

const configSchema = z.object({
  rule_files: z.array(z.string()),
  scrape_configs: z.array(
    z.looseObject({
      dns_sd_configs: z.array(z.object({ names: z.array(z.string()) })).optional(),
      authorization: z.unknown().optional(),
    }),
  ),
});
const resultSchema = z.object({
  data: z.object({
    result: z.array(z.object({ metric: z.record(z.string(), z.string()), value: z.tuple([z.number(), z.string()]) })),
  }),
});
const dashboardSchema = z.object({
  panels: z.array(z.object({ targets: z.array(z.object({ expr: z.string().optional() })) })),
});

export interface Prometheus {
  query(expression: string): Promise<{ labels: Record<string, string>; value: number }[]>;
  stop(): Promise<void>;
}

/** Every Prometheus query of every dashboard, with Grafana's variables filled in. */
export function dashboardQueries(): string[] {
  return readdirSync(DASHBOARDS)
    .flatMap((file) => dashboardSchema.parse(JSON.parse(readFileSync(join(DASHBOARDS, file), 'utf8'))).panels)
    .flatMap(({ targets }) => targets.flatMap(({ expr }) => expr?.replace(/\$__(rate_interval|range)/g, '5m') ?? []));
}

/** The configuration of `infra/`, with the cluster's ports in place of Docker's DNS, and a scrape every second. */
function configFor(cluster: Cluster, token: string): object {
  const config = configSchema.parse(parse(readFileSync('infra/prometheus/prometheus.yml', 'utf8')));
  const jobs = config.scrape_configs.flatMap(({ dns_sd_configs: discovery, authorization, ...job }) => {
    if (!discovery) return [];
    const targets = discovery
      .flatMap(({ names }) => names)
      .map((name) => ({ targets: [new URL(cluster.urlOf(name)).host], labels: { __meta_dns_name: name } }));
    return [{ ...job, static_configs: targets, authorization: authorization ? { credentials: token } : undefined }];
  });
  return {
    global: { scrape_interval: '1s', evaluation_interval: '1s' },
    rule_files: config.rule_files.map((file) => resolve('infra/prometheus', file)),
    scrape_configs: jobs,
  };
}

export async function startPrometheus(cluster: Cluster, token: string): Promise<Prometheus> {
  const folder = temporaryFolder();
  const file = join(folder.path, 'prometheus.yml');
  writeFileSync(file, stringify(configFor(cluster, token)));
  const address = `127.0.0.1:${await freePort()}`;
  const args = [`--config.file=${file}`, `--storage.tsdb.path=${folder.path}/data`, `--web.listen-address=${address}`];
  const child = spawn('prometheus', [...args, '--log.level=error'], { stdio: ['ignore', 'ignore', 'inherit'] });
  const ended = once(child, 'close');
  return {
    async query(query) {
      const response = await fetch(`http://${address}/api/v1/query?${new URLSearchParams({ query })}`);
      if (!response.ok) throw new Error(`${query}: ${await response.text()}`);
      const { result } = resultSchema.parse(await response.json()).data;
      return result.map(({ metric, value }) => ({ labels: metric, value: Number(value[1]) }));
    },
    async stop() {
      child.kill();
      await ended;
      folder.remove();
    },
  };
}
