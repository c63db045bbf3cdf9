import { moveSchema } from '@fragua/engine';
import { Random } from '@fragua/kernel';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Host } from './hosts';
import { complete, post } from './http';
import { type Figures, forEachOf, quantile } from './measure';

export interface CrowdSize {
  readonly guilds: number;
  /** A multiple of 50 for each guild. */
  readonly players: number;
}

/** What the guilds were seen to have. An older release may lack either. */
export interface Running {
  readonly quests: boolean;
  readonly boost: boolean;
}

const FULL_SIZE: CrowdSize = { guilds: 100, players: 10_000 };
/** Duels are played by the first pairs, so that the same duel comes round often enough to be played to its end. */
const PLAYERS_PER_DUEL = 50;
const BOOST = { boosts: [{ key: 'feria', name: 'Feria', xp: 2, coins: 1.5, drops: 1.5 }] };
const MAX_WAITING = 2000;
const NOT_SERVED = ['unavailable', 'overloaded', 'internal_error'];

const questsSchema = z.object({ rows: z.array(z.unknown()).min(1) });
const boostedSchema = z.object({ inForce: z.object({ xp: z.number().gt(1) }) });

const replySchema = z.object({
  code: z.string().optional(),
  data: z
    .object({
      ending: z.string().nullish(),
      status: z.string().optional(),
      active: z.string().nullish(),
      moves: z.array(moveSchema).optional(),
      hand: z.array(z.object({ id: z.number(), name: z.string() })).optional(),
    })
    .catch({}),
});
type Reply = z.infer<typeof replySchema>;

/** What a duel's players do next. */
interface Turn {
  readonly user: string;
  readonly text: string;
}

/** Players in guilds of the starter world, typing commands over HTTP. A refusal by the rules is an answer like any other. */
export class Crowd {
  private readonly random = new Random('crowd');
  private readonly fighting = new Set<number>();
  private readonly duels = new Map<number, Turn>();
  private outcomes: Record<string, number> = {};
  private readonly habits: [share: number, act: (player: number) => Promise<unknown>][] = [
    [40, (player) => this.fight(player)],
    [10, (player) => this.say(player, '!tienda')],
    [10, (player) => this.say(player, '!comprar pan')],
    [15, (player) => this.say(player, '!inventario')],
    [5, (player) => this.say(player, '!perfil')],
    [5, (player) => this.say(player, '!daily')],
    [15, (player) => this.duel(player % (this.size.players / PLAYERS_PER_DUEL))],
  ];

  constructor(
    private readonly host: Host,
    private readonly size: CrowdSize = FULL_SIZE,
  ) {}

  /** Gives each guild the starter world, with its quests, and a boost that is always on. */
  async gather(): Promise<Running> {
    const { guilds, players } = this.size;
    await forEachOf(guilds, 4, (guild) =>
      complete(`${this.guildOf(guild)}/chat`, { user: 'admin', admin: true, text: '!mundo instalar' }),
    );
    const running = { quests: await this.serves('players/u0/quests'), boost: await this.serves('boosts') };
    await forEachOf(guilds, 4, async (guild) => {
      if (running.quests) await this.require(guild, `players/u${guild}/quests`, questsSchema, 'quests');
      if (!running.boost) return;
      await complete(`${this.guildOf(guild)}/world`, BOOST);
      await this.require(guild, 'boosts', boostedSchema, 'boost');
    });
    await forEachOf(players, 32, (player) =>
      complete(`${this.guildOf(player)}/players/u${player}/grants`, { coins: 10_000 }),
    );
    return running;
  }

  /**
   * Each guild types so many commands, one after another, so who does what does not depend on the game's speed. It
   * gives the replies by their code, and throws if one was not served.
   */
  async playInTurn(commands: number): Promise<Record<string, number>> {
    const { guilds, players } = this.size;
    this.outcomes = {};
    await forEachOf(guilds, guilds, async (guild) => {
      const random = new Random(`${guild} ${commands}`);
      for (let sent = 0; sent < commands; sent++)
        await this.act(random, guild + guilds * random.int(0, players / guilds - 1));
    });
    return this.outcomes;
  }

