import { type GuildId, HOUR, type Instant, type PlayerId } from '@fragua/kernel';
import { type Database, messageOf } from '@fragua/runtime';
import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit, type Provider } from '@nestjs/common';
import type { Person } from './identity/people';
import { GatewayParts } from './parts';

/** Recognises text that names people who are being erased. */
export interface Erased {
  readonly guild: GuildId;
  readonly users: readonly string[];
  readonly players: readonly PlayerId[];
  holdsId(text: string): boolean;
  holdsIdOrName(text: string): boolean;
}

/** What one part of the gateway does to keep its tables clean. Rows with a `player` column are erased without it. */
export interface CleanUp {
  /** Such as forgetting expired rows. */
  hourly?(database: Database, now: Instant): Promise<unknown>;
  /** Runs in the transaction of their erasure, while their own rows can still be read. */
  beforeErasing?(within: Database, guild: GuildId, people: readonly Person[], now: Instant): Promise<unknown>;
  /** Removes the rows of others that name these people, within the transaction of their erasure. */
  erasing?(within: Database, erased: Erased): Promise<unknown>;
}

@Injectable()
export class CleanUps implements OnModuleInit, OnModuleDestroy {
  private readonly all: CleanUp[] = [];
  private timer?: NodeJS.Timeout;

  constructor(@Inject(GatewayParts) private readonly parts: GatewayParts) {}

  add(cleanUp: CleanUp): void {
    this.all.push(cleanUp);
  }

  async hourly(): Promise<void> {
    const { database, clock, log } = this.parts;
    for (const cleanUp of this.all)
      await cleanUp
        .hourly?.(database, clock.now())
        .catch((error: unknown) => log.warn({ reason: messageOf(error) }, 'a clean-up failed'));
  }

  async beforeErasing(within: Database, guild: GuildId, people: readonly Person[]): Promise<void> {
    for (const cleanUp of this.all) await cleanUp.beforeErasing?.(within, guild, people, this.parts.clock.now());
  }

  async erasing(within: Database, erased: Erased): Promise<void> {
    for (const cleanUp of this.all) await cleanUp.erasing?.(within, erased);
  }

  onModuleInit(): void {
    this.timer = setInterval(() => void this.hourly(), HOUR);
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
  }
}

/** For a module's `providers`. */
export function provideCleanUp(cleanUp: CleanUp): Provider {
  return { provide: Symbol('clean-up'), inject: [CleanUps], useFactory: (all: CleanUps) => all.add(cleanUp) };
}
