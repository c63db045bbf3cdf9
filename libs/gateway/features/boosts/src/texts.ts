import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const boostsTexts = { es: { boosts: es.boosts }, en: { boosts: en.boosts } };

export type Chat = AnyChat<typeof boostsTexts.es>;
export const { chatCommand, noticeKind, liveView } = writtenWith(boostsTexts);
