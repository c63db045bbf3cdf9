import { goodsSchema, idSchema, itemAssetSchema, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';

const transfersSchema = z.array(z.object({ player: playerSchema, goods: goodsSchema }));

export const dealingSchema = z.object({
  cause: z.string(),
  /** Of an exchange whose home is `elsewhere`, only what it took here is known. */
  stage: z.enum(['open', 'refused', 'done', 'elsewhere']),
  taken: transfersSchema,
  given: transfersSchema,
});
export type Dealing = z.infer<typeof dealingSchema>;

export const dealing = contracts.query('dealing', {
  summary: 'What the inventory knows of an exchange, down to the very copies that it moved.',
  access: 'service',
  input: z.object({ exchange: idSchema }),
  reply: dealingSchema,
  refusals: ['unknown_exchange'],
});

export const copies = contracts.query('copies', {
  summary: "A player's copies of these items, each with its wear.",
  access: 'service',
  input: z.object({ player: playerSchema, items: z.array(itemAssetSchema) }),
  reply: z.object({ copies: goodsSchema }),
});

export const itemsSent = contracts.query('itemsSent', {
  summary: 'The value that a bag has sent to other players on the day that ends at `until`.',
  access: 'service',
  input: z.object({ player: playerSchema, until: z.number() }),
  reply: z.object({ value: z.int() }),
});
