import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Host } from './hosts';
import { complete, post } from './http';
import { forEachOf } from './measure';
import { type Guild, NUISANCES, type Nuisances } from './nuisances';

export const CAPPED_HEAP = { NODE_OPTIONS: '--max-old-space-size=512' };

const HABITS = ['!saldo', '!comprar pan', '!inventario', '!tienda', '!perfil'];
const THINKING_TIME = 20;

/** The second guild is another client, so the first one's burst cannot take its connection. */
const ownConnection = new Agent({ keepAlive: true });

const replySchema = z.object({ status: z.unknown(), code: z.string().optional() });

export interface Disturbance {
  /** The processes that were gone afterwards. */
  readonly deaths: string[];
  /** Of the second guild: its replies, those that were not `done` by their code, and the slowest in milliseconds. */
  readonly replies: number;
  readonly refusals: Record<string, number>;
  readonly slowest: number;
  /** What the first guild was answered, by code. */
  readonly answers: Record<string, number>;
  readonly seconds: number;
}

/** Does each nuisance in a guild of its own while a second guild plays. It stops at the first that kills a process. */
export async function neighbours(host: Host, nuisances: Nuisances = NUISANCES): Promise<Record<string, Disturbance>> {
  try {
    const quiet = `${host.url}/v1/guilds/quiet`;
    await complete(`${quiet}/chat`, { user: 'admin', admin: true, text: '!mundo instalar' });
    const disturbances: Record<string, Disturbance> = {};
    for (const [name, nuisance] of Object.entries(nuisances)) {
      const disturbance = (disturbances[name] = await beside(host, quiet, name, nuisance));
      if (disturbance.deaths.length > 0) break;
    }
    return disturbances;
  } finally {
    await host.stop();
  }
}

async function beside(
  host: Host,
  quiet: string,
  name: string,
  nuisance: (guild: Guild) => Promise<unknown>,
): Promise<Disturbance> {
  const say = (turn: number): Promise<string> =>
    outcomeOf(
      `${quiet}/chat`,
      { user: `${name}-${Math.floor(turn / 100)}`, text: HABITS[turn % HABITS.length] },
      ownConnection,
    );
  const fund = (turn: number): Promise<string> =>
    outcomeOf(`${quiet}/players/${name}-${Math.floor(turn / 100)}/grants`, { coins: 10_000 }, ownConnection);
  await fund(0);
  await forEachOf(HABITS.length, 1, say);

  const [refusals, answers]: [Record<string, number>, Record<string, number>] = [{}, {}];
  const began = performance.now();
  let [replies, slowest, over] = [0, 0, false];
  const playing = (async (): Promise<void> => {
    for (; !over; replies++) {
      // Counted from when it was due. A new player now and then keeps the bag from filling.
      const due = performance.now() + THINKING_TIME;
      await sleep(THINKING_TIME);
      const outcome = await (replies % 100 === 0 ? fund : say)(replies);
      slowest = Math.max(slowest, performance.now() - due);
      if (outcome !== 'done') tally(refusals, outcome);
    }
  })();
  await nuisance({
    send: async (path, body) => tally(answers, await outcomeOf(`${host.url}/v1/guilds/${name}/${path}`, body)),
    async look(path) {
      const { status, body } = await post(`${host.url}/v1/guilds/${name}/${path}`, undefined, 'GET');
      tally(answers, status === 200 ? 'done' : String(status));
      return body;
    },
    audit: async () => tally(answers, await outcomeOf(`${host.url}/v1/audit`, undefined)),
  }).finally(() => (over = true));
  await playing;
  return { deaths: host.dead(), replies, refusals, slowest, answers, seconds: (performance.now() - began) / 1000 };
}

async function outcomeOf(url: string, body: unknown, agent?: Agent): Promise<string> {
  try {
    const { status, body: text } = await post(url, body, body === undefined ? 'GET' : 'POST', agent);
    const reply = replySchema.partial().parse(JSON.parse(text));
    return reply.code ?? (status === 200 && reply.status !== 'pending' ? 'done' : 'pending');
  } catch {
    return 'no answer';
  }
}

function tally(counts: Record<string, number>, outcome: string): void {
  counts[outcome] = (counts[outcome] ?? 0) + 1;
}
