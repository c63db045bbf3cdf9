import type { View } from '@fragua/contracts';
import type { UserId } from '@fragua/gateway/core';
import type { Actor, GuildId } from '@fragua/kernel';

export type ChatInput =
  /** A typed command. The guild's prefix may be left off. */
  | { readonly text: string }
  /** A command whose arguments are already told apart, by their names in the table, as those of a slash command are. */
  | { readonly command: string; readonly args: Readonly<Record<string, string>> }
  /** A button, a menu's option or a form of an earlier view. */
  | { readonly action: string; readonly values?: Readonly<Record<string, string>> };

export interface Attachment {
  readonly name: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

/** Who is at the keyboard, and where. The surface vouches for all of it. */
export interface Speaker extends Pick<Actor, 'rights' | 'token' | 'reason'> {
  readonly guild: GuildId;
  readonly user: UserId;
  /** The name shown in the guild. */
  readonly name?: string;
  readonly userName?: string;
  /** Whether they hold any right. */
  readonly admin: boolean;
  /** Their Discord roles, by id. */
  readonly roles?: string[];
  readonly guildInfo?: { readonly name: string; readonly members: number; readonly owner: string };
  /** What hints show before a command, where the guild's prefix would not work. */
  readonly prefix?: string;
  /** Where nothing completes a mention, `@word` is a name to look for. With `only`, a word that finds nobody is refused. */
  readonly knownNames?: 'first' | 'only';
  /** What the surface knows of someone whom the speaker names. */
  lookUp?(user: UserId): Promise<{ readonly name: string; readonly bot: boolean } | undefined>;
}

export interface ChatRequest extends Speaker {
  /** The id of the message, interaction or request. The same id again gets the same reply and has no second effect. */
  readonly id: string;
  readonly input: ChatInput;
  readonly attachment?: Attachment;
}

export interface ChatReply {
  readonly status: 'done' | 'refused' | 'pending';
  readonly code?: string;
  /** The service's reply, or the refusal's details. Players appear as user ids. */
  readonly data: unknown;
  readonly view: View;
  /** With a private view or a form: an action that shows it, for a surface that can do so only after a click. */
  readonly reopen?: string;
}
