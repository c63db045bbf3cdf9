import {
  done,
  exchanges,
  type Handler,
  nextStop,
  outcomeOf,
  receiveSlip,
  refusal,
  type Reply,
  type Service,
  type Slip,
} from '@fragua/kernel';
import type { Bus, Unsubscribe } from '../bus/bus';
import {
  type PublishedEvent,
  readMessage,
  requestSchema,
  type Response,
  slipMessageSchema,
  subjects,
} from '../bus/messages';
import { type Clock, systemClock } from '../clock';
import { Executor } from '../commit/executor';
import { Pauses } from '../commit/pauses';
import { StreamCache } from '../commit/stream-cache';
import { type LogAnswerer, logAnswerers, pruneLog } from '../event-log/log-queries';
import { messageOf, Outage } from '../failure';
import { type Limits, LIMITS } from '../limits';
import type { Log } from '../log';
import { newId } from '../new-id';
import { isSameEpoch } from '../store/epoch';
import type { Store } from '../store/store';
import { countCommand, metrics } from '../telemetry/metrics';
import { watchService } from '../telemetry/service-gauges';
import { currentTrace, inSpan, SpanKind } from '../telemetry/tracing';
import { Admission } from './admission';
import { Closings } from './closings';
import { InFlight } from './in-flight';
import { Reactions } from './reactions';
import { receiptQuery } from './receipt-query';
import { Relay, type TimerRow } from './relay';
import { invalidInput, RECEIPT_LIFE, Requests } from './requests';
import { Rests } from './rests';
import { newTask, startExchanges } from './tasks';

const HOLD = 2000;
const MAX_KEPT_TEXT = 16_384;

export interface RuntimeOptions {
  readonly service: Service;
  readonly store: Store;
  readonly bus: Bus;
  readonly log: Log;
  readonly clock?: Clock;
  readonly newId?: () => string;
  /** How long a request is held for its exchange before the reply is `pending`, in milliseconds. */
  readonly hold?: () => number;
  readonly limits?: Partial<Limits>;
  /** False for a replica that is abandoned and never stopped: its gauges would keep it in memory. */
  readonly gauges?: boolean;
}

/** Runs one replica of a service: its rules on a store and a bus. */
export class ServiceRuntime {
  private readonly handlers: ReadonlyMap<string, Handler>;
  private readonly clock: Clock;
  private readonly admission: Admission;
  private readonly executor: Executor;
  private readonly relay: Relay;
  private readonly closings: Closings;
  private readonly requests: Requests;
  private readonly reactions: Reactions;
  private readonly logAnswerers: ReadonlyMap<string, LogAnswerer>;
  private readonly answering = new InFlight();
  private readonly busy = new InFlight();
  private readonly rests = new Rests();
  private stopConsuming?: Unsubscribe;
  private stopWatching?: () => void;
  private stopping = false;

  constructor(private readonly options: RuntimeOptions) {
    const { service, store, bus, log, clock = systemClock, hold = () => HOLD } = options;
    this.clock = clock;
    this.handlers = new Map(service.handlers.map((handler) => [handler.contract.name, handler]));
    const limits = { ...LIMITS, ...options.limits };
    this.admission = new Admission(limits.requests);
    const place = {
      service,
      store,
      clock,
      limits,
      cache: new StreamCache(store, limits),
      pauses: new Pauses(),
      newId: options.newId ?? newId,
    };
    this.executor = new Executor(
      place,
      (rows) => this.relay.committed(rows),
      (range, entries) => this.relay.logged(range, entries),
    );
    this.relay = new Relay({
      store,
      bus,
      clock,
      log,
      busy: this.busy,
      source: service.name,
      fire: (timer) => this.rests.take(timer.message.guild, () => this.fire(timer)),
      adopt: (row, event) => this.adopt(row, event),
      hourly: () => pruneLog(service.name, store.log, bus, clock.now() - limits.logLife),
      settle: (rows) => this.executor.settle(rows),
    });
    this.closings = new Closings(bus, service.name);
    this.requests = new Requests({ service, store, bus, hold, executor: this.executor, closings: this.closings });
    this.reactions = new Reactions({
      service,
      store,
      bus,
      log,
      clock,
      limits,
      executor: this.executor,
      busy: this.busy,
    });
    const receipts = receiptQuery(service.name);
    this.logAnswerers = logAnswerers(service.name, store.log, (guild, source) =>
      this.reactions.passed(guild, source),
    ).set(receipts.name, async (guild, input) => {
      const parsed = receipts.input.safeParse(input);
      return parsed.success ? done(await this.requests.replyTo(guild, parsed.data.id)) : invalidInput(parsed.error);
    });
  }

