import { sql } from 'kysely';
import type { Database } from '../database/database';
import type { Heading } from './backup-file';
import { type Column, idOf, type Table } from './catalogue';

const BATCH_CHARACTERS = 1_000_000;

/** Fills one table from a backup. Names and types come from the database's catalogue: no text of the file becomes SQL. */
export class TableLoader {
  private readonly table: Table;
  private readonly columns: readonly Column[];
  private rows: string[] = [];
  private characters = 0;

  constructor(
    private readonly connection: Database,
    tables: readonly Table[],
    { schema, table: name, columns }: Heading,
  ) {
    const table = tables.find((candidate) => candidate.schema === schema && candidate.name === name);
    if (!table) throw new Error(`it has a table that its migrations do not make, ${schema}.${name}`);
    this.table = table;
    this.columns = columns.map((wanted) => {
      const column = table.columns.find((candidate) => candidate.name === wanted);
      if (!column) throw new Error(`it has a column that its migrations do not make, ${schema}.${name}.${wanted}`);
      return column;
    });
  }

  /** @param row a JSON array of texts */
  async add(row: string): Promise<void> {
    this.rows.push(row);
    this.characters += row.length;
    if (this.characters >= BATCH_CHARACTERS) await this.write();
  }

  async finish(): Promise<void> {
    await this.write();
    const { connection, table } = this;
    const { rows: counters } = await sql<{ column: string; sequence: string }>`
      select name as column, sequence from unnest(${table.columns.map(({ name }) => name)}::text[]) name,
        pg_get_serial_sequence(format('%I.%I', ${table.schema}::text, ${table.name}::text), name) sequence
      where sequence is not null`.execute(connection);
    for (const { column, sequence } of counters)
      await sql`select setval(${sequence}::text::regclass, max(${sql.id(column)})) from ${idOf(table)}`.execute(
        connection,
      );
    // Without figures the planner takes a full table for an empty one.
    await sql`analyze ${idOf(table)}`.execute(connection);
  }

  private async write(): Promise<void> {
    if (this.rows.length === 0) return;
    const batch = `[${this.rows.join(',')}]`;
    [this.rows, this.characters] = [[], 0];
    const names = this.columns.map(({ name }) => sql.id(name));
    const values = this.columns.map(({ type }, place) => sql`(r ->> ${sql.lit(place)})::${sql.raw(type)}`);
    await sql`
      insert into ${idOf(this.table)} (${sql.join(names)}) overriding system value
      select ${sql.join(values)} from jsonb_array_elements(${batch}::text::jsonb) r`.execute(this.connection);
  }
}

/** A backup's rows come in no order, so foreign keys are checked once all are in. */
export async function withoutForeignKeys(
  connection: Database,
  schemas: readonly string[],
  load: () => Promise<void>,
): Promise<void> {
  const { rows: keys } = await sql<{ drop: string; add: string }>`
    select format('alter table %s drop constraint %I', conrelid::regclass, conname) as drop,
      format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(c.oid)) as add
    from pg_constraint c join pg_namespace n on n.oid = c.connamespace
    where contype = 'f' and n.nspname = any(${schemas}::text[])`.execute(connection);
  for (const { drop } of keys) await sql.raw(drop).execute(connection);
  await load();
  for (const { add } of keys) await sql.raw(add).execute(connection);
}
