import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const recordsTexts = {
  es: { records: es.records },
  en: { records: en.records },
};

export type Chat = AnyChat<typeof recordsTexts.es>;
export const { chatCommand } = writtenWith(recordsTexts);
