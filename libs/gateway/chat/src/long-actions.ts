import { type CleanUp, GatewayParts, NAMED, tablesOfGateway } from '@fragua/gateway/core';
import { DAY, type Instant } from '@fragua/kernel';
import { Inject, Injectable } from '@nestjs/common';
import { type Kysely, sql } from 'kysely';
import { createHash } from 'node:crypto';

const LIFE = 30 * DAY;
const STORED = /^#[\w-]{22}$/;

interface ActionTables {
  actions: { id: string; action: string; expires: Instant };
}

/** Actions that do not fit in a button. The button holds a short id, and the action is kept here for 30 days. */
@Injectable()
export class LongActions {
  private readonly tables: Kysely<ActionTables>;

  constructor(@Inject(GatewayParts) private readonly parts: GatewayParts) {
    this.tables = tablesOfGateway<ActionTables>(parts.database);
  }

  static idOf(action: string): string {
    return `#${createHash('sha256').update(action).digest('base64url').slice(0, 22)}`;
  }

  async keep(actions: ReadonlySet<string>): Promise<void> {
    if (actions.size === 0) return;
    const expires = this.parts.clock.now() + LIFE;
    const rows = [...actions].sort().map((action) => ({ id: LongActions.idOf(action), action, expires }));
    await this.tables
      .insertInto('actions')
      .values(rows)
      .onConflict((conflict) => conflict.column('id').doUpdateSet({ expires }))
      .execute();
  }

  /** The action behind a short id; any other text is an action already. */
  async expand(text: string): Promise<string | undefined> {
    if (!STORED.test(text)) return text;
    return (await this.tables.selectFrom('actions').select('action').where('id', '=', text).executeTakeFirst())?.action;
  }
}

export const actionsCleanUp: CleanUp = {
  hourly: (database, now) =>
    tablesOfGateway<ActionTables>(database).deleteFrom('actions').where('expires', '<', now).execute(),
  erasing: (within, { users }) =>
    tablesOfGateway<ActionTables>(within)
      .deleteFrom('actions')
      .where(
        sql<boolean>`exists (select from regexp_matches(action, ${NAMED.source}::text, 'g') found
        where coalesce(found[1], found[2]) in (select unnest(${users}::text[])))`,
      )
      .execute(),
};
