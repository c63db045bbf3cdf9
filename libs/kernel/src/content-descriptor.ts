import type { z } from 'zod';
import type { Language } from './finding';
import type { ServiceName } from './ids';
import type { Named } from './names';

/** What a field is, beyond the type that its schema gives it. Forms choose their control by it. */
export type FieldType =
  | { readonly is: 'text' | 'heading' | 'description' | 'number' | 'count' | 'flag' | 'chance' | 'seconds' }
  | { readonly is: 'words' | 'range' | 'choice' }
  /** A Discord role that the game hands out, or with `held` one that it only looks for on a member. */
  | { readonly is: 'role'; readonly held?: true }
  /** A list of objects that each have a `name`, written as JSON. */
  | { readonly is: 'namedList' }
  /** `start` is the date at which a window opens, beside an `endAt`. */
  | { readonly is: 'date' | 'start' }
  /** `itemCounts` is a map by item key. `goods` has `coins`, `gems` and `items`; with `cost`, its object has more. */
  | { readonly is: 'itemCounts' | 'goods' | 'cost' | 'drops' }
  /** The key, or a list of keys, of entries of another kind. `weighted` is an object's `mobs` with its `weights`. */
  | { readonly is: 'key' | 'keys' | 'weighted'; readonly of: string }
  /** A list of `{do, target, count}`, where what a target names depends on its `do`. */
  | { readonly is: 'goals' }
  /** A list of `{day, time}`: times of the week. */
  | { readonly is: 'schedule' }
  /** A list of days of the week, by their English names. */
  | { readonly is: 'weekdays' }
  /** A list whose rows each have these fields, and those of the groups, which are edited apart. */
  | { readonly is: 'rows'; readonly fields: readonly ContentField[]; readonly groups?: readonly FieldGroup[] };

/** Says that a field or a group belongs only where a choice, such as an item's type, has one of these values. */
export interface Fit {
  /** Of the choice, from the entry or from its row. */
  readonly path: readonly string[];
  readonly among: readonly string[];
  /** Elsewhere it is unusual but still works, so a form shows it there once it holds a value. */
  readonly loose?: true;
}

export type ContentField = FieldType & {
  /** The name of its label, in the texts. */
  readonly name: string;
  /** From the entry, or from its row. */
  readonly path: readonly string[];
  readonly fits?: Fit;
};

/** Fields that are edited together. Discord's forms hold five inputs, one of which may be for JSON. */
export interface FieldGroup {
  readonly name: string;
  /** What a pasted JSON object describes. */
  readonly path: readonly string[];
  /** Whether there is an input for JSON, and if what is pasted there is laid over the fields or replaces them. */
  readonly json?: 'patch' | 'whole';
  readonly fits?: Fit;
  readonly fields: readonly ContentField[];
}

/** All that sets one kind of content apart. Its contracts, stream, file section, references and forms come from it. */
export interface ContentDescriptor<T = unknown, Name extends string = string, Written = unknown> {
  /** Singular, in lower case. With an `s` it names the section of a world file, and the stream. */
  readonly name: Name;
  readonly owner: ServiceName;
  readonly summary: string;
  /** Capitalised, to start a message about a file. */
  readonly noun: Readonly<Record<Language, string>>;
  readonly schema: z.ZodType<T, Written>;
  /** The most that a guild may have in use, if that is under `MAX_ENTRIES`. */
  readonly maxEntries?: number;
  identify(definition: T): Named;
  /** For a kind whose key is made from a name that may not be the shown one: the key that this name would have. */
  readonly keyOfName?: (name: string) => string;
  /** Brings a definition that was stored under the stream's first schema up to date, or gives back the same object. */
  upgrade?(definition: T): T;
  /** The fields that make up its key, which cannot change once it is stored. */
  readonly keyFields: readonly string[];
  /** Fields that are worked out from others, and stay unset until an admin sets them. */
  readonly derived?: readonly string[];
  /** Fields by which a lone entry in a file is known to be of this kind. */
  readonly telltales: readonly string[];
  /** The required fields, each with a valid value, so that the rest can be checked while they are still missing. */
  readonly standIns: Readonly<Record<string, unknown>>;
  /** What a new entry starts from in the page's form. */
  readonly blank: Readonly<Record<string, unknown>>;
  /** In rows, as their buttons stand. A kind with none is edited as JSON. */
  readonly groups: readonly (readonly FieldGroup[])[];
  /** Those outside the groups: choices from a menu, and lists of rows. */
  readonly fields?: readonly ContentField[];
}

/** Fields of the object at the path, each labelled by its own name. */
export function fieldsAt(
  path: readonly string[],
  types: Readonly<Record<string, FieldType | Exclude<FieldType, { of: string } | { is: 'rows' }>['is']>>,
): ContentField[] {
  return Object.entries(types).map(([name, type]) => ({
    name,
    path: [...path, name],
    ...(typeof type === 'string' ? { is: type } : type),
  }));
}

export function withFit(fits: Fit, fields: readonly ContentField[]): ContentField[] {
  return fields.map((field) => ({ ...field, fits }));
}

export function fieldsOfRow({ fields, groups = [] }: Extract<FieldType, { is: 'rows' }>): ContentField[] {
  return [...fields, ...groups.flatMap((group) => group.fields)];
}

export function fieldsOf({ groups, fields = [] }: ContentDescriptor): ContentField[] {
  return [...groups.flat().flatMap((group) => group.fields), ...fields];
}
