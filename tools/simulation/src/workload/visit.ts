import type { Actor, Amount, Answer, Contract, GuildId, InputOf, PlayerId, Random, ReplyOf } from '@fragua/kernel';
import type { Claim } from './claims';

export interface Order {
  readonly guild: GuildId;
  readonly actor: Actor;
  readonly contract: Contract;
  readonly input: unknown;
  claims(data: unknown): Claim[];
}

/** The way to the game: the simulated bus, or HTTP. */
export interface Line {
  /** Asks under one id until there is a verdict. Gives nothing if it took "try again" for an answer. */
  send(order: Order): Promise<Answer<unknown> | undefined>;
  ask(query: Omit<Order, 'claims'>): Promise<Answer<unknown> | undefined>;
}

/** One thing that people do, as a row of the workload. */
export interface Deed {
  readonly name: string;
  /** How often, relative to the others. */
  readonly weight: number;
  /** It is left out over HTTP: only the gateway itself sends it, or its check needs the order of the commits. */
  readonly internal?: boolean;
  run(visit: Visit): Promise<unknown>;
}

type Claims<C extends Contract> = (data: ReplyOf<C>) => Claim[];

/** One player's go at the game, with a second player at hand. Each method gives the data of a `done` reply, or nothing. */
export class Visit {
  constructor(
    private readonly line: Line,
    readonly random: Random,
    readonly guild: GuildId,
    readonly me: PlayerId,
    readonly other: PlayerId,
  ) {}

  /** The same visit, from the other player's side. */
  get theirs(): Visit {
    return new Visit(this.line, this.random, this.guild, this.other, this.me);
  }

  oneOf<const T>(first: T, ...others: T[]): T {
    return this.random.pick([first, ...others]) ?? first;
  }

  /** Mostly a few; sometimes a share, which is quoted anew from whatever the player holds. */
  amount(most: number): Amount {
    return this.random.chance(0.2) ? this.oneOf('all', 'half') : this.random.int(1, most);
  }

  play<C extends Contract>(contract: C, input: InputOf<C>, claims: Claims<C>): Promise<ReplyOf<C> | undefined> {
    return this.sendAs({ role: 'player', player: this.me }, contract, input, claims);
  }

  administer<C extends Contract>(contract: C, input: InputOf<C>, claims: Claims<C>): Promise<ReplyOf<C> | undefined> {
    return this.sendAs({ role: contract.access === 'service' ? 'service' : 'admin' }, contract, input, claims);
  }

  async look<C extends Contract>(contract: C, input: InputOf<C>): Promise<ReplyOf<C> | undefined> {
    const actor = { role: 'player', player: this.me } as const;
    return dataOf(contract, await this.line.ask({ guild: this.guild, actor, contract, input }));
  }

  private async sendAs<C extends Contract>(
    actor: Actor,
    contract: C,
    input: InputOf<C>,
    claims: Claims<C>,
  ): Promise<ReplyOf<C> | undefined> {
    const order = { guild: this.guild, actor, contract, input };
    return dataOf(contract, await this.line.send({ ...order, claims: (data) => claims(read(contract, data)) }));
  }
}

function read<C extends Contract>(contract: C, data: unknown): ReplyOf<C> {
  return contract.reply.parse(data) as ReplyOf<C>;
}

function dataOf<C extends Contract>(contract: C, answer: Answer<unknown> | undefined): ReplyOf<C> | undefined {
  return answer?.status === 'done' ? read(contract, answer.data) : undefined;
}
