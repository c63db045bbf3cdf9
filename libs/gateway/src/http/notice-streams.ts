import { refuse } from '@fragua/contracts';
import { type GuildId, type Refusal, SECOND } from '@fragua/kernel';
import { messageOf, publishedEventSchema, readMessage, subjects, type Unsubscribe } from '@fragua/runtime';
import type { ServerResponse } from 'node:http';
import { noticesOf } from '../chat/notices';
import type { Gateway } from '../gateway';
import type { UserId } from '../identity/people';
import type { Bearer } from './access/bearer';
import type { Tokens } from './access/tokens';

export const MAX_STREAMS_PER_TOKEN = 16;
const MAX_STREAMS = 5000;
const MAX_UNSENT_BYTES = 1024 * 1024;
const MAX_BACKLOG = 10_000;
const HEARTBEAT = 15 * SECOND;

interface Listener {
  readonly bearer: Bearer;
  /** Only this user's notices. */
  readonly user: UserId | undefined;
  readonly response: ServerResponse;
}

interface Audience {
  readonly listeners: Set<Listener>;
  readonly backlog: string[];
  readonly unsubscribe: Unsubscribe;
}

/** Server-sent streams of notices. A guild's events are worded once, in order, however many listen. */
export class NoticeStreams {
  private readonly audiences = new Map<GuildId, Audience>();
  private readonly working = new Set<Promise<void>>();
  private heartbeat?: NodeJS.Timeout;
  private closed = false;

  constructor(
    private readonly gateway: Gateway,
    private readonly tokens: Tokens,
  ) {
    tokens.onRevocation(() => this.track(this.dropInvalid()));
  }

  barred(bearer: Bearer): Refusal | undefined {
    if (this.closed) return refuse('unavailable', {});
    const all = this.listeners();
    if (all.length >= MAX_STREAMS) return refuse('too_many_streams', { limit: MAX_STREAMS });
    const own = all.filter((other) => other.bearer.allowance === bearer.allowance);
    return !bearer.isOperator && own.length >= MAX_STREAMS_PER_TOKEN
      ? refuse('too_many_streams', { limit: MAX_STREAMS_PER_TOKEN })
      : undefined;
  }

  open(guild: GuildId, listener: Listener): void {
    const { response } = listener;
    // Requests that were let in together may have filled the last place since.
    if (response.destroyed || this.barred(listener.bearer)) return void response.destroy();
    const audience = this.audiences.get(guild) ?? this.gather(guild);
    audience.listeners.add(listener);
    response.on('close', () => {
      audience.listeners.delete(listener);
      if (audience.listeners.size > 0) return;
      this.audiences.delete(guild);
      this.track(audience.unsubscribe());
    });
    response.writeHead(200, {
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    this.write(listener, ': open\n\n');
    this.heartbeat ??= setInterval(() => this.beat(), HEARTBEAT);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearInterval(this.heartbeat);
    for (const listener of this.listeners()) end(listener);
    await Promise.all(this.working);
  }

  private gather(guild: GuildId): Audience {
    const hear = (message: string): void => {
      // Whoever cannot be kept up to date is cut off, and so knows to read the state afresh.
      if (audience.backlog.length >= MAX_BACKLOG) audience.listeners.forEach(end);
      else if (!this.closed && audience.backlog.push(message) === 1) this.track(this.tell(audience));
    };
    const unsubscribe = this.gateway.bus.listen(subjects.eventsOf(guild), hear);
    const audience: Audience = { listeners: new Set(), backlog: [], unsubscribe };
    this.audiences.set(guild, audience);
    return audience;
  }

  private async tell({ backlog, listeners }: Audience): Promise<void> {
    for (; backlog[0] !== undefined && !this.closed; backlog.shift()) {
      try {
        const event = readMessage(publishedEventSchema, backlog[0]);
        for (const notice of event ? await noticesOf(this.gateway, event) : []) {
          const frame = `id: ${notice.id}\nevent: notice\ndata: ${JSON.stringify(notice)}\n\n`;
          for (const listener of listeners)
            if ((listener.user ?? notice.user) === notice.user) this.write(listener, frame);
        }
      } catch (error) {
        this.gateway.log.warn({ reason: messageOf(error) }, 'a notice could not be streamed');
        listeners.forEach(end);
      }
    }
  }

  private write(listener: Listener, text: string): void {
    const { response, bearer } = listener;
    if (response.writableEnded) return;
    const expired = (bearer.grant.expiresAt ?? Infinity) <= this.gateway.clock.now();
    if (expired || response.writableLength > MAX_UNSENT_BYTES) end(listener);
    else response.write(text);
  }

  private beat(): void {
    for (const listener of this.listeners()) this.write(listener, ': open\n\n');
    this.track(this.dropInvalid());
  }

  private async dropInvalid(): Promise<void> {
    for (const listener of this.listeners()) {
      if (this.closed) return;
      if (!(await this.tokens.bearerOf(listener.bearer.secret).catch(() => undefined))) end(listener);
    }
  }

  private listeners(): Listener[] {
    return [...this.audiences.values()].flatMap(({ listeners }) => [...listeners]);
  }

  private track(work: Promise<void>): void {
    const tracked: Promise<void> = work
      .catch((error: unknown) => this.gateway.log.warn({ reason: messageOf(error) }, 'a notice stream failed'))
      .finally(() => this.working.delete(tracked));
    this.working.add(tracked);
  }
}

/** A client that has stopped reading would never take a polite end. */
function end({ response }: Listener): void {
  if (response.writableNeedDrain) response.destroy();
  else response.end();
}
