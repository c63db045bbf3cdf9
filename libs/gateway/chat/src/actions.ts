import type { PlayerId } from '@fragua/kernel';

/** Discord's custom id holds 100 characters; the rest is left for telling two equal actions in one message apart. */
export const MAX_ACTION = 96;

const OWNER = '_';

/**
 * What a button does: a command of the table with its arguments. Anyone can write one, and that gives them nothing, as
 * it runs with their own rights, like a typed command. The owner only keeps people from pressing each other's buttons.
 */
export interface Action {
  readonly command: string;
  readonly args: Readonly<Record<string, string>>;
  readonly owners: readonly string[];
}

export function ownerTag(player: PlayerId): string {
  return player.slice(-8);
}

export function writeAction({ command, args, owners }: Action): string {
  const query = new URLSearchParams([
    ...Object.entries(args),
    ...owners.map((owner): [string, string] => [OWNER, owner]),
  ]).toString();
  return query ? `${command}?${query}` : command;
}

export function readAction(text: string): Action {
  const mark = text.indexOf('?');
  const query = new URLSearchParams(mark < 0 ? '' : text.slice(mark + 1));
  return {
    command: mark < 0 ? text : text.slice(0, mark),
    args: Object.fromEntries([...query].filter(([name]) => name !== OWNER)),
    owners: query.getAll(OWNER),
  };
}
