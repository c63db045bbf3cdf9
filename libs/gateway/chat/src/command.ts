import { type GatewaySettings, type OptionalTopic, type Topic } from '@fragua/contracts';
import { type Language, meets, type Need } from '@fragua/kernel';
import type { Arg } from './args';
import type { Chat } from './chat';
import type { Outcome } from './outcome';
import type { Speaker } from './request';
import type { Wording } from './texts/wording';

export type Args = Readonly<Record<string, Arg<unknown>>>;
export type Values<A extends Args> = { [K in keyof A]: A[K] extends Arg<infer T> ? T : never };
type Shown<A extends Args> = { [K in keyof A]: A[K]['hidden'] extends true ? never : K }[keyof A] & string;

interface Entry<A extends Args, T extends object> {
  /** Buttons name the command by it, so it stays as it is. */
  readonly id: string;
  readonly topic: Topic;
  /** Checked on every message, click and submit. */
  readonly admin?: boolean;
  /** The right that an admin's command takes; left out, both. Each contract that it sends asks for its own too. */
  readonly right?: Need;
  /** What switches it off, where that is not its topic. */
  readonly switchedWith?: OptionalTopic;
  /** It finishes, withdraws or shows what a player has already, so it works while its topic is off. */
  readonly outlasts?: true;
  /** It works outside the channels for play, as staff's commands do. */
  readonly anywhere?: true;
  /** False for a shorthand of another command, which is only typed: Discord allows few slash commands. */
  readonly slash?: boolean;
  /** Its reply is a form or a private view, so a surface must not start a public reply while it waits. */
  readonly answers?: 'form' | 'private';
  /** What it sends heeds `ChatHints.rivalNames`, so its first reading is tried before any rival is looked for. */
  readonly heedsRivals?: true;
  /** In the order in which help shows them. */
  readonly args: A;
  run(chat: Chat<T>, args: Values<A>): Promise<Outcome>;
}

/** A command as its feature writes it, with texts of the type `T`. */
export interface WrittenCommand<A extends Args, T extends object> extends Entry<A, T> {
  /** Left out, the command has no name and only buttons reach it. */
  wording?(texts: T): Wording<Shown<A>>;
}

/** One entry of the command table. Parsing, slash commands, help and the reference are derived from it. */
export interface ChatCommand extends Entry<Args, object> {
  wording?(language: Language): Wording;
}

export function mayUse(speaker: Pick<Speaker, 'admin' | 'rights'>, { admin, right }: ChatCommand): boolean {
  return !admin || (speaker.admin && meets(speaker.rights, right));
}

/** The topic that hides this command in a guild, if one does. */
export function hiddenBy(
  { disabledTopics }: Pick<GatewaySettings, 'disabledTopics'>,
  { admin, topic, switchedWith }: ChatCommand,
): OptionalTopic | undefined {
  return admin ? undefined : disabledTopics.find((each) => each === (switchedWith ?? topic));
}

/** The same, if it stops the command too. One that only buttons reach is left to the guard of what it sends. */
export function stoppedBy(
  settings: Pick<GatewaySettings, 'disabledTopics'>,
  command: ChatCommand,
): OptionalTopic | undefined {
  return command.outlasts || !command.wording ? undefined : hiddenBy(settings, command);
}

/** For a feature whose commands all have one switch. */
export function switchedWith(topic: OptionalTopic, commands: readonly ChatCommand[]): ChatCommand[] {
  return commands.map((command) => ({ ...command, switchedWith: topic }));
}
