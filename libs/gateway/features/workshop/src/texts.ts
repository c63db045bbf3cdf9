import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const workshopTexts = { es: { workshop: es.workshop }, en: { workshop: en.workshop } };
export const refusals = { es: es.refusals, en: en.refusals };

export type Chat = AnyChat<typeof workshopTexts.es>;
export const { chatCommand, noticeKind } = writtenWith(workshopTexts);
