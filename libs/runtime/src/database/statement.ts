import { CompiledQuery, type QueryResult } from 'kysely';
import type { Database } from './database';

/** What Kysely's `sql` makes. */
export interface Statement<R> {
  execute(database: Database): Promise<QueryResult<R>>;
}

/** For a statement that every command runs: `sql` would build and compile a syntax tree each time. */
export function statement<R>(text: string, values: unknown[]): Statement<R> {
  return { execute: (database) => database.executeQuery<R>(CompiledQuery.raw(text, values)) };
}
