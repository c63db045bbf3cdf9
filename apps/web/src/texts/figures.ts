import type { Language } from '@fragua/kernel';

export interface Figures {
  readonly language: Language;
  number(value: number): string;
  signed(value: number): string;
  time(at: number): string;
  date(at: number): string;
}

/** Numbers are written as the chat writes them. */
export function figuresIn(language: Language): Figures {
  const digits = { useGrouping: true, maximumFractionDigits: 2 };
  return {
    language,
    number: new Intl.NumberFormat(language, digits).format,
    signed: new Intl.NumberFormat(language, { ...digits, signDisplay: 'exceptZero' }).format,
    time: new Intl.DateTimeFormat(language, { timeStyle: 'short' }).format,
    date: new Intl.DateTimeFormat(language, { dateStyle: 'medium', timeStyle: 'short' }).format,
  };
}
