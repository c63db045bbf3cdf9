import { type Migrations, statements } from '@fragua/runtime';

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
