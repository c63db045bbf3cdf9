import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const texts = { es: { waits: es.waits }, en: { waits: en.waits } };

export type Chat = AnyChat<typeof texts.es>;
export const { chatCommand } = writtenWith(texts);
