import { combat } from '@fragua/contracts';
import { LiveViewKinds, NoticeKinds } from '@fragua/gateway/chat';
import { EventFeed, Reading, sourcesAmong } from '@fragua/gateway/core';
import type { PublicEvent } from '@fragua/kernel';
import {
  eventMessageSchema,
  type PublishedEvent,
  publishedEventSchema,
  readMessage,
  subjects,
  type Unsubscribe,
} from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { Bot } from './bot';
import { LIVE_REFRESH, LiveMessages } from './live-messages';
import { queueNotices } from './notices';
import { queueRole } from './roles';
import { isSnowflake } from './snowflake';
import { queueClosing } from './thread-closings';

/** Turns the services' logs into deliveries: notices, live messages, and roles that are owed. The bus only says when to look. */
@Injectable()
export class Announcer {
  private readonly events: readonly PublicEvent[];
  private readonly reading: Reading;
  private readonly live: LiveMessages;
  private stopConsuming?: Unsubscribe;

  constructor(@Inject(Bot) private readonly bot: Bot) {
    const { gateway } = bot;
    const shown = [...gateway.get(NoticeKinds).postedEvents, ...gateway.get(LiveViewKinds).events];
    const events = (this.events = [...new Set([...shown, combat.roleEarned, combat.roleDue])]);
    this.live = new LiveMessages(bot);
    bot.deliveries.carry(LIVE_REFRESH, this.live.courier);
    this.reading = new Reading(gateway, gateway.get(EventFeed), {
      name: 'discord',
      events,
      sources: sourcesAmong(events),
      follows: isSnowflake,
      act: (entry) => this.queue(entry),
    });
  }

  async start(): Promise<void> {
    this.stopConsuming = await this.bot.gateway.bus.consume('discord', subjects.events, async (text) => {
      const event = readMessage(publishedEventSchema, text);
      if (!event || !isSnowflake(event.guild) || !this.events.some(({ name }) => name === event.type)) return;
      const logged = readMessage(eventMessageSchema, text);
      if (logged) void this.reading.wake(logged.source, logged.guild, logged.position);
      // From a version that had no log, so the bus is all that has it.
      else await this.queue(event);
    });
    this.reading.start();
  }

  async stop(): Promise<void> {
    await this.stopConsuming?.();
    await this.reading.stop();
  }

  private async queue(event: PublishedEvent): Promise<void> {
    await queueRole(this.bot, event);
    await queueNotices(this.bot, event);
    await queueClosing(this.bot, event);
    await this.live.queue(event);
  }
}
