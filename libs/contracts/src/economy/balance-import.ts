import { bySchema, goodsSchema, MAX_AMOUNT, pageFields, pagingFields, playerSchema } from '@fragua/kernel';
import { z } from 'zod';
import { contracts } from './contracts';
import { importedBalanceSchema } from './shapes';

const amount = z.int().min(0).max(MAX_AMOUNT).default(0);

export const importBalance = contracts.command('importBalance', {
  summary: 'Adds what a player had in another bot to their wallet. A player gets this once, unless it is undone.',
  access: 'admin',
  right: 'money',
  input: z.object({ player: playerSchema, coins: amount, gems: amount }),
  reply: importedBalanceSchema.extend({ exchange: z.string() }),
  refusals: ['already_imported', 'imported_before_erasure', 'balance_limit'],
});

export const importedBalances = contracts.query('importedBalances', {
  summary: 'The players whose balance has been imported, the latest first.',
  access: 'admin',
  right: 'either',
  input: z.object(pagingFields),
  reply: z.object(pageFields(importedBalanceSchema)),
});

export const MAX_IMPORTERS = 500;

export const importers = contracts.query('importers', {
  summary: 'Those of these players whose balance has been imported.',
  access: 'service',
  input: z.object({ players: z.array(playerSchema).max(MAX_IMPORTERS) }),
  reply: z.object({ players: z.array(playerSchema) }),
});

export const balanceImported = contracts.staffEvent(
  'balance_imported',
  "An admin imported a player's balance from another bot.",
  z.object({ exchange: z.string(), player: playerSchema, goods: goodsSchema, by: bySchema }),
);
