import type { Entries, Reference } from '@fragua/analysis';
import type { ContentKind, Finding } from '@fragua/kernel';
import type { z } from 'zod';
import type { Chat } from '../chat/chat';
import type { Texts } from '../chat/texts';
import type { View } from '../chat/view';
import type { Path, Tree } from './tree';

export const EDITED_KINDS = ['item', 'offer', 'area', 'mob', 'mutation'] as const;
export type EditedKind = (typeof EDITED_KINDS)[number];
export type Edited = Entries[EditedKind];

export type InputName = keyof Texts['editors']['inputs'];
export type SectionName = keyof Texts['editors']['sections'];

export type Read<T = unknown> = { readonly value: T } | { readonly errors: readonly Finding[] };

/** How a value is written in a form. It only translates: whether the value is right is for the content reader to say. */
export interface Notation {
  readonly paragraph?: boolean;
  /** It reads JSON as its own value. In any other input, a pasted object fills the whole section. */
  readonly takesJson?: boolean;
  /** It stands for these fields of the object at its path, and leaves the others alone. */
  readonly fields?: readonly string[];
  write(value: unknown, chat: Chat): string;
  /** The text is not blank. */
  read(text: string, chat: Chat): Read | Promise<Read>;
  /** For the preview, where it differs from the form. */
  show?(value: unknown, chat: Chat): string;
}

export interface Input {
  readonly name: InputName;
  readonly path: Path;
  readonly notation: Notation;
}

/** One button and its form. */
export interface Section {
  readonly name: SectionName;
  /** Of an area's level. */
  readonly level?: number;
  /** Five at most, with the one for JSON. */
  readonly inputs: readonly Input[];
  /** What a pasted JSON object describes. */
  readonly path: Path;
  /**
   * `patch` lays pasted fields over those that are there. `whole` replaces them, and the form shows them as JSON if it
   * has room. Left out, there is no input for JSON, and what is pasted into another is a patch.
   */
  readonly json?: 'patch' | 'whole';
}

/** A field that is chosen from a menu. */
export interface Choice {
  readonly field: 'type' | 'rarity';
  labels(texts: Texts): Readonly<Record<string, string>>;
}

/** All that the editor knows of one kind of content. */
export interface Description<T extends Edited = Edited> {
  readonly kind: EditedKind;
  readonly content: ContentKind;
  readonly schema: z.ZodType;
  /** The fields that make up its key, which cannot change once it is stored. */
  readonly identity: readonly string[];
  /** The required fields, each with a valid value, so that the rest can be checked while they are still missing. */
  readonly standIns: Tree;
  /** Fields that the reader works out from others, and that stay unset until the admin sets them. */
  readonly derived?: readonly string[];
  /** In rows of buttons. */
  readonly sections: readonly (readonly Section[])[];
  readonly choices?: readonly Choice[];
  /** For a kind with numbered levels: the section of the one at this place in the list. */
  levelSection?(level: number, place: number): Section;
  /** Brings another way of writing the entry to the one that the sections edit. */
  adopt?(tree: Tree): Tree;
  references(entry: T): Reference[];
  /** The top of the preview, as players would see it. */
  headline(chat: Chat, entry: T, missing: readonly string[]): Pick<View, 'title' | 'text' | 'color' | 'image'>;
  /** Fills in what is chosen only when a new entry is saved. */
  finish?(chat: Chat, entry: T, tree: Tree): Promise<T>;
}

/** The input for the field of that name, in the object at the path. */
export function input(name: InputName, notation: Notation, ...within: Path): Input {
  return { name, path: [...within, name], notation };
}

export function failure(code: string, message: string): Read<never> {
  return { errors: [{ code, path: '', message }] };
}
