import { adminTexts } from '@fragua/features/admin';
import { recordsTexts } from '@fragua/features/records';
import { seasonsTexts } from '@fragua/features/seasons';
import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const texts = {
  es: { staff: es.staff, admin: adminTexts.es.admin, records: recordsTexts.es.records, resets: seasonsTexts.es.resets },
  en: { staff: en.staff, admin: adminTexts.en.admin, records: recordsTexts.en.records, resets: seasonsTexts.en.resets },
};

export type Chat = AnyChat<typeof texts.es>;
export const { chatCommand, inOwnWords } = writtenWith(texts);