  get name(): Service['name'] {
    return this.options.service.name;
  }

  /** Starts to take slips and events. */
  async listen(): Promise<void> {
    await this.reactions.listen();
    this.stopConsuming = await this.options.bus.consume(this.name, subjects.slips(this.name), (message) =>
      this.busy.with(() => this.receive(message)),
    );
  }

  /** Starts to run timers and to send again what was left in the outbox. */
  startSweeping(): void {
    this.relay.start();
    this.reactions.startScanning();
    const { service, store, gauges = true } = this.options;
    if (gauges) this.stopWatching ??= watchService(service, store, this.clock, () => this.isReady(), this.reactions);
  }

  /** Handles what is due now, for callers that move the clock themselves. */
  sweep(): Promise<void> {
    return this.busy.with(() => this.relay.sweep().then(() => this.reactions.scan()));
  }

  isIdle(): boolean {
    return this.busy.count + this.answering.count === 0;
  }

  async idle(): Promise<void> {
    while (!this.isIdle()) await Promise.all([this.answering.idle(), this.busy.idle()]);
  }

  async isReady(): Promise<boolean> {
    if (this.stopping || !this.stopConsuming || !this.options.bus.isConnected()) return false;
    return this.options.store.ping().then(
      () => true,
      () => false,
    );
  }

  /** Finishes the requests in hand and turns new ones away. Slips still flow, as held requests wait for them. */
  async drain(): Promise<void> {
    this.stopping = true;
    this.relay.stop();
    this.reactions.drain();
    await this.answering.idle();
  }

  async stop(): Promise<void> {
    await this.drain();
    this.stopWatching?.();
    await this.stopConsuming?.();
    await this.reactions.stop();
    await this.busy.idle();
    await this.relay.flush();
    await this.closings.stop();
  }

  /** Answers one request off the bus. It never throws. */
  async handle(message: unknown): Promise<Response> {
    if (this.stopping) return { status: 'failed', cause: 'outage', mayHaveActed: false };
    const parsed = requestSchema.safeParse(message);
    if (!parsed.success) return invalidInput(parsed.error);
    const request = parsed.data;
    if (!this.admission.hasRoomFor(request.guild)) {
      metrics.refusals(1, { service: this.name, code: 'overloaded' });
      return refusal('overloaded');
    }
    if (request.name === 'ready') return done(await this.isReady());
    const aboutLog = request.actor.role === 'service' && this.logAnswerers.get(request.name);
    if (aboutLog) {
      const answer = this.busy.with(() => this.reporting(request.name, aboutLog(request.guild, request.input)));
      return answer.catch(() => ({ status: 'failed', cause: 'outage', mayHaveActed: false }));
    }
    const handler = this.handlers.get(request.name);
    if (!handler) return refusal('unknown_command', { name: request.name, suggestions: [] });

    const name = `${this.name}.${request.name}`;
    const began = performance.now();
    try {
      return await inSpan(name, { kind: SpanKind.SERVER, parent: request.trace }, async (span) => {
        const answer = (): Promise<Reply<unknown>> => this.requests.answer(handler, request, began);
        const reply = await this.answering.with(() => this.reporting(name, this.admission.run(request.guild, answer)));
        const outcome = reply.status === 'refused' ? reply.code : reply.status;
        span.setAttribute('fragua.outcome', outcome);
        countCommand(this.name, request.name, reply, began);
        this.options.log.debug({ task: name, outcome }, 'answered');
        return reply;
      });
    } catch (error) {
      countCommand(this.name, request.name, { status: error instanceof Outage ? 'outage' : 'error' }, began);
      return error instanceof Outage
        ? { status: 'failed', cause: 'outage', mayHaveActed: error.mayHaveActed }
        : { status: 'failed', cause: 'bug', mayHaveActed: false };
    }
  }

