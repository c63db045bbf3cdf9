import { type ContractFor, Contracts, refusalSchema, type Reply, type ServiceName } from '@fragua/kernel';
import { z } from 'zod';

const replySchema = z.union([z.object({ status: z.enum(['done', 'pending']), data: z.unknown() }), refusalSchema]);

/** What every service answers of its receipts, to a gateway that never heard the reply to a command. */
export function receiptQuery(service: ServiceName): ContractFor<{ id: string }, Reply<unknown> | null> {
  return new Contracts(service).query('receipt.read', {
    summary: 'What became of the command with this id, without running it; null if there is no receipt.',
    access: 'service',
    input: z.object({ id: z.string() }),
    reply: replySchema.nullable(),
  });
}
