import type { z } from 'zod';
import type { Phrasing } from '../phrasing';
import type { SlashGroup } from '../slash-groups';

/** A command's names and help in one language. Discord takes names of 32 lower-case letters and descriptions of 100. */
export interface Wording<A extends string = string> {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Discord allows 100 slash commands. With a group this is a subcommand of it there, and is typed as ever. */
  readonly group?: SlashGroup;
  readonly summary: string;
  readonly args: Readonly<Record<A, readonly [name: string, description: string]>>;
  /** Arguments, as they would follow the name. */
  readonly example?: string;
}

/** Lets the type checker hold the English catalogue, and the command itself, to the same arguments. */
export function wording<A extends string = never>(texts: Wording<A>): Wording<A> {
  return texts;
}

/** For each code, a text that says what is wrong and what to do next. */
export type RefusalTexts<R extends Record<string, z.ZodType>> = {
  readonly [C in keyof R]: (details: z.output<R[C]>, say: Phrasing) => string;
};
