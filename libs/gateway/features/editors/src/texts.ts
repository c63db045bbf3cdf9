import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const editorsTexts = { es: { editors: es.editors }, en: { editors: en.editors } };
export const refusals = { es: es.refusals, en: en.refusals };

export type Chat = AnyChat<typeof editorsTexts.es>;
export const { chatCommand } = writtenWith(editorsTexts);
export type Texts = Chat['t'];
