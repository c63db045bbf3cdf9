import { ChannelType, ThreadAutoArchiveDuration } from 'discord-api-types/v10';
import { z } from 'zod';
import type { ChannelEntity, GuildEntity, Identified } from './entities';
import { Refusal } from './refusal';

export const threadStartForm = z.object({
  name: z.string().trim().min(1).max(100),
  auto_archive_duration: z.enum(ThreadAutoArchiveDuration).optional(),
});
export const threadChangeForm = z.strictObject({ archived: z.boolean().optional(), locked: z.boolean().optional() });

export const threadIsArchived = (): Refusal => new Refusal(400, 50083, 'Thread is archived');

/** A public thread. Nobody in a test has the right to write in a locked one. */
export class Thread implements ChannelEntity {
  readonly guild: GuildEntity;
  archived = false;
  locked = false;

  constructor(
    readonly id: string,
    readonly parent: ChannelEntity,
    readonly owner: Identified,
    readonly name: string,
  ) {
    this.guild = parent.guild;
  }

  /** As a moderator would, or Discord when nothing has been said for long. */
  set({ archived = this.archived, locked = this.locked }: { archived?: boolean; locked?: boolean }): void {
    this.archived = archived;
    this.locked = locked;
    this.guild.announce('THREAD_UPDATE', this);
  }

  wake(): void {
    if (this.locked) throw new Refusal(403, 160005, 'Thread is locked');
    if (this.archived) this.set({ archived: false });
  }

  toString(): string {
    return `<#${this.id}>`;
  }

  toJSON(): object {
    const { id, name, guild, parent, owner, archived, locked } = this;
    const since = new Date().toISOString();
    return {
      ...{ id, name, type: ChannelType.PublicThread, guild_id: guild.id, parent_id: parent.id, owner_id: owner.id },
      thread_metadata: { archived, locked, archive_timestamp: since, auto_archive_duration: 1440 },
    };
  }
}
