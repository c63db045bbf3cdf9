import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const shopTexts = { es: { shop: es.shop }, en: { shop: en.shop } };
export const refusals = { es: es.refusals, en: en.refusals };

export type Chat = AnyChat<typeof shopTexts.es>;
export const { chatCommand } = writtenWith(shopTexts);
