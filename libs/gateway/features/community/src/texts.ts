import { adminTexts } from '@fragua/features/admin';
import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const communityTexts = { es: { ...adminTexts.es, guide: es.guide }, en: { ...adminTexts.en, guide: en.guide } };

export type Chat = AnyChat<typeof communityTexts.es>;
export const { chatCommand } = writtenWith(communityTexts);
