import {
  CONTENT_KINDS,
  dropOdds,
  dropsSchema,
  formOddsSchema,
  formSectionSchema,
  namedSettingsSchema,
  NUMBER_NOTATIONS,
  type NumberNotation,
  valueAtPath,
} from '@fragua/contracts';
import { type ContentKind, findingSchema, type Language, parseAmount, parseSpan } from '@fragua/kernel';
import { z } from 'zod';
import { readEntry, readPart } from './read';
import { isAmbiguousNumber, numberFrom } from './scalars';

const MAX_TYPED_NUMBERS = 5000;
/** An area has drops in each of its levels. */
const MAX_DROPS = 100;
const MAX_TYPED_LENGTH = 50;

const pathSchema = z
  .array(z.union([z.string(), z.int()]))
  .min(1)
  .max(10);

export const typedEntrySchema = z.object({
  section: formSectionSchema,
  definition: z.looseObject({}).describe('One entry, or some settings, as a form holds them.'),
  numbers: z
    .array(z.object({ path: pathSchema, as: z.enum(NUMBER_NOTATIONS) }))
    .max(MAX_TYPED_NUMBERS)
    .default([])
    .describe('Where it holds a number as it was typed, such as `10.000`, `1,5k`, `30%` or `1 h 30 min`.'),
  drops: z.array(pathSchema).max(MAX_DROPS).default([]).describe('Where it holds drops whose odds are wanted.'),
});

export const typedReadSchema = z.object({
  definition: z.looseObject({}).describe('As given, with each number that could be read in place of its text.'),
  normal: z.unknown().describe('What saving it would store. Null if it has errors.'),
  key: z.string().nullable().describe('Null for settings, and if it has errors.'),
  errors: z.array(findingSchema),
  odds: z.array(formOddsSchema).describe('One for each path of `drops`.'),
});

const SCHEMAS: Readonly<Record<NumberNotation, z.ZodNumber>> = {
  whole: z.int(),
  seconds: z.int(),
  decimal: z.number(),
  chance: z.number().max(1),
};

function numberTyped(typed: string, as: NumberNotation, name: unknown): number | undefined {
  const text = typed.trim();
  if (text.length > MAX_TYPED_LENGTH) return undefined;
  const plain = numberFrom(text, SCHEMAS[as], name) ?? (as === 'seconds' ? parseSpan(text) : undefined);
  // Where a fraction is possible, `1.500` is left for the reader to ask about.
  const read = plain ?? (isAmbiguousNumber(text) ? undefined : parseAmount(text));
  return typeof read === 'number' && Number.isFinite(read) ? read : undefined;
}

/** Reads what a form holds with the parsers of the chat. It looks at no guild, and writes into the definition given. */
export function readTyped(
  { section, definition, numbers, drops }: z.infer<typeof typedEntrySchema>,
  language: Language,
): z.infer<typeof typedReadSchema> {
  for (const { path, as } of numbers) {
    const [holder, name = '', typed] = [
      valueAtPath(definition, path.slice(0, -1)),
      path.at(-1),
      valueAtPath(definition, path),
    ];
    const number = typeof typed === 'string' ? numberTyped(typed, as, name) : undefined;
    if (number !== undefined && typeof holder === 'object' && holder !== null) Reflect.set(holder, name, number);
  }
  const oddsAt = (path: (string | number)[]): z.infer<typeof formOddsSchema> => {
    const written = valueAtPath(definition, path) ?? null;
    const read = written === null ? null : readPart(dropsSchema, written).value;
    return written !== null && !read ? null : dropOdds(read ?? null);
  };
  // The same drops named many times over are read once.
  const known = new Map<string, z.infer<typeof formOddsSchema>>();
  const odds = drops.map((path) => {
    const id = JSON.stringify(path.map(String));
    if (!known.has(id)) known.set(id, oddsAt(path));
    return known.get(id) ?? null;
  });
  if (section === 'settings') {
    const { value, errors } = readPart(namedSettingsSchema, definition, { language });
    return { definition, normal: value ?? null, key: null, errors, odds };
  }
  const kind: ContentKind = CONTENT_KINDS[section];
  const { value, errors } = readEntry(CONTENT_KINDS[section].name, definition, { language });
  return { definition, normal: value ?? null, key: value ? kind.identify(value).key : null, errors, odds };
}
