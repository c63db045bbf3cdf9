import { type Gateway, tablesOfGateway } from '@fragua/gateway/core';
import { DAY, type GuildId } from '@fragua/kernel';
import { ChannelType, type GuildBasedChannel, type REST, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type { Kysely, Selectable } from 'kysely';
import { lacking } from './channels';
import { Code, refusedWith } from './failures';
import type { DiscordTables } from './storage';

export const MAX_THREAD_NAME = 100;
/** A row goes when its thread is closed. This is for one whose end was never heard of, and outlasts the longest duel. */
const LIFE = 730 * DAY;

type Row = Selectable<DiscordTables['discord_threads']>;

/** Only text and announcement channels have threads: a thread, a forum's post and a voice channel's chat do not. */
export function mayStartThreadIn(channel: GuildBasedChannel | undefined): boolean {
  const hasThreads = channel?.type === ChannelType.GuildText || channel?.type === ChannelType.GuildAnnouncement;
  const needed = ['CreatePublicThreads', 'SendMessagesInThreads', 'AttachFiles', 'ReadMessageHistory'] as const;
  return hasThreads && lacking(channel, needed).length === 0;
}

/** The channel that holds it, if it is a thread that the bot started. */
export function parentOfOwn(channel: GuildBasedChannel | undefined): string | undefined {
  return channel?.isThread() && channel.ownerId === channel.client.user.id
    ? (channel.parentId ?? undefined)
    : undefined;
}

/** The threads that the bot has started for subjects. A thread has the id of the message that it hangs from. */
export class SubjectThreads {
  private readonly tables: Kysely<DiscordTables>;

  constructor(
    private readonly gateway: Gateway,
    private readonly rest: REST,
  ) {
    this.tables = tablesOfGateway<DiscordTables>(gateway.database);
  }

  /** It may have been started already, by a request whose answer was lost on its way back. */
  async start(channel: string, message: string, name: string): Promise<void> {
    const body = { name, auto_archive_duration: ThreadAutoArchiveDuration.OneDay };
    await this.rest.post(Routes.threads(channel, message), { body }).catch((error: unknown) => {
      if (!refusedWith(error, Code.ThreadAlreadyCreatedForMessage)) throw error;
    });
  }

  /** Whoever started a thread may archive it without Manage Threads. */
  async archive(thread: string): Promise<void> {
    await this.rest.patch(Routes.channel(thread), { body: { archived: true } });
  }

  async note(row: Omit<Row, 'expires'>): Promise<void> {
    const whole = { ...row, expires: this.gateway.clock.now() + LIFE };
    await this.tables
      .insertInto('discord_threads')
      .values(whole)
      .onConflict((conflict) => conflict.columns(['guild', 'subject']).doUpdateSet(whole))
      .execute();
  }

  async of(guild: GuildId, subject: string | undefined): Promise<Row | undefined> {
    if (subject === undefined) return undefined;
    return this.tables
      .selectFrom('discord_threads')
      .selectAll()
      .where(({ and }) => and({ guild, subject }))
      .executeTakeFirst();
  }

  /** Whether another subject, such as a rematch, is using the same thread. */
  async isShared({ guild, subject, thread }: Row): Promise<boolean> {
    const other = await this.tables
      .selectFrom('discord_threads')
      .select('subject')
      .where(({ and }) => and({ guild, thread }))
      .where('subject', '!=', subject)
      .executeTakeFirst();
    return other !== undefined;
  }

  async forget(guild: GuildId, subject: string): Promise<void> {
    await this.tables
      .deleteFrom('discord_threads')
      .where(({ and }) => and({ guild, subject }))
      .execute();
  }
}
