import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const fightsTexts = { es: { fights: es.fights }, en: { fights: en.fights } };
export const refusals = { es: es.refusals, en: en.refusals };

export type Chat = AnyChat<typeof fightsTexts.es>;
export const { chatCommand, inOwnWords } = writtenWith(fightsTexts);
