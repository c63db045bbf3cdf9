import type { View } from '@fragua/contracts';
import { CommandTable, type Speaker } from '@fragua/gateway/chat';
import type { Gateway } from '@fragua/gateway/core';
import type { PlayerId } from '@fragua/kernel';
import { InFlight, inSpan, SpanKind } from '@fragua/runtime';
import type { Guild, REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { Attention } from './attention';
import { Connection, type Login } from './connection';
import { Deliveries } from './deliveries';
import { logFailure } from './failures';
import { Places } from './places';
import { PrivateViews } from './private-views';
import { type Payload, payloadOf } from './render/message';
import { Painter } from './render/painter';
import type { Names } from './render/text';
import { SubjectThreads } from './subject-threads';
import { Subjects } from './subjects';
import { TEXTS, type Texts } from './texts';

/** The player for whom something is shown. */
export interface Reader extends Pick<Speaker, 'guild' | 'user' | 'name'> {
  readonly player: PlayerId;
}

export function namesOf({ user, name }: Pick<Speaker, 'user' | 'name'>): Names {
  return new Map(name === undefined ? [] : [[user, name]]);
}

/** What all parts of the Discord surface share. */
export class Bot {
  readonly connection: Connection;
  readonly rest: REST;
  readonly deliveries: Deliveries;
  readonly places: Places;
  readonly subjects: Subjects;
  readonly threads: SubjectThreads;
  readonly attention: Attention;
  readonly privateViews: PrivateViews;
  private readonly painter = new Painter();
  private readonly busy = new InFlight();
  private readonly seen = new LRUCache<string, true>({ max: 10_000 });
  private readonly replies = new Set<{ readonly guild: string; readonly shown: Promise<unknown> }>();
  private stopping = false;

  constructor(
    readonly gateway: Gateway,
    login: Login,
  ) {
    this.connection = new Connection(login, gateway.log);
    this.rest = this.connection.rest;
    this.deliveries = new Deliveries(gateway, () => this.connection.session?.shards);
    this.places = new Places(gateway.database);
    this.subjects = new Subjects(gateway);
    this.threads = new SubjectThreads(gateway, this.rest);
    this.attention = new Attention(gateway.clock);
    this.privateViews = new PrivateViews(gateway);
  }

  get commands(): CommandTable {
    return this.gateway.get(CommandTable);
  }

  /** The bot's own user id. */
  get self(): string | undefined {
    return this.connection.client?.user?.id;
  }

  guild(id: string): Guild | undefined {
    return this.connection.client?.guilds.cache.get(id);
  }

  async textsOf(guild: string): Promise<Texts> {
    return TEXTS[(await this.gateway.settings.of(guild)).language];
  }

  /** Saves work on an event that comes twice. What makes a repeat harmless is the command id, and the nonce. */
  isRepeat(event: string): boolean {
    const repeat = this.seen.has(event);
    this.seen.set(event, true);
    return repeat;
  }

  /** Runs a task that nobody awaits. A shutdown waits for it, and its failure is logged. */
  attend(what: string, task: () => Promise<unknown>): void {
    if (this.stopping) return;
    this.busy.with(task).catch((error: unknown) => logFailure(this.gateway.log, `could not ${what}`, error));
  }

  /** Runs the whole of a request, from the command to the reply on show. */
  async replying(guild: string, task: () => Promise<void>): Promise<void> {
    const reply = { guild, shown: inSpan('discord.command', { kind: SpanKind.SERVER }, task) };
    this.replies.add(reply);
    await reply.shown.finally(() => this.replies.delete(reply));
  }

  /** Waits for the guild's replies that are on their way, so that a notice does not overtake the one that caused it. */
  async afterReplies(guild: string): Promise<void> {
    await Promise.allSettled([...this.replies].flatMap((reply) => (reply.guild === guild ? [reply.shown] : [])));
  }

  async render(view: View, reader: Pick<Reader, 'guild'> & Partial<Reader>): Promise<Payload> {
    const svg = view.image?.svg;
    const png =
      svg === undefined
        ? undefined
        : await this.painter
            .png(reader.guild, svg)
            .catch((error: unknown) => void logFailure(this.gateway.log, 'could not draw', error));
    const names = namesOf({ user: '', ...reader });
    return payloadOf(view, { texts: await this.textsOf(reader.guild), names, png });
  }

  async stop(): Promise<void> {
    this.stopping = true;
    await this.deliveries.stop();
    await this.busy.idle();
    await this.connection.stop();
    await this.painter.stop();
  }
}
