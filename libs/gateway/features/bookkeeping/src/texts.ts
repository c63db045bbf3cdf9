import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import { adminTexts } from '@fragua/features/admin';
import { recordsTexts } from '@fragua/features/records';
import * as en from './en';
import * as es from './es';

export const bookkeepingTexts = {
  es: {
    ...adminTexts.es,
    ...recordsTexts.es,
    balances: es.balances,
    report: es.report,
    revisions: es.revisions,
    undo: es.undo,
  },
  en: {
    ...adminTexts.en,
    ...recordsTexts.en,
    balances: en.balances,
    report: en.report,
    revisions: en.revisions,
    undo: en.undo,
  },
};
export const refusals = { es: es.refusals, en: en.refusals };

export type Chat = AnyChat<typeof bookkeepingTexts.es>;
export const { chatCommand } = writtenWith(bookkeepingTexts);
