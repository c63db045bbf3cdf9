import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const refusals = { es: es.refusals, en: en.refusals };
const texts = { es: { gathering: es.gathering }, en: { gathering: en.gathering } };

export type Chat = AnyChat<typeof texts.es>;
export const { chatCommand } = writtenWith(texts);
