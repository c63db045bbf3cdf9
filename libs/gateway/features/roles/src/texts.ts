import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const texts = { es: { roles: es.roles }, en: { roles: en.roles } };

export type Chat = AnyChat<typeof texts.es>;
export const { chatCommand } = writtenWith(texts);
export const refusals = { es: es.refusals, en: en.refusals };
