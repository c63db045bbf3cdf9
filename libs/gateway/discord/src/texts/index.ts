import { COMMON_TEXTS, type CommonTexts, type InLanguages } from '@fragua/gateway/chat';
import * as en from './en';
import * as es from './es';

export type Texts = CommonTexts & { readonly discord: typeof es.discord };

export const TEXTS: InLanguages<Texts> = {
  es: { ...COMMON_TEXTS.es, discord: es.discord },
  en: { ...COMMON_TEXTS.en, discord: en.discord },
};
