import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const helpTexts = { es: { help: es.help }, en: { help: en.help } };

export type Chat = AnyChat<typeof helpTexts.es>;
export const { chatCommand } = writtenWith(helpTexts);