  private async receive(text: string): Promise<void> {
    const message = readMessage(slipMessageSchema, text);
    if (!message) return this.setAside(text, 'it is not a slip');
    if (nextStop(message.slip) !== this.name) return this.setAside(text, 'the slip is for another service');
    // The restored store may never have opened this exchange. If it did, its home sends the slip again.
    if (!isSameEpoch(message.epoch, this.options.store.epoch))
      return this.options.log.warn({ exchange: message.slip.exchange }, 'a slip from before a restore was ignored');
    const name = `${this.name}.${message.slip.cause}.stop`;
    const attributes = { 'fragua.exchange': message.slip.exchange, 'fragua.step': message.slip.step };
    await inSpan(name, { kind: SpanKind.CONSUMER, parent: message.trace, attributes }, () =>
      this.reporting(name, this.makeStop(message.slip)),
    ).catch((error: unknown) => {
      if (error instanceof Outage) throw error;
      // Home sends it again anyway. Left unacknowledged, its copies would fill the consumer's window and block the rest.
      return this.setAside(text, 'its stop failed');
    });
  }

  private setAside(text: string, reason: string): Promise<void> {
    this.options.log.error({ reason }, 'a message was set aside');
    return this.options.store.setAside(text.slice(0, MAX_KEPT_TEXT), reason, this.clock.now());
  }

  private async makeStop(slip: Slip): Promise<void> {
    const { service, bus } = this.options;
    const execution = await this.executor.run(
      newTask(bus, slip.exchange, slip.guild, { role: 'service' }),
      async (work) => {
        const next = await receiveSlip(work, service, slip);
        await startExchanges(work, service);
        const outcome = outcomeOf(await work.read(exchanges, slip.exchange));
        if (outcome) work.settle(slip.exchange);
        return { next, outcome };
      },
    );
    if (execution.is !== 'committed') return;
    const { next, outcome } = execution.value;
    if (outcome) this.closings.closed(slip.exchange, outcome);
    // It needs no outbox row: the slip that came is acknowledged only after this, and a repeat of it gets the same next.
    if (next) await this.relay.publishSlip(next, currentTrace());
  }

  private fire({ id, message, trace }: TimerRow): Promise<void> {
    const { service, bus } = this.options;
    return inSpan(`${this.name}.${message.name}`, { link: trace }, async () => {
      const timer = service.timers.find(({ name }) => name === message.name);
      if (!timer) throw new Error(`${this.name} does not list the timer "${message.name}"`);
      await this.executor.run(newTask(bus, id, message.guild, { role: 'service' }), async (work) => {
        await timer.fire(work, message.payload);
        await startExchanges(work, service);
        work.settle(id);
        // A slow timer can be claimed a second time; its receipt lets only one run commit.
        work.keep({ key: `timer:${id}`, input: '', answer: done(null), expires: work.now + RECEIPT_LIFE });
      });
    });
  }

  private async adopt(row: string, event: PublishedEvent): Promise<void> {
    await this.executor.run(newTask(this.options.bus, row, event.guild, { role: 'service' }), (work) => {
      work.log(event);
      work.settle(row);
      work.keep({ key: `event:${row}`, input: '', answer: done(null), expires: work.now + RECEIPT_LIFE });
      return Promise.resolve();
    });
  }

  private async reporting<T>(name: string, result: Promise<T>): Promise<T> {
    try {
      return await result;
    } catch (error) {
      if (error instanceof Outage)
        this.options.log.warn({ task: name, reason: messageOf(error) }, 'an outage interrupted a task');
      else this.options.log.error({ task: name, err: error }, 'a task failed');
      throw error;
    }
  }
}
