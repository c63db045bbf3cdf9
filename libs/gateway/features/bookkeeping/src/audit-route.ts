import { audit, IncompleteView } from '@fragua/audit';
import { type Api, type Result, route } from '@fragua/gateway/http';
import { done } from '@fragua/kernel';
import { StartError } from '@fragua/runtime';
import { z } from 'zod';
import { cannot, openWholeStore } from './whole-store';

async function report(api: Api): Promise<unknown> {
  if (api.gateway.embedded) return api.gateway.embedded.audit();
  const { database, close } = await openWholeStore(api);
  return audit(database).finally(close);
}

async function runAudit(api: Api): Promise<Result> {
  try {
    return done(await report(api));
  } catch (error) {
    if (error instanceof StartError) return cannot(`The audit was not run: ${error.message}`);
    if (!(error instanceof IncompleteView)) throw error;
    return cannot(`The audit was not run: ${error.message}. AUDIT_DATABASE_URL says where and as whom it reads.`);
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
