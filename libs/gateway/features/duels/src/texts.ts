import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const duelsTexts = { es: { duels: es.duels }, en: { duels: en.duels } };
export const refusals = { es: es.refusals, en: en.refusals };

export type Chat = AnyChat<typeof duelsTexts.es>;
export const { chatCommand, noticeKind } = writtenWith(duelsTexts);
