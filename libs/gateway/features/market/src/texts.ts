import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const marketTexts = { es: { market: es.market }, en: { market: en.market } };
export const refusals = { es: es.refusals, en: en.refusals };

export type Chat = AnyChat<typeof marketTexts.es>;
export const { chatCommand, noticeKind } = writtenWith(marketTexts);
