import { writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export const { chatCommand } = writtenWith({ es: { access: es.access }, en: { access: en.access } });
