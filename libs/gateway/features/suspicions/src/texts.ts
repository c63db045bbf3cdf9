import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const suspicionsTexts = { es: { suspicions: es.suspicions }, en: { suspicions: en.suspicions } };

export type Chat = AnyChat<typeof suspicionsTexts.es>;
export const { chatCommand, inOwnWords } = writtenWith(suspicionsTexts);
