import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const bagTexts = {
  es: { bag: es.bag, item: es.item, trade: es.trade },
  en: { bag: en.bag, item: en.item, trade: en.trade },
};
export const refusals = { es: es.refusals, en: en.refusals };

export type Chat = AnyChat<typeof bagTexts.es>;
export const { chatCommand, inOwnWords, noticeKind } = writtenWith(bagTexts);
