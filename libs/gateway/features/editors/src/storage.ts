import { provideCleanUp, tablesOfGateway } from '@fragua/gateway/core';
import type { GuildId, Instant, PlayerId } from '@fragua/kernel';
import { type Database, type Migrations, statements } from '@fragua/runtime';
import { Module } from '@nestjs/common';

export const editorMigrations: Migrations = {
  // JSON as text: jsonb would reorder an admin's fields, and cannot hold all that can be typed.
  '002-drafts': statements(
    `create table gateway.drafts (
      guild text not null,
      id text not null,
      player text not null,
      version bigint not null,
      state text not null,
      typed text not null,
      closed boolean not null,
      expires bigint not null,
      primary key (guild, id, player))`,
    `create index on gateway.drafts (expires)`,
  ),
};

export interface DraftTables {
  drafts: {
    guild: GuildId;
    id: string;
    player: PlayerId;
    version: number;
    state: string;
    typed: string;
    closed: boolean;
    expires: Instant;
  };
}

function forgetDrafts(database: Database, now: Instant): Promise<unknown> {
  return tablesOfGateway<DraftTables>(database).deleteFrom('drafts').where('expires', '<=', now).execute();
}

@Module({ providers: [provideCleanUp({ hourly: forgetDrafts })] })
export class DraftsModule {}
