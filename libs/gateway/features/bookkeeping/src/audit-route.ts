import { audit, IncompleteView } from '@fragua/audit';
import { refuse } from '@fragua/contracts';
import { type Api, problemOf, type Result, route, sendProblem } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { type Database, openPostgres, StartError } from '@fragua/runtime';
import { z } from 'zod';

function cannot(detail: string): Result {
  const problem = { ...problemOf(refuse('unavailable', {}), 'en'), detail };
  return { status: 'streamed', start: (reply) => void sendProblem(reply, problem) };
}

/** Where the gateway's role reaches only its own schema, the audit logs in as another, for as long as it runs. */
async function runAudit({ gateway, auditUrl }: Api): Promise<Result> {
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

export const auditRoute = route({
  id: 'audit',
  method: 'GET',
  path: '/v1/audit',
  tag: 'outcomes',
  summary: 'Checks from the raw events of every guild that nothing was lost or duplicated.',
  access: 'operator',
  input: z.object({}),
  reply: z.object({
    ok: z.boolean(),
    openExchanges: z.int().describe('Exchanges on their way. Their goods count as in flight.'),
    problems: z.array(z.looseObject({ guild: z.string(), code: z.string(), message: z.string() })),
    guilds: z.int(),
    events: z.int(),
  }),
  run: ({ api }) => runAudit(api),
});
