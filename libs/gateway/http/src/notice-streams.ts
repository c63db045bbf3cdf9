import { refuse } from '@fragua/contracts';
import { NoticeKinds } from '@fragua/gateway/chat';
import { EventFeed, Gateway, sourcesAmong, unlessOutage } from '@fragua/gateway/core';
import { type Answer, done, type GuildId, type Refusal, SECOND } from '@fragua/kernel';
import { messageOf, SCAN_EVERY } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Bearer } from './access/bearer';
import { Tokens } from './access/tokens';
import { Audience, type Bookmark, hangUp, type Listener, readBookmark } from './audience';

export const MAX_STREAMS_PER_TOKEN = 16;
const MAX_STREAMS = 5000;
/** How many of each service's latest events a new stream may look back through. */
export const MAX_LOOK_BACK = 2000;

const HEARTBEAT = 15 * SECOND;

/** Server-sent streams of notices. They are read from the log, so one that broke can go on where it stopped. */
@Injectable()
export class NoticeStreams implements OnModuleDestroy {
  private readonly tokens: Tokens;
  private readonly audiences = new Map<GuildId, Audience>();
  private readonly working = new Set<Promise<void>>();
  private timers: NodeJS.Timeout[] = [];
  private closed = false;

  constructor(@Inject(Gateway) private readonly gateway: Gateway) {
    this.tokens = gateway.get(Tokens);
    this.tokens.onRevocation(() => this.track(this.dropInvalid()));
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

  /** Behind the id that a client last got, or else now. An id that is none of ours is from a version that had no log. */
  async startOf(guild: GuildId, lastEventId: string | undefined, looksBack: boolean): Promise<Answer<Bookmark>> {
    const feed = this.gateway.get(EventFeed);
    const sources = sourcesAmong(this.gateway.get(NoticeKinds).events);
    const given = lastEventId === undefined ? undefined : readBookmark(guild, lastEventId);
    if (!given) return done({ cursor: await feed.now(guild, sources, looksBack ? MAX_LOOK_BACK : 0) });
    const first = await unlessOutage(feed.read(guild, given.cursor, 0, [], sources));
    if (first?.status === 'refused') return first;
    // A browser may keep an id from a game that has since been wiped. It would wait in silence for the log to get that far.
    const now = await feed.now(guild, sources);
    const isAhead = sources.some((source) => (given.cursor[source] ?? 0) > (now[source] ?? Infinity));
    return done(isAhead ? { cursor: now } : given);
  }

  open(guild: GuildId, listener: Listener): void {
    const { response } = listener;
    // Requests that were let in together may have filled the last place since.
    if (response.destroyed || this.barred(listener.bearer)) return void response.destroy();
    const audience = this.audiences.get(guild) ?? new Audience(this.gateway, guild, (work) => this.track(work));
    this.audiences.set(guild, audience);
    audience.listeners.add(listener);
    response.on('close', () => {
      audience.listeners.delete(listener);
      if (audience.listeners.size > 0) return;
      this.audiences.delete(guild);
      this.track(audience.stop());
    });
    response.writeHead(200, {
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store',
      'x-content-type-options': 'nosniff',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    audience.greet(listener);
    audience.wake();
    if (this.timers.length > 0) return;
    this.timers = [
      setInterval(() => this.beat(), HEARTBEAT),
      setInterval(() => this.audiences.forEach((each) => each.wake()), SCAN_EVERY),
    ];
  }

  async onModuleDestroy(): Promise<void> {
    this.closed = true;
    this.timers.forEach(clearInterval);
    for (const listener of this.listeners()) hangUp(listener);
    await Promise.all(this.working);
  }

  private beat(): void {
    for (const audience of this.audiences.values()) for (const listener of audience.listeners) audience.greet(listener);
    this.track(this.dropInvalid());
  }

  private async dropInvalid(): Promise<void> {
    for (const listener of this.listeners()) {
      if (this.closed) return;
      const { isOperator, secret } = listener.bearer;
      if (!isOperator && !(await this.tokens.bearerOf(secret).catch(() => undefined))) hangUp(listener);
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
