import { type Notice, NoticeKinds, noticesOf } from '@fragua/gateway/chat';
import {
  type Cursor,
  EventFeed,
  type FeedEntry,
  type Gateway,
  readCursor,
  type Source,
  SOURCES,
  sourcesAmong,
  unlessOutage,
  type UserId,
  writeCursor,
} from '@fragua/gateway/core';
import type { GuildId, Instant, PublicEvent } from '@fragua/kernel';
import { eventMessageSchema, readMessage, subjects, type Unsubscribe } from '@fragua/runtime';
import type { ServerResponse } from 'node:http';
import type { Bearer } from './access/bearer';
import { CHANGE_EVENTS, changeOf } from './changes';

const MAX_UNSENT_BYTES = 1024 * 1024;
const PAGE = 50;

/** How far a listener has come. One event may make several notices, so it can stand within one. */
export interface Bookmark {
  cursor: Cursor;
  /** Of the next event in this source's log, so many notices have gone by. */
  within?: { readonly source: Source; readonly notices: number };
}

export interface Listener extends Bookmark {
  readonly bearer: Bearer;
  /** Only this user's notices. */
  readonly user: UserId | undefined;
  /** None from before this time. */
  readonly since?: Instant;
  readonly wantsChanges: boolean;
  readonly response: ServerResponse;
}

function writeBookmark(guild: GuildId, { cursor, within }: Bookmark): string {
  return writeCursor(guild, cursor) + (within ? `~${within.source}~${within.notices}` : '');
}

export function readBookmark(guild: GuildId, text: string): Bookmark | undefined {
  const [written = '', name, notices] = text.split('~');
  const cursor = readCursor(guild, written);
  const source = SOURCES.find((known) => known === name);
  return cursor && { cursor, within: source && { source, notices: Number(notices) || 0 } };
}

/** Those who listen to one guild. Listeners who have come equally far share one read, and one wording of each event. */
export class Audience {
  readonly listeners = new Set<Listener>();
  readonly stop: Unsubscribe;
  private readonly events: readonly PublicEvent[];
  private reading = false;
  private again = false;

  constructor(
    private readonly gateway: Gateway,
    private readonly guild: GuildId,
    private readonly track: (work: Promise<void>) => void,
  ) {
    this.events = [...gateway.get(NoticeKinds).events, ...CHANGE_EVENTS];
    this.stop = gateway.bus.listen(subjects.eventsOf(guild), (text) => this.hear(text));
  }

  /** Keeps the connection alive, and gives a client that has had no notice yet an id to resume from. */
  greet(listener: Listener): void {
    const id = writeBookmark(this.guild, listener);
    // Some parsers pass on no id without data, so the comment holds it too.
    this.write(listener, `: open ${id}\nid: ${id}\n\n`);
  }

  wake(): void {
    this.again = true;
    if (this.reading) return;
    this.reading = true;
    this.track(this.catchUp().finally(() => (this.reading = false)));
  }

  /** The bus only says when to look. */
  private hear(text: string): void {
    const message = readMessage(eventMessageSchema, text);
    if (!message || !this.events.some(({ name }) => name === message.type)) return;
    // Whoever came while this source was away starts here.
    for (const listener of this.listeners)
      listener.cursor = { [message.source]: message.position - 1, ...listener.cursor };
    this.wake();
  }

  private async catchUp(): Promise<void> {
    while (this.again) {
      this.again = false;
      for (const source of sourcesAmong(this.events)) {
        const groups = new Map<number | undefined, Listener[]>();
        for (const listener of this.listeners) {
          const position = listener.cursor[source];
          if (!listener.response.writableEnded && !groups.get(position)?.push(listener))
            groups.set(position, [listener]);
        }
        // After an outage they stay where they are, and the next look goes on from there.
        for (const [position, group] of groups)
          await unlessOutage(this.tell(source, position, group)).catch((error: unknown) => {
            group.forEach(hangUp);
            throw error;
          });
      }
    }
  }

  private async tell(source: Source, position: number | undefined, group: readonly Listener[]): Promise<void> {
    const { gateway, guild } = this;
    const feed = gateway.get(EventFeed);
    if (position === undefined) {
      const now = await feed.now(guild, [source]);
      for (const listener of group) listener.cursor = { ...now, ...listener.cursor };
      return;
    }
    const page = await feed.read(guild, { [source]: position }, PAGE, this.events, [source]);
    if (page.status === 'refused') return group.forEach(hangUp);
    for (const entry of page.data.entries) {
      const hearing = group.filter(({ since = 0 }) => since <= entry.at);
      if (hearing.length === 0) continue;
      const isListening = (user: UserId): boolean => hearing.some((listener) => (listener.user ?? user) === user);
      const notices = await noticesOf(gateway, entry, undefined, isListening);
      for (const listener of hearing) this.send(listener, entry, notices);
      await this.sendChange(hearing, entry);
    }
    for (const listener of group) listener.cursor = { ...listener.cursor, ...page.data.next };
    this.again ||= page.data.more;
  }

  private send(listener: Listener, { source, position }: FeedEntry, notices: readonly Notice[]): void {
    const gone = listener.within?.source === source ? listener.within.notices : 0;
    const before = { ...listener.cursor, [source]: position - 1 };
    listener.cursor = { ...before, [source]: position };
    if (gone > 0) listener.within = undefined;
    for (const [place, notice] of notices.entries()) {
      const user = listener.user ?? notice.user;
      if (place < gone || (user !== notice.user && !notice.everyone)) continue;
      const bookmark =
        place + 1 < notices.length ? { cursor: before, within: { source, notices: place + 1 } } : listener;
      this.write(
        listener,
        `id: ${writeBookmark(this.guild, bookmark)}\nevent: notice\ndata: ${JSON.stringify({ ...notice, user })}\n\n`,
      );
    }
  }

  private async sendChange(group: readonly Listener[], entry: FeedEntry): Promise<void> {
    const watching = group.filter(({ wantsChanges }) => wantsChanges);
    const change = watching.length > 0 ? await changeOf(this.gateway, entry) : undefined;
    if (!change) return;
    for (const listener of watching) {
      if (listener.user !== undefined && !change.users.includes(listener.user)) continue;
      const id = writeBookmark(this.guild, listener);
      this.write(listener, `id: ${id}\nevent: change\ndata: ${JSON.stringify(change.data)}\n\n`);
    }
  }

  private write(listener: Listener, text: string): void {
    const { response, bearer } = listener;
    if (response.writableEnded) return;
    const expired = (bearer.grant.expiresAt ?? Infinity) <= this.gateway.clock.now();
    if (expired || response.writableLength > MAX_UNSENT_BYTES) hangUp(listener);
    else response.write(text);
  }
}

/** A client that has stopped reading would never take a polite end. */
export function hangUp({ response }: Listener): void {
  if (response.writableNeedDrain) response.destroy();
  else response.end();
}
