import { z } from 'zod';

/** One error or warning about a content file. */
export const findingSchema = z.object({
  code: z.string(),
  /** Where in the file, as `decks[0].cards[2].cost`; empty for the file as a whole. */
  path: z.string(),
  message: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;

export function formatPath(path: readonly PropertyKey[]): string {
  return path.reduce<string>((text, part) => {
    if (typeof part === 'number') return `${text}[${part}]`;
    const name = String(part);
    if (!/^[\p{L}_][\p{L}\p{N}_]*$/u.test(name)) return `${text}[${JSON.stringify(name)}]`;
    return text ? `${text}.${name}` : name;
  }, '');
}

export const LANGUAGES = ['es', 'en'] as const;
export const languageSchema = z.enum(LANGUAGES);
export type Language = z.infer<typeof languageSchema>;
