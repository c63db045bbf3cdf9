import { Chat, COLORS, StaffWording } from '@fragua/gateway/chat';
import { type StaffEntry, StaffLog } from '@fragua/gateway/core';
import { DAY, type GuildId, SECOND } from '@fragua/kernel';
import { anyOf, KeyedMutex } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import type { Guild } from 'discord.js';
import { z } from 'zod';
import { Bot } from './bot';
import { CLOSED, post } from './channels';
import type { Courier, DeliveryKind } from './deliveries';
import { logFailure, refusedWith } from './failures';
import { isIn } from './notices';
import { hintPrefix } from './speakers';

const LOOK_EVERY = 2 * SECOND;
const ENTRIES_PER_MESSAGE = 25;
const MESSAGES_PER_DELIVERY = 3;
/** Characters, so that a message fits even if each has to be escaped. */
const ROOM = 2000;

const backlogSchema = z.object({ span: z.string() });
type Backlog = z.infer<typeof backlogSchema>;

const STAFF_POST: DeliveryKind<Backlog> = { name: 'staff-log', parcel: backlogSchema, life: 7 * DAY };

/**
 * Posts the staff log in each guild's log channel, in order, several entries to a message. A delivery stands for a
 * guild's backlog by its first and last entry, so each new entry, and each message that is posted, asks for another.
 */
@Injectable()
export class LogChannel {
  private readonly log: StaffLog;
  private readonly inOrder = new KeyedMutex();
  private spans = new Map<GuildId, string>();
  private timer?: NodeJS.Timeout;
  private looking?: Promise<void>;

  constructor(@Inject(Bot) private readonly bot: Bot) {
    this.log = bot.gateway.get(StaffLog);
  }

  start(): void {
    this.bot.deliveries.carry(STAFF_POST, this.courier);
    this.timer = setInterval(() => {
      this.looking ??= this.look()
        .catch((error: unknown) => logFailure(this.bot.gateway.log, 'could not read the staff log', error))
        .finally(() => (this.looking = undefined));
    }, LOOK_EVERY).unref();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.looking;
  }

  private async look(): Promise<void> {
    const backlogs = await this.log.tables
      .selectFrom('staff_log')
      .select(({ fn }) => ['guild', fn.min('place').as('first'), fn.max('place').as('last'), fn.countAll().as('count')])
      .where('channel', 'is not', null)
      .where('awaits', 'is', null)
      .groupBy('guild')
      .execute();
    const own = backlogs.filter(({ guild }) => this.bot.guild(guild));
    const spans = new Map(own.map(({ guild, first, last, count }) => [guild, `${first}.${last}.${count}`]));
    for (const [guild, span] of spans) {
      if (this.spans.get(guild) === span) continue;
      await this.bot.deliveries.add(STAFF_POST, {
        id: `staff-log.${guild}.${span}`,
        guild,
        player: '',
        parcel: { span },
      });
    }
    this.spans = spans;
  }

  private readonly courier: Courier<Backlog> = ({ guild: id, parcel }) =>
    this.inOrder.runExclusive(id, async () => {
      const guild = this.bot.guild(id);
      if (!guild) return 'delivered';
      if (!guild.available) return 'later';
      for (let sent = 0; sent < MESSAGES_PER_DELIVERY; sent++) {
        const result = await this.postNext(guild);
        if (result === 'finished') break;
        // Of the deliveries for a closed channel, only the latest goes on trying.
        if (result === 'closed') return (this.spans.get(id) ?? parcel.span) === parcel.span ? 'later' : 'delivered';
      }
      return 'delivered';
    });

  private async postNext(guild: Guild): Promise<'posted' | 'finished' | 'closed'> {
    const { gateway } = this.bot;
    const { channel } =
      (await this.log.tables
        .selectFrom('staff_log')
        .select('channel')
        .where('guild', '=', guild.id)
        .where('channel', 'is not', null)
        .where('awaits', 'is', null)
        .orderBy('place')
        .limit(1)
        .executeTakeFirst()) ?? {};
    if (!channel) return 'finished';
    const { rows } = await this.log.read(guild.id, { waitingFor: channel }, { limit: ENTRIES_PER_MESSAGE });
    const waiting = this.log.tables.updateTable('staff_log').where(({ and }) => and({ guild: guild.id, channel }));
    const posted = await this.send(guild, channel, rows);
    if (posted) {
      await waiting.set({ channel: null }).where('id', '=', anyOf(posted)).execute();
      return 'posted';
    }
    const { logChannel } = await gateway.settings.of(guild.id);
    if (logChannel === channel) return 'closed';
    await waiting.set({ channel: logChannel }).execute();
    return 'posted';
  }

  /** Gives the ids of those that fitted in the message, or nothing if the channel is closed to the bot. */
  private async send(guild: Guild, channel: string, entries: readonly StaffEntry[]): Promise<string[] | undefined> {
    const { gateway, rest } = this.bot;
    try {
      if (!(await isIn(this.bot, guild, channel))) return undefined;
      if (entries.length === 0) return [];
      const chat = await Chat.forEveryone(gateway, guild.id, hintPrefix(this.bot));
      let used = 0;
      const all = await gateway.get(StaffWording).of(chat, entries);
      const texts = all.filter((text, place) => (used += text.length + 2) <= ROOM || place === 0);
      const ids = entries.slice(0, texts.length).map(({ id }) => id);
      const payload = await this.bot.render({ text: texts.join('\n\n'), color: COLORS.plain }, { guild: guild.id });
      await post(rest, channel, payload, gateway.hash('staff-log', guild.id, ...ids));
      return ids;
    } catch (error) {
      if (refusedWith(error, ...CLOSED)) return undefined;
      throw error;
    }
  }
}
