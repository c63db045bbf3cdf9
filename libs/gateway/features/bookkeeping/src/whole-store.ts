import { refuse } from '@fragua/contracts';
import { type Api, problemOf, type Result, sendProblem } from '@fragua/gateway/http';
import { type Database, openPostgres, StartError } from '@fragua/runtime';

export interface WholeStore {
  readonly database: Database;
  close(): Promise<void>;
}

/** Why Postgres could not be opened, when the address was `AUDIT_DATABASE_URL`. */
export function asAuditLogin(reason: string): string {
  return reason.replace('DATABASE_URL', 'AUDIT_DATABASE_URL');
}

/** Where the gateway's role reaches only its own schema, an audit or a backup logs in as another while it runs. */
export async function openWholeStore({ gateway, auditUrl }: Api): Promise<WholeStore> {
  if (auditUrl === undefined) return { database: gateway.database, close: () => Promise.resolve() };
  const database = await openPostgres(auditUrl, gateway.log).catch((error: unknown) => {
    throw error instanceof StartError ? new StartError(asAuditLogin(error.message)) : error;
  });
  return { database, close: () => database.destroy() };
}

/** A 503 that tells the operator why. */
export function cannot(detail: string): Result {
  const problem = { ...problemOf(refuse('unavailable', {}), 'en'), detail };
  return { status: 'streamed', start: (reply) => void sendProblem(reply, problem) };
}
