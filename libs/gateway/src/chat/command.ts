import type { Refusal } from '@fragua/kernel';
import type { Arg } from './args';
import type { Chat } from './chat';
import type { Texts } from './texts';
import type { Wording } from './texts/wording';
import type { View } from './view';

export const TOPICS = ['player', 'shop', 'items', 'fights', 'workshop', 'duels', 'admin'] as const;
export type Topic = (typeof TOPICS)[number];

export type Args = Readonly<Record<string, Arg<unknown>>>;
export type Values<A extends Args> = { [K in keyof A]: A[K] extends Arg<infer T> ? T : never };
type Shown<A extends Args> = { [K in keyof A]: A[K]['hidden'] extends true ? never : K }[keyof A] & string;

/** A refusal, or a pending command, is worded from the catalogue unless it brings a view of its own. */
export type Outcome =
  | { readonly status: 'done'; readonly data: unknown; readonly view: View }
  | { readonly status: 'pending'; readonly data?: unknown; readonly view?: View }
  | (Refusal & {
      readonly view?: View;
      /** The arguments make no sense together, so another reading of the message may be the one meant. */
      readonly misread?: true;
    });

/** One entry of the command table. Parsing, slash commands, help and the reference are derived from it. */
export interface ChatCommand<A extends Args = Args> {
  /** Buttons name the command by it, so it stays as it is. */
  readonly id: string;
  readonly topic: Topic;
  /** Checked on every message, click and submit. */
  readonly admin?: boolean;
  /** Its reply is a form or a private view, so a surface must not start a public reply while it waits. */
  readonly answers?: 'form' | 'private';
  /** In the order in which help shows them. */
  readonly args: A;
  /** Left out, the command has no name and only buttons reach it. */
  wording?(texts: Texts): Wording<Shown<A>>;
  run(chat: Chat, args: Values<A>): Promise<Outcome>;
}

export function chatCommand<const A extends Args>(command: ChatCommand<A>): ChatCommand {
  return command as unknown as ChatCommand;
}
