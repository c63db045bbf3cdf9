import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export type Chat = AnyChat<{ access: typeof es.access }>;
export const { chatCommand } = writtenWith({ es: { access: es.access }, en: { access: en.access } });
