import { audit, type AuditReport, IncompleteView } from '@fragua/audit';
import { createLog, openPostgres, StartError } from '@fragua/runtime';

/** An error's class does not cross between threads, so one that the operator can mend is a value. */
export type Audited = { report: AuditReport } | { failure: 'no_connection' | 'incomplete_view'; reason: string };

/** Audits the Postgres at `url`, over connections of this thread's own. */
export async function auditPostgres(url: string): Promise<Audited> {
  try {
    const database = await openPostgres(url, createLog('audit', 'silent'));
    return { report: await audit(database).finally(() => database.destroy()) };
  } catch (error) {
    if (error instanceof StartError) return { failure: 'no_connection', reason: error.message };
    if (error instanceof IncompleteView) return { failure: 'incomplete_view', reason: error.message };
    throw error;
  }
}
