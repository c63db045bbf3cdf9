import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const walletTexts = {
  es: { money: es.money },
  en: { money: en.money },
};

export type Chat = AnyChat<typeof walletTexts.es>;
export const { chatCommand, noticeKind } = writtenWith(walletTexts);

export const refusals = { es: es.refusals, en: en.refusals };
