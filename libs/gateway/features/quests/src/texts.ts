import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const questsTexts = {
  es: { quests: es.quests },
  en: { quests: en.quests },
};

export type Chat = AnyChat<typeof questsTexts.es>;
export const { chatCommand, noticeKind } = writtenWith(questsTexts);
