import { combat } from '@fragua/contracts';
import { NoticeKinds } from '@fragua/gateway/chat';
import { EventFeed, Reading, sourcesAmong } from '@fragua/gateway/core';
import type { PublicEvent } from '@fragua/kernel';
import { eventMessageSchema, readMessage, subjects, type Unsubscribe } from '@fragua/runtime';
import { Inject, Injectable } from '@nestjs/common';
import { Bot } from './bot';
import { queueNotices } from './notices';
import { queueRole } from './roles';
import { isSnowflake } from './snowflake';

/** Turns the services' logs into deliveries: notices, and roles that are owed. The bus only says when to look. */
@Injectable()
export class Announcer {
  private readonly events: readonly PublicEvent[];
  private readonly reading: Reading;
  private stopConsuming?: Unsubscribe;

  constructor(@Inject(Bot) private readonly bot: Bot) {
    const { gateway } = bot;
    const events = (this.events = [...gateway.get(NoticeKinds).events, combat.roleEarned]);
    this.reading = new Reading(gateway, gateway.get(EventFeed), {
      name: 'discord',
      events,
      sources: sourcesAmong(events),
      follows: isSnowflake,
      async act(entry) {
        await queueRole(bot, entry);
        await queueNotices(bot, entry);
      },
    });
  }

  async start(): Promise<void> {
    this.stopConsuming = await this.bot.gateway.bus.consume('discord', subjects.events, async (text) => {
      const message = readMessage(eventMessageSchema, text);
      if (message && this.events.some(({ name }) => name === message.type))
        await this.reading.wake(message.source, message.guild, message.position);
    });
    this.reading.start();
  }

  async stop(): Promise<void> {
    await this.stopConsuming?.();
    await this.reading.stop();
  }
}
