import { CompiledQuery, type QueryResult } from 'kysely';
import type { Database } from './database';

/** Far more than the code has. It bounds what a text that is put together at run time could pile up in the server. */
export const MAX_PREPARED = 500;

/** What Kysely's `sql` makes. */
export interface Statement<R> {
  execute(database: Database): Promise<QueryResult<R>>;
}

type Driver = <R>(text: string, values: unknown[]) => Promise<QueryResult<R>>;

const drivers = new WeakMap<Database, Driver>();

/** Lets `statement` go past Kysely on this database. A transaction is another handle, so it never does. */
export function setDriver(database: Database, driver: Driver): void {
  drivers.set(database, driver);
}

/** For a statement that every command runs: `sql` would build and compile a syntax tree each time. */
export function statement<R>(text: string, values: unknown[]): Statement<R> {
  return {
    execute: (database) =>
      drivers.get(database)?.<R>(text, values) ?? database.executeQuery<R>(CompiledQuery.raw(text, values)),
  };
}
