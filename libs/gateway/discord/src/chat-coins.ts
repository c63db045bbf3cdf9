import { economy } from '@fragua/contracts';
import type { Speaker } from '@fragua/gateway/chat';
import type { Gateway } from '@fragua/gateway/core';
import { cooldownLeft, type GuildId, type Instant, SECOND } from '@fragua/kernel';
import { LRUCache } from 'lru-cache';

/** How long a change of the setting may take to be noticed. */
const RECHECK = 30 * SECOND;

interface Known {
  readonly until: Instant;
  /** Seconds between paid messages; nothing when they are not paid. */
  readonly cooldown: Promise<number | undefined>;
}

/** Coins for chatting. The economy decides; this only saves asking it about messages that it would not pay for. */
export class ChatCoins {
  private readonly guilds = new LRUCache<GuildId, Known>({ max: 50_000 });
  private readonly paidAt = new LRUCache<string, Instant>({ max: 100_000 });

  constructor(private readonly gateway: Gateway) {}

  async reward(guild: GuildId, message: string, speaker: () => Speaker): Promise<void> {
    const { gateway } = this;
    const cooldown = await this.cooldownIn(guild);
    if (cooldown === undefined) return;
    const { user, name } = speaker();
    const key = `${guild}/${user}`;
    if (cooldownLeft(this.paidAt.get(key), cooldown, gateway.clock.now()) > 0) return;
    this.paidAt.set(key, gateway.clock.now());

    const player = await gateway.people.playerOf(guild, user, name);
    const caller = { guild, actor: { role: 'service' }, id: gateway.hash('chat', message) } as const;
    const reply = await gateway.call(economy.rewardMessage, caller, { player });
    if (reply.status === 'refused' && reply.code !== 'blocked') this.paidAt.delete(key);
  }

  private cooldownIn(guild: GuildId): Known['cooldown'] {
    const now = this.gateway.clock.now();
    const known = this.guilds.get(guild);
    if (known && known.until > now && known.until <= now + RECHECK) return known.cooldown;
    const cooldown = this.gateway
      .ask(economy.settings.get, guild, {})
      .then((settings) =>
        settings.status === 'done' && settings.data.chatCoins > 0 ? settings.data.chatCooldown : undefined,
      );
    this.guilds.set(guild, { until: now + RECHECK, cooldown });
    return cooldown;
  }
}
