import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const seasonsTexts = {
  es: { seasons: es.seasons, resets: es.resets },
  en: { seasons: en.seasons, resets: en.resets },
};

export type Chat = AnyChat<typeof seasonsTexts.es>;
export const { chatCommand, noticeKind, liveView } = writtenWith(seasonsTexts);
