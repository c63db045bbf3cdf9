import { audit } from '@fragua/audit';
import { type Api, type Result, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { StartError } from '@fragua/runtime';
import { z } from 'zod';
import { Auditor } from './auditor';
import { asAuditLogin, cannot } from './whole-store';

function notRun(reason: string): Result {
  return cannot(`The audit was not run: ${reason}`);
}

async function inThread({ gateway, auditUrl }: Api, url: string): Promise<Result> {
  const answer = await gateway.get(Auditor).run('every guild', 'auditPostgres', url);
  if (answer.status === 'refused') return answer;
  if ('report' in answer.data) return done(answer.data.report);
  const { failure, reason } = answer.data;
  if (failure === 'incomplete_view') return notRun(`${reason}. AUDIT_DATABASE_URL says where and as whom it reads.`);
  return notRun(auditUrl === undefined ? reason : asAuditLogin(reason));
}

async function runAudit(api: Api): Promise<Result> {
  const { embedded, database } = api.gateway;
  const url = api.auditUrl ?? api.databaseUrl;
  // Only a database in memory has neither a folder nor an address.
  if (!embedded) return url === undefined ? done(await audit(database)) : inThread(api, url);
  try {
    return done(await embedded.audit());
  } catch (error) {
    if (error instanceof StartError) return notRun(error.message);
    throw error;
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
