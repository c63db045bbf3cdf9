import { DAY } from '@fragua/kernel';
import { sql } from 'kysely';
import type { Gateway } from '../gateway';
import type { Reader } from './bot';

const LIFE = 30 * DAY;

type Viewer = Pick<Reader, 'guild' | 'player'>;

/** The latest message in each channel that shows a subject, such as a duel's board. */
export class Subjects {
  constructor(private readonly gateway: Gateway) {
    gateway.hourly(() =>
      sql`delete from gateway.discord_subjects where expires < ${gateway.clock.now()}`.execute(gateway.database),
    );
  }

  async note(
    { guild, player }: Viewer,
    channel: string,
    subject: string | undefined,
    message: string | undefined,
  ): Promise<void> {
    if (subject === undefined || message === undefined) return;
    const { database, clock } = this.gateway;
    await sql`
      insert into gateway.discord_subjects (guild, channel, subject, player, message, expires)
      values (${guild}, ${channel}, ${subject}, ${player}, ${message}, ${clock.now() + LIFE})
      on conflict (guild, channel, subject) do update
      set player = excluded.player, message = excluded.message, expires = excluded.expires`.execute(database);
  }

  async messageOf({ guild }: Viewer, channel: string, subject: string | undefined): Promise<string | undefined> {
    if (subject === undefined) return undefined;
    const { rows } = await sql<{ message: string }>`
      select message from gateway.discord_subjects
      where guild = ${guild} and channel = ${channel} and subject = ${subject}`.execute(this.gateway.database);
    return rows[0]?.message;
  }
}
