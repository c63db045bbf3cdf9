import { type Gateway, tablesOfGateway } from '@fragua/gateway/core';
import { DAY, type GuildId, type PlayerId } from '@fragua/kernel';
import type { Kysely } from 'kysely';
import type { DiscordTables } from './storage';

const LIFE = 30 * DAY;

interface Viewer {
  readonly guild: GuildId;
  readonly player: PlayerId;
}

/** The latest message in each channel that shows a subject, such as a duel's board. */
export class Subjects {
  private readonly tables: Kysely<DiscordTables>;

  constructor(private readonly gateway: Gateway) {
    this.tables = tablesOfGateway<DiscordTables>(gateway.database);
  }

  async note(
    { guild, player }: Viewer,
    channel: string,
    subject: string | undefined,
    message: string | undefined,
  ): Promise<void> {
    if (subject === undefined || message === undefined) return;
    const latest = { player, message, expires: this.gateway.clock.now() + LIFE };
    await this.tables
      .insertInto('discord_subjects')
      .values({ guild, channel, subject, ...latest })
      .onConflict((conflict) => conflict.columns(['guild', 'channel', 'subject']).doUpdateSet(latest))
      .execute();
  }

  async messageOf({ guild }: Viewer, channel: string, subject: string | undefined): Promise<string | undefined> {
    if (subject === undefined) return undefined;
    return (
      await this.tables
        .selectFrom('discord_subjects')
        .select('message')
        .where(({ and }) => and({ guild, channel, subject }))
        .executeTakeFirst()
    )?.message;
  }
}
