import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const privacyTexts = { es: { privacy: es.privacy }, en: { privacy: en.privacy } };

export type Chat = AnyChat<typeof privacyTexts.es>;
export const { chatCommand } = writtenWith(privacyTexts);
