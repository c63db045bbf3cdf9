import {
  type Actor,
  type ChatHints,
  type Contract,
  type GuildId,
  type InputOf,
  refusal,
  type Refusal,
  type Reply,
  type ReplyOf,
  type MemberFacts,
  type TransferRules,
} from '@fragua/kernel';
import { setTimeout as sleep } from 'node:timers/promises';
import { Outage } from '../failure';
import { metrics } from '../telemetry/metrics';
import { currentTrace } from '../telemetry/tracing';
import type { Bus } from './bus';
import { MAX_MESSAGE_BYTES, type Request, type Response, TooLarge } from './messages';

/** Longer than home holds a request for its exchange. */
const REQUEST_TIMEOUT = 4000;
/** Waits between tries, which carry a request over the restart of a replica. */
const RETRY_WAITS = [50, 200, 500];

export interface Call {
  readonly guild: GuildId;
  readonly actor: Actor;
  /** A command needs one, and a query has none. */
  readonly id?: string;
  /** The command is not run: this is its answer, unless its id already has one. */
  readonly veto?: Refusal;
  readonly transferRules?: TransferRules;
  readonly member?: MemberFacts;
  readonly chat?: ChatHints;
}

/**
 * Sends a command or query. It never fails: a command that may have been acted on is `pending`, to be sent again under
 * the same id, and anything that surely had no effect is refused as `unavailable`.
 */
export async function call<C extends Contract>(
  bus: Bus,
  contract: C,
  { guild, actor, id, veto, transferRules, member, chat }: Call,
  input: InputOf<C>,
  timeout: number = REQUEST_TIMEOUT,
): Promise<Reply<ReplyOf<C>>> {
  const request = {
    name: contract.name,
    guild,
    actor,
    id,
    input,
    veto,
    transferRules,
    member,
    chat,
    timeLeft: timeout,
    trace: currentTrace(),
  };
  const deadline = performance.now() + timeout;
  let mayHaveActed = false;
  for (const wait of [...RETRY_WAITS, Infinity]) {
    const response = await send(bus, contract, request, timeout);
    // Being turned away says that this try had no effect, and nothing of an earlier one.
    if (mayHaveActed && response.status === 'refused' && response.code === 'overloaded') break;
    if (response.status !== 'failed') return response as Reply<ReplyOf<C>>;
    mayHaveActed ||= response.mayHaveActed && contract.kind === 'command';
    if (response.cause === 'bug' && !mayHaveActed) return refusal('internal_error');
    if (performance.now() + wait > deadline) break;
    await sleep(wait);
  }
  metrics.unanswered(1, { service: contract.service });
  return mayHaveActed ? { status: 'pending' } : refusal('unavailable', { service: contract.service });
}

async function send(bus: Bus, { service }: Contract, request: Request, timeout: number): Promise<Response> {
  try {
    return await bus.request(service, request, timeout);
  } catch (error) {
    if (error instanceof TooLarge) return refusal('too_large', { limit: MAX_MESSAGE_BYTES });
    if (error instanceof Outage) return { status: 'failed', cause: 'outage', mayHaveActed: error.mayHaveActed };
    throw error;
  }
}
