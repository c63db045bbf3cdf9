import { DAY } from '@fragua/kernel';
import type { Clock, Database } from '@fragua/runtime';
import { sql } from 'kysely';
import { createHash } from 'node:crypto';

const LIFE = 30 * DAY;
const STORED = /^#[\w-]{22}$/;

/** Actions that do not fit in a button. The button holds a short id, and the action is kept here for 30 days. */
export class LongActions {
  constructor(
    private readonly database: Database,
    private readonly clock: Clock,
  ) {}

  static idOf(action: string): string {
    return `#${createHash('sha256').update(action).digest('base64url').slice(0, 22)}`;
  }

  async keep(actions: ReadonlySet<string>): Promise<void> {
    if (actions.size === 0) return;
    const rows = [...actions]
      .sort()
      .map((action) => sql`(${LongActions.idOf(action)}, ${action}, ${this.clock.now() + LIFE})`);
    await sql`
      insert into gateway.actions (id, action, expires) values ${sql.join(rows)}
      on conflict (id) do update set expires = excluded.expires`.execute(this.database);
  }

  /** The action behind a short id; any other text is an action already. */
  async expand(text: string): Promise<string | undefined> {
    if (!STORED.test(text)) return text;
    const { rows } = await sql<{ action: string }>`select action from gateway.actions where id = ${text}`.execute(
      this.database,
    );
    return rows[0]?.action;
  }

  async forgetOld(): Promise<void> {
    await sql`delete from gateway.actions where expires < ${this.clock.now()}`.execute(this.database);
  }
}
