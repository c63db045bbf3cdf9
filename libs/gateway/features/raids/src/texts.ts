import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const raidsTexts = { es: { raids: es.raids }, en: { raids: en.raids } };

export type Chat = AnyChat<typeof raidsTexts.es>;
export const { chatCommand, noticeKind, liveView } = writtenWith(raidsTexts);
