import type { Fit } from '@fragua/kernel';
import { z } from 'zod';
import { dropOddsSchema } from '../drop-rolls';
import { WORLD_SECTIONS } from '../kinds';

/** How a typed number is read. `seconds` also takes `1 h 30 min`, and `chance` takes `30%`. */
export const NUMBER_NOTATIONS = ['whole', 'decimal', 'chance', 'seconds'] as const;
export type NumberNotation = (typeof NUMBER_NOTATIONS)[number];

/** What a form shows for a field. The page has one component for each. */
export type FormControl =
  | {
      readonly is: 'text';
      readonly maxLength?: number;
      readonly long?: true;
      readonly suggests?: 'tools' | 'tags' | 'zones';
    }
  | { readonly is: 'number'; readonly as: NumberNotation }
  | { readonly is: 'flag' }
  | { readonly is: 'choice'; readonly options: readonly string[] }
  | { readonly is: 'choices'; readonly options: readonly string[] }
  | { readonly is: 'date' }
  | { readonly is: 'time' }
  /** One of the Discord server's. A role that is `granted` cannot be a managed one. */
  | { readonly is: 'server'; readonly of: 'roles' | 'channels'; readonly granted?: true }
  /** The key of an entry of that kind. */
  | { readonly is: 'key'; readonly of: string; readonly orTag?: true }
  /** The id of a card, in the deck that the neighbouring field `deck` names. */
  | { readonly is: 'card' }
  /** A deck's cards. */
  | { readonly is: 'cards' }
  /** A list. A row that is a text is shown by `word`, and any other by `groups`, starting from `blank`. */
  | {
      readonly is: 'list';
      readonly max?: number;
      readonly word?: FormField;
      readonly groups: readonly FormGroup[];
      readonly blank: Readonly<Record<string, unknown>>;
    }
  /** A map by item key. Each value has these fields, and starts from `blank`. */
  | { readonly is: 'byItem'; readonly fields: readonly FormField[]; readonly blank: unknown }
  /** An object's `mobs` with its `weights`. */
  | { readonly is: 'weighted'; readonly of: string }
  /** The fields of each format in which drops can be written. */
  | { readonly is: 'drops'; readonly formats: Readonly<Record<'table' | 'map' | 'list', readonly FormField[]>> };

export type FormField = FormControl & {
  /** The name of its label. */
  readonly name: string;
  /** From the entry, or from its row. Empty for that whole value. */
  readonly path: readonly string[];
  readonly required: boolean;
  /** What it is when left out. */
  readonly usual?: unknown;
  /** How many objects at the start of its path stay when they are emptied. Those after them go. */
  readonly anchors: number;
  readonly fits?: Fit;
};

export interface FormGroup {
  readonly name: string;
  readonly fields: readonly FormField[];
  readonly fits?: Fit;
}

export const formSectionSchema = z.enum([...WORLD_SECTIONS, 'settings']);
export type FormSection = z.infer<typeof formSectionSchema>;
export type EntryForms = Readonly<Record<FormSection, readonly FormGroup[]>>;

export const entryFormsSchema = z.record(
  formSectionSchema,
  z.array(
    z.looseObject({
      name: z.string(),
      fields: z.array(z.looseObject({ name: z.string(), path: z.array(z.string()), is: z.string() })),
    }),
  ),
);

export const formOddsSchema = z.array(dropOddsSchema).nullable().describe('Of one roll. Null if the drops are faulty.');
