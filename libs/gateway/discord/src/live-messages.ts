import type { View } from '@fragua/contracts';
import { Chat, LiveViewKinds } from '@fragua/gateway/chat';
import { tablesOfGateway } from '@fragua/gateway/core';
import { CLOCK_SKEW, DAY, type GuildId, SECOND } from '@fragua/kernel';
import { KeyedMutex, type PublishedEvent } from '@fragua/runtime';
import type { Guild } from 'discord.js';
import type { Kysely, Selectable } from 'kysely';
import { z } from 'zod';
import type { Bot } from './bot';
import { amend, frontChannel, post, unlessClosed } from './channels';
import type { Courier, DeliveryKind } from './deliveries';
import { NO_ANSWER } from './late-replies';
import { isIn } from './notices';
import { keptToPlay } from './play-channels';
import { hintPrefix } from './speakers';
import type { DiscordTables } from './storage';

/** The least time between two edits of one message. */
export const LIVE_PACE = 5 * SECOND;
const REMEMBERED = 30 * DAY;

const refreshSchema = z.object({ kind: z.string(), id: z.string() });
type Refresh = z.infer<typeof refreshSchema>;

export const LIVE_REFRESH: DeliveryKind<Refresh> = { name: 'refresh', parcel: refreshSchema, life: DAY };

type Row = Selectable<DiscordTables['discord_live_messages']>;

const subjectOf = ({ kind, id }: Refresh): string => `${kind}/${id}`;

/**
 * Keeps one message up to date for each live view. All the events since its last showing ask for the same delivery, by
 * the number of its `turn`. A turn is taken before the state is read, so an event that comes too late for one gets the next.
 */
export class LiveMessages {
  private readonly tables: Kysely<DiscordTables>;
  private readonly inOrder = new KeyedMutex();

  constructor(private readonly bot: Bot) {
    this.tables = tablesOfGateway<DiscordTables>(bot.gateway.database);
  }

  async queue({ guild, type, at, data }: PublishedEvent): Promise<void> {
    const { gateway, places, deliveries } = this.bot;
    const now = gateway.clock.now();
    const kind = gateway.get(LiveViewKinds).all.find(({ events }) => events.some(({ name }) => name === type));
    const parsed = kind?.data.safeParse(data);
    // A bot that connects for the first time is handed all that the log has kept.
    if (!kind || !parsed?.success || at < now - LIVE_REFRESH.life) return;
    const { id, by } = kind.changeOf(parsed.data);
    const parcel = { kind: kind.name, id };
    const subject = subjectOf(parcel);
    const row = await this.rowOf(guild, subject);
    if (!row) {
      const channel = (by && (await places.of(guild, by))) ?? null;
      await this.tables
        .insertInto('discord_live_messages')
        .values({ guild, subject, channel, message: null, expires: now + REMEMBERED })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    }
    const delivery = { id: gateway.hash('refresh', guild, subject, row?.turn ?? 0), guild, player: '', parcel };
    await deliveries.add(LIVE_REFRESH, delivery, Math.min(now, row?.shown_at ?? 0) + LIVE_PACE);
  }

  readonly courier: Courier<Refresh> = ({ guild: id, parcel }) =>
    this.inOrder.runExclusive(`${id}/${subjectOf(parcel)}`, async () => {
      await this.bot.afterReplies(id);
      const guild = this.bot.guild(id);
      const row = guild?.available !== false && (await this.takeTurn(id, subjectOf(parcel)));
      // With no guild, the bot is not in it, or no longer.
      return row && (!guild || (await this.refresh(guild, row, parcel))) ? 'delivered' : 'later';
    });

  private rowOf(guild: GuildId, subject: string): Promise<Row | undefined> {
    return this.tables
      .selectFrom('discord_live_messages')
      .selectAll()
      .where(({ and }) => and({ guild, subject }))
      .executeTakeFirst();
  }

  /** Gives nothing while the last showing is too recent. */
  private takeTurn(guild: GuildId, subject: string): Promise<Row | undefined> {
    const now = this.bot.gateway.clock.now();
    return this.tables
      .updateTable('discord_live_messages')
      .set((eb) => ({ turn: eb('turn', '+', 1), shown_at: now, expires: now + REMEMBERED }))
      .where(({ and }) => and({ guild, subject }))
      .where((eb) => eb('shown_at', '<=', now - LIVE_PACE).or('shown_at', '>', now + CLOCK_SKEW))
      .returningAll()
      .executeTakeFirst();
  }

  private async refresh(guild: Guild, row: Row, { kind, id }: Refresh): Promise<boolean> {
    const { gateway } = this.bot;
    const chat = await Chat.forEveryone(gateway, guild.id, hintPrefix(this.bot));
    const view = await gateway
      .get(LiveViewKinds)
      .all.find(({ name }) => name === kind)
      ?.show(chat, id);
    if (view?.status !== 'done') return !view || !NO_ANSWER.has(view.code);
    await chat.keepActions();
    const shown = await this.show(guild, row, view.data);
    if (!shown) return false;
    // Discord may have kept the request waiting, and the pace counts from when it went through.
    await this.tables
      .updateTable('discord_live_messages')
      .set({ ...shown, shown_at: gateway.clock.now() })
      .where(({ and }) => and({ guild: guild.id, subject: row.subject }))
      .execute();
    return true;
  }

  /** A message that was deleted, or whose channel has closed, is posted anew. */
  private async show(guild: Guild, row: Row, view: View): Promise<Pick<Row, 'channel' | 'message'> | undefined> {
    const { gateway, rest, places } = this.bot;
    const { channel, message, subject } = row;
    const payload = await this.bot.render(view, { guild: guild.id });
    if (channel && message && (await unlessClosed(() => amend(rest, channel, message, payload))))
      return { channel, message };

    const settings = await gateway.settings.of(guild.id);
    const nonce = gateway.hash('live', guild.id, subject, message ?? '');
    const others = [channel, await places.busiest(guild.id), frontChannel(guild)];
    for (const place of [settings.noticeChannel, ...others.map((each) => each && keptToPlay(guild, settings, each))]) {
      if (!place || !(await unlessClosed(() => isIn(this.bot, guild, place)))) continue;
      const posted = await unlessClosed(() => post(rest, place, payload, nonce));
      if (posted) return { channel: place, message: posted };
    }
    return undefined;
  }
}
