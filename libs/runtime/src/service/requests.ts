import {
  type Answer,
  canonicalJson,
  DAY,
  done,
  exchanges,
  formatPath,
  type GuildId,
  type Handler,
  MAX_INCLUDED,
  mayCall,
  outcomeOf,
  refusal,
  type Refusal,
  type Reply,
  type Service,
} from '@fragua/kernel';
import { hash } from 'node:crypto';
import type { z } from 'zod';
import type { Bus } from '../bus/bus';
import type { requestSchema } from '../bus/messages';
import type { Executor } from '../commit/executor';
import { KeyedMutex } from '../commit/keyed-mutex';
import type { Task, UnitOfWork } from '../commit/unit-of-work';
import { Outage } from '../failure';
import type { Receipt, Store } from '../store/store';
import type { Closings, Outcome } from './closings';
import { newTask, startExchanges } from './tasks';

export const RECEIPT_LIFE = 7 * DAY;

const AMOUNT_FIELDS = new Set<PropertyKey>(['quantity', 'amount', 'stake', 'coins', 'gems', 'xp']);

export interface RequestParts {
  readonly service: Service;
  readonly store: Store;
  readonly bus: Bus;
  readonly executor: Executor;
  readonly closings: Closings;
  /** How long a request is held for its exchange, in milliseconds. */
  hold(): number;
}

type Result = Pick<Receipt, 'answer' | 'exchange'>;

/** Answers commands and queries: checks access and input, runs the rule once per id, and waits for its exchange. */
export class Requests {
  private readonly sameId = new KeyedMutex();

  constructor(private readonly parts: RequestParts) {}

  async answer(handler: Handler, request: z.output<typeof requestSchema>, arrived: number): Promise<Reply<unknown>> {
    const { contract } = handler;
    if (!mayCall(request.actor, contract.access)) return refusal('forbidden');
    const parsed = contract.input.safeParse(request.input);
    if (!parsed.success) return invalidInput(parsed.error);

    const deadline = arrived + (request.timeLeft ?? Infinity);
    const task = newTask(this.parts.bus, request.id ?? '', request.guild, request.actor, deadline, request);
    let included: readonly unknown[] | undefined;
    const run = async (work: UnitOfWork): Promise<Answer<unknown>> => {
      const answer = await handler.run(work, parsed.data);
      if (answer.status === 'refused') return answer;
      included = request.chat && answer.included?.slice(0, MAX_INCLUDED);
      return done(answer.data);
    };
    if (contract.kind === 'query') {
      const answer = await this.look(task, run);
      return including(answer, included);
    }
    if (request.id === undefined)
      return refusal('invalid_input', { faults: [{ path: 'id', message: 'a command needs an id' }] });

    const { veto } = request;
    const key = `${request.guild}/${request.id}`;
    const input = hash('sha256', canonicalJson([contract.name, request.actor.player, request.input]), 'base64');
    const { receipt, repeated } = await this.sameId.runExclusive(key, () =>
      this.once(task, key, input, (work) =>
        veto ? Promise.resolve({ answer: veto }) : this.decide(work, contract.name, run),
      ),
    );
    if (receipt.input !== input) return refusal('idempotency_conflict');
    // A repeat was decided anew before its receipt was found, and those labels count it twice.
    if (repeated) included = undefined;
    const { answer, exchange } = receipt;
    if (exchange === undefined || answer.status === 'refused') return including(answer, included);

    const outcome = await this.outcome(task, exchange, repeated);
    return outcome ? including(completed(answer.data, outcome), included) : { status: 'pending', data: answer.data };
  }

  /** Answers `receiptQuery`. */
  async replyTo(guild: GuildId, id: string): Promise<Reply<unknown> | null> {
    const receipt = await this.parts.store.receipt(`${guild}/${id}`);
    if (!receipt) return null;
    const { answer, exchange } = receipt;
    if (exchange === undefined || answer.status === 'refused') return answer;
    const task = newTask(this.parts.bus, '', guild, { role: 'service' }, Infinity);
    const outcome = await this.look(task, async (work) => outcomeOf(await work.read(exchanges, exchange)));
    return outcome ? completed(answer.data, outcome) : { status: 'pending', data: answer.data };
  }