  /** Commands arrive at a fixed rate however slow the answers are, and each one's latency counts from when it was due. */
  async play(rate: number, seconds: number): Promise<Figures> {
    const latencies: number[] = [];
    const waiting = new Set<Promise<unknown>>();
    let failures = 0;
    const start = performance.now();
    for (let sent = 0; sent < rate * seconds && waiting.size < MAX_WAITING; sent++) {
      const due = start + (sent * 1000) / rate;
      if (due > performance.now()) await sleep(due - performance.now());
      const answered: Promise<unknown> = this.act(this.random, this.random.int(0, this.size.players - 1))
        .then(
          () => latencies.push(performance.now() - due),
          () => failures++,
        )
        .finally(() => waiting.delete(answered));
      waiting.add(answered);
    }
    await Promise.all(waiting);
    return {
      perSecond: (latencies.length * 1000) / (performance.now() - start),
      p50: quantile(latencies, 0.5),
      p99: quantile(latencies, 0.99),
      failures,
    };
  }

  private guildOf(player: number): string {
    return `${this.host.url}/v1/guilds/g${player % this.size.guilds}`;
  }

  /** Only another checkout's programs may lack a route. */
  private async serves(path: string): Promise<boolean> {
    return this.host.isOwn || (await post(`${this.guildOf(0)}/${path}`, undefined, 'GET')).status !== 404;
  }

  private async require(guild: number, path: string, schema: z.ZodType, what: string): Promise<void> {
    const { status, body } = await post(`${this.guildOf(guild)}/${path}`, undefined, 'GET');
    if (status !== 200 || !schema.safeParse(JSON.parse(body)).success)
      throw new Error(`guild g${guild} has no ${what} running: ${status} ${body}`);
  }

  private async act(random: Random, player: number): Promise<void> {
    await random.weighted(this.habits, ([share]) => share)?.[1](player);
  }

  private async say(player: number, text: string, user: string = `u${player}`): Promise<Reply> {
    const { status, body } = await post(`${this.guildOf(player)}/chat`, { user, text });
    const reply = replySchema.parse(JSON.parse(body));
    if (status !== 200 || NOT_SERVED.includes(reply.code ?? '')) throw new Error(`${text}: ${status} ${reply.code}`);
    const outcome = reply.code ?? 'done';
    this.outcomes[outcome] = (this.outcomes[outcome] ?? 0) + 1;
    return reply;
  }

  private async fight(player: number): Promise<void> {
    const { code, data } = await this.say(player, this.fighting.has(player) ? '!atacar' : '!explorar bosque');
    if (code === 'in_fight' || (code === undefined && !data.ending)) this.fighting.add(player);
    else this.fighting.delete(player);
  }

  /** Whoever's turn it is looks at their hand, and then makes one of its legal moves. */
  private async duel(pair: number): Promise<void> {
    const [one, two] = [`u${pair}`, `u${pair + this.size.players / 2}`];
    const challenge = { user: one, text: `!duelo @${two}` };
    const { user, text } = this.duels.get(pair) ?? challenge;
    const { code, data } = await this.say(pair, text, user);
    const move = text === '!mano' ? this.random.pick(data.moves ?? []) : undefined;
    let next: Turn = { user: data.active ?? user, text: '!mano' };
    if (code === 'no_duel' || code === 'no_challenge' || data.status === 'finished') next = challenge;
    else if (text === challenge.text && code === undefined) next = { user: two, text: '!aceptar' };
    else if (move?.type === 'pass') next = { user, text: '!pasar' };
    else if (move?.type === 'play')
      next = {
        user,
        text: `!jugar ${data.hand?.find(({ id }) => id === move.card)?.name} ${move.cell ?? ''} ${move.target ?? ''}`,
      };
    else if (move) next = { user, text: `!${move.type === 'move' ? 'mover' : 'golpear'} ${move.from} ${move.to}` };
    this.duels.set(pair, next);
  }
}
