import { audit, IncompleteView } from '@fragua/audit';
import { refuse } from '@fragua/contracts';
import { done } from '@fragua/kernel';
import { type Database, openPostgres, StartError } from '@fragua/runtime';
import type { Api } from '../api';
import { problemOf, sendProblem } from '../problem';
import type { Result } from '../route';

function cannot(detail: string): Result {
  const problem = { ...problemOf(refuse('unavailable', {}), 'en'), detail };
  return { status: 'streamed', start: (reply) => void sendProblem(reply, problem) };
}

/** Where the gateway's role reaches only its own schema, the audit logs in as another, for as long as it runs. */
export async function runAudit({ gateway, auditUrl }: Api): Promise<Result> {
  let own: Database | undefined;
  try {
    own = auditUrl === undefined ? undefined : await openPostgres(auditUrl, gateway.log);
    return done(await audit(own ?? gateway.database));
  } catch (error) {
    if (error instanceof StartError) return cannot(error.message.replace('DATABASE_URL', 'AUDIT_DATABASE_URL'));
    if (!(error instanceof IncompleteView)) throw error;
    return cannot(`The audit was not run: ${error.message}. AUDIT_DATABASE_URL says where and as whom it reads.`);
  } finally {
    await own?.destroy();
  }
}