  /** A repeated command is found when it tries to commit, which spares every other one a look at the receipts. */
  private async once(
    task: Task,
    key: string,
    input: string,
    decide: (work: UnitOfWork) => Promise<Result>,
  ): Promise<{ receipt: Receipt; repeated: boolean }> {
    try {
      const execution = await this.parts.executor.run(task, async (work) => {
        const { answer, exchange } = await decide(work);
        const receipt = { key, input, expires: work.now + RECEIPT_LIFE, answer, exchange };
        work.keep(receipt);
        return receipt;
      });
      return execution.is === 'committed'
        ? { receipt: execution.value, repeated: false }
        : { receipt: execution.receipt, repeated: true };
    } catch (error) {
      const receipt = await this.parts.store.receipt(key);
      if (receipt) return { receipt, repeated: true };
      throw error;
    }
  }

  private async decide(
    work: UnitOfWork,
    name: string,
    run: (work: UnitOfWork) => Promise<Answer<unknown>>,
  ): Promise<Result> {
    const answer = await run(work);
    if (answer.status === 'refused') return refused(work, answer);
    const [opening, another] = work.openings;
    if (another) throw new Error(`${name} opened more than one exchange`);
    if (!opening) return { answer };

    await startExchanges(work, this.parts.service);
    const outcome = outcomeOf(await work.read(exchanges, opening.id));
    if (!outcome) return { answer, exchange: opening.id };
    // Refused before any slip left: nobody else knows of the exchange, so the receipt is record enough.
    return outcome.status === 'refused' ? refused(work, outcome) : { answer: completed(answer.data, outcome) };
  }

  private async outcome(task: Task, exchange: string, mayBeClosed: boolean): Promise<Outcome | undefined> {
    const stored = (): Promise<Outcome | undefined> =>
      this.look(task, async (work) => outcomeOf(await work.read(exchanges, exchange)));
    const { woken, cancel } = this.parts.closings.wait(exchange, this.parts.hold());
    try {
      return (mayBeClosed ? await stored() : undefined) ?? (await woken) ?? (await stored());
    } catch (error) {
      if (error instanceof Outage) return undefined;
      throw error;
    } finally {
      cancel();
    }
  }

  private async look<T>(task: Task, read: (work: UnitOfWork) => Promise<T>): Promise<T> {
    const execution = await this.parts.executor.run(task, async (work) => {
      const value = await read(work);
      work.discard();
      return value;
    });
    if (execution.is === 'duplicate') throw new Error('a query has no receipt');
    return execution.value;
  }
}

function refused(work: UnitOfWork, answer: Refusal): Result {
  work.discard();
  return { answer };
}

function including(answer: Answer<unknown>, included: readonly unknown[] | undefined): Answer<unknown> {
  return included && answer.status === 'done' ? { ...answer, included } : answer;
}

function completed(quoted: unknown, outcome: Outcome): Answer<unknown> {
  return outcome.status === 'refused' ? outcome : done(Object.assign({}, quoted, outcome.data));
}

/** A wrong amount has the same code over HTTP as in chat. */
export function invalidInput({ issues }: z.ZodError): Refusal {
  const faults = issues.slice(0, 20).map(({ path, message }) => ({ path: formatPath(path), message }));
  const isAmount = ({ path, code }: z.core.$ZodIssue): boolean =>
    AMOUNT_FIELDS.has(path.at(-1) ?? '') ||
    (path.at(-2) === 'items' && typeof path.at(-1) === 'string' && code !== 'invalid_key');
  return refusal(issues.every(isAmount) ? 'invalid_amount' : 'invalid_input', { faults });
}
