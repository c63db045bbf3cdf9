import type { Entries, EntryKind, View } from '@fragua/contracts';
import type { ContentKind, Finding, Fit } from '@fragua/kernel';
import type { Chat, Texts } from './texts';
import type { Path, Tree } from './tree';

/** The kinds that the editor has words for. Decks are edited on the page. */
export type EditedKind = keyof Texts['editors']['kinds'];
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
  /** All that it may hold, as it writes them. The form shows a menu. */
  options?(chat: Chat): string[];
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
  readonly fits?: Fit;
}

/** An error, and the input to which it belongs. */
export type FieldError = Finding & { readonly input?: InputName };

/** An entry with a form's texts written into it. */
export interface Applied {
  readonly tree: Tree;
  readonly errors: FieldError[];
}

/** One button and its form. */
export interface Section {
  readonly name: SectionName;
  /** Of an area's level, or of a part of one that has a form of its own. */
  readonly level?: number;
  /** With `level`, where that level lies. */
  readonly row?: Path;
  /** Of a skill, or of one of its effects: their places in their lists. */
  readonly skill?: number;
  readonly effect?: number;
  readonly fits?: Fit;
  /** Five at most, with the one for JSON. */
  readonly inputs: readonly Input[];
  /** What a pasted JSON object describes. */
  readonly path: Path;
  /**
   * `patch` lays pasted fields over those that are there. `whole` replaces them, and the form shows them as JSON if it
   * has room. Left out, there is no input for JSON, and what is pasted into another is a patch.
   */
  readonly json?: 'patch' | 'whole';
  /** Reconciles inputs whose meaning depends on each other, once they are read. */
  settle?(tree: Tree, chat: Chat): Applied;
}

/** A field that is chosen from a menu. */
export interface Choice {
  readonly field: keyof Texts['editors']['choices'];
  readonly path: Path;
  labels(texts: Texts): Readonly<Record<string, string>>;
}

/** Where a kind keeps skills that are made of effects. */
export interface Skills {
  readonly path: Path;
  readonly max: number;
  readonly fits?: Fit;
  /** Whether the name of a built-in ability may stand in the list. */
  readonly builtIns?: true;
  /** What a skill has besides its name and its effects: two at most, with paths from the skill. */
  readonly inputs: readonly Input[];
}

/** All that the editor knows of one kind of content. */
export interface Description extends Touches {
  readonly content: ContentKind<unknown, EntryKind>;
  readonly headline: NonNullable<Touches['headline']>;
  /** In rows of buttons. */
  readonly sections: readonly (readonly Section[])[];
  readonly choices?: readonly Choice[];
  /** For a kind with numbered levels: the sections of the one at this place in the list, its own first. */
  levelSections?(level: number, place: number): Section[];
}

/** What a kind may add to the editor that its descriptor gives it. */
export interface Touches<T extends Edited = Edited> {
  /** Brings another way of writing the entry to the one that the sections edit. */
  adopt?(tree: Tree): Tree;
  readonly skills?: Skills;
  /** Whether its role field means anything as it stands. Left out, it does. */
  hasRole?(tree: Tree): boolean;
  /** The top of the preview, as players would see it. */
  headline?(chat: Chat, entry: T, missing: readonly string[]): Pick<View, 'title' | 'text' | 'color' | 'image'>;
  /** Fills in what is chosen only when a new entry is saved. */
  finish?(chat: Chat, entry: T, tree: Tree): Promise<T>;
}

export function failure(code: string, message: string): Read<never> {
  return { errors: [{ code, path: '', message }] };
}
