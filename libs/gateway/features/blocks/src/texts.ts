import { type Chat as AnyChat, writtenWith } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

const blocksTexts = { es: { blocks: es.blocks }, en: { blocks: en.blocks } };

export type Chat = AnyChat<typeof blocksTexts.es>;
export const { chatCommand } = writtenWith(blocksTexts);
