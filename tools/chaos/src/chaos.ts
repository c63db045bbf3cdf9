import { audit } from '@fragua/audit';
import { MINUTE, Random } from '@fragua/kernel';
import { createLog, newId, openPostgres } from '@fragua/runtime';
import { type LocalCluster, startLocalCluster } from '@fragua/servers';
import { DEEDS, doDeed, progressOf, settle } from '@fragua/simulation';
import { setTimeout as sleep } from 'node:timers/promises';
import { blocking } from './blocking';
import { HttpLine } from './http-line';
import { inspectGuild, workLeft } from './inspection';
import { Routes } from './routes';
import { planBlows, Saboteur } from './sabotage';

const GUILDS_AT_ONCE = 32;
/** Enough for so few players to get in each other's way. */
const CLIENTS_PER_GUILD = 4;
const PLAYERS = ['ana', 'bruno', 'carla', 'dario', 'elena', 'fabio'];
const DEEDS_PER_GUILD = 400;
/** Far longer than the outbox's longest back-off, an abandoned duel or a job. */
const LONGEST_DRAIN = 10 * MINUTE;

export interface Plan {
  /** The least numbers of acknowledged commands, and of programs killed. */
  readonly commands: number;
  readonly kills: number;
  readonly seed: number;
  /** The folder of the built programs. */
  readonly programs: string;
  readonly signal: AbortSignal;
  tell(line: string): void;
}

export interface Report {
  readonly acknowledged: number;
  readonly replies: Readonly<Record<string, number>>;
  readonly repeated: number;
  readonly kills: number;
  readonly blows: Readonly<Record<string, number>>;
  readonly guilds: number;
  readonly events: number;
  readonly seconds: number;
  readonly problems: readonly string[];
}

/** Starts a cluster of its own with two replicas, breaks it under load, checks what is left, and stops it. */
export async function runChaos(plan: Plan): Promise<Report> {
  const token = newId();
  const problems: string[] = [];
  const cluster = await startLocalCluster({
    replicas: 2,
    programs: plan.programs,
    signal: plan.signal,
    env: { FRAGUA_API_TOKEN: token, FRAGUA_PLAYER_RATE_LIMIT: '0', LOG_LEVEL: 'error' },
    // Outages are warnings. An exception in a log is a bug, and so is a crash that nobody dealt.
    onOutput: ({ name, text }) => void (text.includes('"err":') && problems.push(`error: ${name}: ${text}`)),
    onNotice: (line) => void problems.push(`crash: ${line}`),
  });
  try {
    const routes = new Routes(await (await fetch(`${cluster.url}/openapi.json`)).json());
    const report = await breakAndCheck(plan, cluster, { url: cluster.url, token, routes });
    return { ...report, problems: [...report.problems, ...problems] };
  } finally {
    await cluster.stop();
  }
}

async function breakAndCheck(
  plan: Plan,
  cluster: LocalCluster,
  gateway: ConstructorParameters<typeof HttpLine>[0],
): Promise<Report> {
  const started = Date.now();
  const random = new Random(`chaos ${plan.seed}`);
  const ending = new AbortController();
  const signal = AbortSignal.any([plan.signal, ending.signal]);
  const http = new HttpLine(gateway, random, signal);
  const saboteur = new Saboteur(cluster, random, signal);
  // A short run must not spend all of its commands on founding guilds.
  const guildsAtOnce = Math.min(GUILDS_AT_ONCE, Math.ceil(plan.commands / DEEDS_PER_GUILD));
  let storming = true;

  const storm = async (): Promise<void> => {
    const blows = planBlows(plan.kills, random);
    // Paced by commands, not by time, so that every blow lands under load however slow the machine is.
    const stride = plan.commands / (blows.length + 1);
    const reach = async (acknowledged: number): Promise<void> => {
      while (http.acknowledged < acknowledged) await sleep(50, undefined, { signal });
    };
    for (const [place, blow] of blows.entries()) {
      await reach((place + 1) * stride);
      await saboteur.deal(blow);
      plan.tell(`${http.acknowledged} commands: ${blow.name} (${blow.targets.join(', ')})`);
    }
    await saboteur.allBack();
    await reach(plan.commands);
    storming = false;
  };

  try {
    await Promise.all([storm(), load(http, random, guildsAtOnce, () => storming)]);
    plan.tell(`${http.acknowledged} commands: waiting for the last exchanges, jobs and duels`);
    const repeated = await http.repeatSome();
    const { problems, ...totals } = await check(cluster, http, random, signal);
    return {
      acknowledged: http.acknowledged,
      replies: Object.fromEntries(http.counts),
      repeated,
      kills: saboteur.kills,
      blows: Object.fromEntries(saboteur.dealt),
      ...totals,
      seconds: Math.round((Date.now() - started) / 1000),
      problems: [...problems, ...http.problems],
    };
  } finally {
    ending.abort();
    http.close();
  }
}

/** Guilds come and go, so that stock, bags and daily rewards stay as they would be in play. */
async function load(http: HttpLine, random: Random, atOnce: number, goesOn: () => boolean): Promise<void> {
  const deeds = [...DEEDS.filter(({ internal }) => !internal), blocking(http)];
  const inParallel = (times: number, task: () => Promise<void>): Promise<unknown> =>
    Promise.all(Array.from({ length: times }, task));
  let guilds = 0;
  await inParallel(atOnce, async () => {
    while (goesOn()) {
      const guild = { id: `guild-${++guilds}`, players: PLAYERS };
      await settle(http.line(0), random, guild);
      let left = DEEDS_PER_GUILD;
      await inParallel(CLIENTS_PER_GUILD, async () => {
        while (left-- > 0 && goesOn()) await doDeed(http.line(0.5), random, [guild], deeds);
      });
    }
  });
}

async function check(
  cluster: LocalCluster,
  http: HttpLine,
  random: Random,
  signal: AbortSignal,
): Promise<Pick<Report, 'guilds' | 'events' | 'problems'>> {
  const database = await openPostgres(cluster.postgres.url, createLog('chaos', 'silent'));
  try {
    const problems: string[] = [];
    const deadline = Date.now() + LONGEST_DRAIN;
    while ((await workLeft(database)).length > 0 && Date.now() < deadline) await sleep(500, undefined, { signal });
    problems.push(...(await workLeft(database)).map((what) => `hang: ${what}`));

    const books = await audit(database);
    problems.push(...books.problems.map(({ code, guild, message }) => `audit: ${code}: ${message} (${guild})`));
    for (const [guild, claims] of http.claims) {
      const progress = await progressOf(http.line(0), random, { id: guild, players: PLAYERS });
      problems.push(...(await inspectGuild(database, guild, claims, progress)));
    }
    return { guilds: http.claims.size, events: books.events, problems };
  } finally {
    await database.destroy();
  }
}
