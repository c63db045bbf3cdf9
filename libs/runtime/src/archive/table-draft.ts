import { type RawBuilder, sql } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Database } from '../database/database';
import { systemCode } from '../failure';
import type { Row } from './backup-file';

const MENDS_AT_ONCE = 200;
/** Far below the second after which Postgres looks for a deadlock: it is the mend that gives way, never the game. */
const PATIENCE = 20;
const LOCK_TIMEOUT = '55P03';
const ATTEMPTS = 500;

/** Columns by name, each with its type. */
type Columns = Readonly<Record<string, string>>;

export interface DraftTerms {
  readonly schema: string;
  readonly table: string;
  readonly keys: Columns;
  readonly values: Columns;
  /** The rows that the draft stands for. */
  readonly scope: RawBuilder<unknown>;
}

/**
 * What a part of a table should hold, gathered aside and then put in place beside other writers. They write whole rows,
 * so one that they have written since the comparison is left as it is. Its own tables are not temporary ones, which a
 * service's role may not make and a pooler would lose.
 */
export class TableDraft {
  private readonly table: RawBuilder<unknown>;
  private readonly draft: RawBuilder<unknown>;
  private readonly mends: RawBuilder<unknown>;
  private readonly keys: string[];
  private readonly values: string[];

  constructor(
    private readonly database: Database,
    private readonly terms: DraftTerms,
  ) {
    this.table = sql.id(terms.schema, terms.table);
    this.draft = sql.id(terms.schema, `${terms.table}_draft`);
    this.mends = sql.id(terms.schema, `${terms.table}_mends`);
    [this.keys, this.values] = [Object.keys(terms.keys), Object.keys(terms.values)];
  }

  /** This, `put` and `compare` must run in one snapshot. */
  async begin(snapshot: Database): Promise<void> {
    const { draft, keys, values, table } = this;
    await this.discard(snapshot);
    await sql`create unlogged table ${draft} as select ${list([...keys, ...values])} from ${table} with no data`.execute(
      snapshot,
    );
    await sql`alter table ${draft} add primary key (${list(keys)})`.execute(snapshot);
  }

  /** Each row is its keys and then its values, as text. One without values is removed. The last of a key counts. */
  async put(snapshot: Database, rows: readonly Row[]): Promise<void> {
    if (rows.length === 0) return;
    const { draft, keys, values, terms } = this;
    const last = [...new Map(rows.map((row) => [JSON.stringify(row.slice(0, keys.length)), row])).values()];
    const columns = Object.values({ ...terms.keys, ...terms.values }).map(
      (type, place) => sql`unnest(${last.map((row) => row[place] ?? null)}::text[])::${sql.raw(type)}`,
    );
    await sql`
      insert into ${draft} select ${sql.join(columns)}
      on conflict (${list(keys)}) do update set (${list(values)}) = row(${list(values, 'excluded')})`.execute(snapshot);
  }

  /** Notes each row that differs, with the transaction that wrote it. */
  async compare(snapshot: Database): Promise<void> {
    const { draft, mends, keys, values, table, terms } = this;
    await sql`
      create unlogged table ${mends} as
      select row_number() over () as place, stored.writer, wanted.kept, ${list(keys)}, ${list(values, 'wanted')}
      from (select *, true as kept from ${draft} where row(${list(values)}) is not null) wanted
      full join (select *, xmin::text as writer from ${table} where ${terms.scope}) stored using (${list(keys)})
      where row(${list(values, 'wanted')})::text <> row(${list(values, 'stored')})::text`.execute(snapshot);
    await sql`alter table ${mends} add primary key (place)`.execute(snapshot);
  }

  /** Writes the differences, a few to a transaction. Returns how many rows had been missing. */
  async mend(): Promise<number> {
    const { rows } = await sql<{ total: number; missing: number }>`
      select count(*) as total, count(*) - count(writer) as missing from ${this.mends}`.execute(this.database);
    const { total = 0, missing = 0 } = rows[0] ?? {};
    for (let after = 0; after < total; after += MENDS_AT_ONCE) await this.mendAfter(after);
    return missing;
  }

  async discard(within: Database = this.database): Promise<void> {
    await sql`drop table if exists ${this.draft}, ${this.mends}`.execute(within);
  }

  private async mendAfter(after: number): Promise<void> {
    const { mends, keys, values, table } = this;
    const unchanged = sql`(${list(keys, 'stored')}) = (${list(keys, 'mend')}) and stored.xmin::text = mend.writer`;
    const statement = sql`
      with mend as (select * from ${mends} where place > ${sql.lit(after)} and place <= ${sql.lit(after + MENDS_AT_ONCE)}),
        removed as (delete from ${table} stored using mend where ${unchanged} and mend.kept is null),
        changed as (
          update ${table} stored set (${list(values)}) = row(${list(values, 'mend')})
          from mend where ${unchanged} and mend.kept)
      insert into ${table} (${list([...keys, ...values])})
      select ${list([...keys, ...values])} from mend where writer is null on conflict do nothing`;
    for (let attempt = 1; ; attempt++) {
      try {
        return await this.database.transaction().execute(async (within) => {
          await sql`
            select set_config('lock_timeout', ${String(PATIENCE)}, true), set_config('enable_seqscan', 'off', true),
              set_config('jit', 'off', true)`.execute(within);
          await statement.execute(within);
        });
      } catch (error) {
        if (systemCode(error) !== LOCK_TIMEOUT || attempt === ATTEMPTS) throw error;
        await sleep(PATIENCE);
      }
    }
  }
}

function list(columns: readonly string[], table?: string): RawBuilder<unknown> {
  return sql.join(columns.map((column) => (table ? sql.id(table, column) : sql.id(column))));
}
