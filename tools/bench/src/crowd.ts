import { moveSchema } from '@fragua/engine';
import { Random } from '@fragua/kernel';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { complete, post } from './http';
import { type Figures, forEachOf, quantile } from './measure';

const GUILDS = 100;
const PLAYERS = 10_000;
/** Duels are played by the first pairs, so that the same duel comes round often enough to be played to its end. */
const DUELS = 200;
const MAX_WAITING = 2000;
const NOT_SERVED = ['unavailable', 'overloaded', 'internal_error'];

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

/** 10,000 players in 100 guilds of the starter world, typing commands over HTTP. A refusal by the rules is an answer like any other. */
export class Crowd {
  private readonly random = new Random('crowd');
  private readonly fighting = new Set<number>();
  private readonly duels = new Map<number, Turn>();
  private readonly habits: [share: number, act: (player: number) => Promise<unknown>][] = [
    [40, (player) => this.fight(player)],
    [10, (player) => this.say(player, '!tienda')],
    [10, (player) => this.say(player, '!comprar pan')],
    [15, (player) => this.say(player, '!inventario')],
    [5, (player) => this.say(player, '!perfil')],
    [5, (player) => this.say(player, '!daily')],
    [15, (player) => this.duel(player % DUELS)],
  ];

  constructor(private readonly url: string) {}

  async gather(): Promise<void> {
    await forEachOf(GUILDS, 4, (guild) =>
      complete(`${this.url}/v1/guilds/g${guild}/chat`, { user: 'admin', admin: true, text: '!mundo instalar' }),
    );
    await forEachOf(PLAYERS, 32, (player) =>
      complete(`${this.url}/v1/guilds/g${player % GUILDS}/players/u${player}/grants`, { coins: 10_000 }),
    );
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
      const [, act] = this.random.weighted(this.habits, ([share]) => share) ?? [];
      const answered: Promise<unknown> = Promise.resolve(act?.(this.random.int(0, PLAYERS - 1)))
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

  private async say(player: number, text: string, user: string = `u${player}`): Promise<Reply> {
    const { status, body } = await post(`${this.url}/v1/guilds/g${player % GUILDS}/chat`, { user, text });
    const reply = replySchema.parse(JSON.parse(body));
    if (status !== 200 || NOT_SERVED.includes(reply.code ?? '')) throw new Error(`${text}: ${status} ${reply.code}`);
    return reply;
  }

  private async fight(player: number): Promise<void> {
    const { code, data } = await this.say(player, this.fighting.has(player) ? '!atacar' : '!explorar bosque');
    if (code === 'in_fight' || (code === undefined && !data.ending)) this.fighting.add(player);
    else this.fighting.delete(player);
  }

  /** Whoever's turn it is looks at their hand, and then makes one of its legal moves. */
  private async duel(pair: number): Promise<void> {
    const [one, two] = [`u${pair}`, `u${pair + PLAYERS / 2}`];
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
