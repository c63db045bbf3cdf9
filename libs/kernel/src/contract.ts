import { z } from 'zod';
import { idSchema, type ServiceName, SERVICES } from './ids';
import type { Need, Right } from './rights';

/** Who is asking. The gateway fills it in from authentication, never from a request's body. */
export const actorSchema = z.object({
  role: z.enum(['player', 'admin', 'service']),
  player: idSchema.optional(),
});

/** The gateway checks and records what it knows beyond `actorSchema`, and no service is told of it. */
export interface Actor extends z.infer<typeof actorSchema> {
  /** An admin's. Left out, content and money. */
  readonly rights?: readonly Right[];
  /** The id of the token that acts. */
  readonly token?: string;
  /** Why, for an act whose input gives no reason. */
  readonly reason?: string;
}

/**
 * `guild`: anyone in the guild. `player`: someone acting as a player. `admin`: the guild's staff.
 * `service`: other services and the gateway itself; no route or chat command exposes it.
 */
export type Access = 'guild' | 'player' | 'admin' | 'service';

/** A command or a query. Routes, OpenAPI and help are derived from it. */
export interface Contract<I extends z.ZodType = z.ZodType, R extends z.ZodType = z.ZodType> {
  readonly kind: 'command' | 'query';
  readonly service: ServiceName;
  readonly name: string;
  readonly summary: string;
  readonly access: Access;
  /** With `admin` access, the right that it takes; left out, both. On a player's command, that of using it as staff. */
  readonly right?: Need;
  /** Many players' commands append to one stream, so replicas leave those of a guild to one of them. */
  readonly contended?: true;
  readonly input: I;
  readonly reply: R;
  /** The codes of its own; any contract may also give the common ones, such as `forbidden`. */
  readonly refusals: readonly string[];
}

export type InputOf<C extends Contract> = z.input<C['input']>;
export type ReplyOf<C extends Contract> = z.output<C['reply']>;

/** Something that other programs may listen for. It holds no hand, seed, Discord id or name. */
export interface PublicEvent<D extends z.ZodType = z.ZodType> {
  readonly kind: 'event';
  /** `any` for one that each owner of content or settings announces for its own. */
  readonly service: ServiceName | 'any' | 'gateway';
  /** In snake case; part of the subject. */
  readonly name: string;
  readonly version: number;
  readonly summary: string;
  readonly data: D;
  /** It tells what the guild's staff did, so a read-only token is not shown it. */
  readonly staff?: boolean;
}

/** The services in whose logs an event can stand. */
export function sourcesOf({ service }: PublicEvent): readonly ServiceName[] {
  return service === 'any' ? SERVICES : service === 'gateway' ? [] : [service];
}

export function mayCall(actor: Actor, access: Access): boolean {
  switch (access) {
    case 'guild':
      return true;
    case 'player':
      return actor.player !== undefined;
    case 'admin':
      return actor.role !== 'player';
    case 'service':
      return actor.role === 'service';
  }
}

type Terms<I extends z.ZodType, R extends z.ZodType, Code> = Pick<
  Contract<I, R>,
  'summary' | 'access' | 'right' | 'contended' | 'input' | 'reply'
> & {
  readonly refusals?: readonly Code[];
};

/** Writes the contracts of one service. */
export class Contracts<Code extends string = string> {
  constructor(private readonly service: ServiceName) {}

  command<I extends z.ZodType, R extends z.ZodType>(name: string, terms: Terms<I, R, Code>): Contract<I, R> {
    return { kind: 'command', service: this.service, name, refusals: [], ...terms };
  }

  query<I extends z.ZodType, R extends z.ZodType>(name: string, terms: Terms<I, R, Code>): Contract<I, R> {
    return { ...this.command(name, terms), kind: 'query' };
  }

  event<D extends z.ZodType>(name: string, summary: string, data: D, version: number = 1): PublicEvent<D> {
    return { kind: 'event', service: this.service, name, version, summary, data };
  }

  staffEvent<D extends z.ZodType>(name: string, summary: string, data: D): PublicEvent<D> {
    return { ...this.event(name, summary, data), staff: true };
  }
}

/** A contract by the values that go in and come out, for code that is generic over them. */
export type ContractFor<Input, Reply, Typed = Input> = Contract<z.ZodType<Input, Typed>, z.ZodType<Reply>>;
