import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import { helpTexts } from '@fragua/features/help';
import * as en from './en';
import * as es from './es';

export const adminTexts = {
  es: { ...helpTexts.es, admin: es.admin, balance: es.balance },
  en: { ...helpTexts.en, admin: en.admin, balance: en.balance },
};

export type Chat = AnyChat<typeof adminTexts.es>;
export const { chatCommand } = writtenWith(adminTexts);
