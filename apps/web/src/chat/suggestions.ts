import type { Argument, Command, CommandList, Completion } from '../api/chat';
import { may, type Right } from '../session/rights';

/** Words that are an amount, a player or a cell, and so no part of a name that follows them. */
const SETTLED = /^(?:(?:<?@\S+|[x×]?\d[\d.,]*k?|[a-e][1-7])\s+)*/i;

export interface Suggestion {
  readonly label: string;
  readonly detail?: string;
  /** The whole line once it is taken. */
  readonly line: string;
  /** It names a command, so suggestions go on with its arguments. */
  readonly isCommand?: boolean;
}

/** What is being typed after a command's name: `kept` stays, and `typed` is to be completed. */
export interface Gap {
  readonly kind: string;
  readonly kept: string;
  readonly typed: string;
}

export interface Understood {
  readonly command?: Command;
  /** What can be suggested without asking the server. */
  readonly ready: readonly Suggestion[];
  readonly gap?: Gap;
}

export function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

/** A command as one would type it in this guild. Its id is also its English name, which works in any. */
export function typedAs(list: CommandList | undefined, id: string, rest: string = ''): string {
  const name = list?.commands.find((command) => command.id === id)?.name ?? id;
  return `${list?.prefix ?? '!'}${name} ${rest}`.trimEnd();
}

function namesOf({ name, id, aliases }: Command): string[] {
  return [name, id, ...aliases].map(fold);
}

export function understand(line: string, { prefix, commands }: CommandList, rights: readonly Right[]): Understood {
  const start = [prefix, '!', '/'].find((candidate) => line.startsWith(candidate)) ?? '';
  const [head = '', word = '', space] = /^\s*(\S*)(\s+)?/.exec(line.slice(start.length)) ?? [];
  const open = commands.filter((command) => !command.admin || may({ rights }, command.right ?? 'both'));
  const command = open.find((candidate) => namesOf(candidate).includes(fold(word)));
  if (space) {
    const [second = '', next = '', ended] = /^(\S*)(\s+)?/.exec(line.slice(start.length + head.length)) ?? [];
    const phrase = fold(`${word} ${next}`);
    const member = open.find(({ phrases = [] }) => phrases.map(fold).includes(phrase));
    if (member && ended) return { command: member, ...argumentOf(member.args, start + head + second, line) };
    const own = command ? argumentOf(command.args, start + head, line) : { ready: [] };
    const members = ended ? [] : membersBegun(open, phrase, prefix);
    return { ...own, command: member ?? command, ready: [...members, ...own.ready] };
  }
  if (line.trim() === '') return { ready: [] };

  const rank = (candidate: Command): number =>
    candidate === command ? 0 : fold(candidate.name).startsWith(fold(word)) ? 1 : 2;
  const ready = open
    .filter((candidate) => namesOf(candidate).some((name) => name.startsWith(fold(word))))
    .sort((a, b) => rank(a) - rank(b))
    .map(({ name, usage, summary }) => ({
      label: prefix + usage,
      detail: summary,
      line: `${prefix}${name} `,
      isCommand: true,
    }));
  return { command, ready };
}

/** The commands of a group whose second word is being typed. */
function membersBegun(commands: readonly Command[], typed: string, prefix: string): Suggestion[] {
  return commands.flatMap(({ phrases = [], summary }) => {
    const phrase = phrases.find((each) => fold(each).startsWith(typed));
    return phrase ? [{ label: prefix + phrase, detail: summary, line: `${prefix}${phrase} `, isCommand: true }] : [];
  });
}

function argumentOf(args: readonly Argument[], head: string, line: string): Omit<Understood, 'command'> {
  const lastWord = /\S*$/.exec(line)?.[0] ?? '';
  const beforeLast = line.slice(0, line.length - lastWord.length);
  const named = args.filter(({ completed, kind }) => completed && kind !== 'cell');
  const takesPlayer = args.some(({ kind }) => kind === 'player' || kind === 'opponent');
  if (takesPlayer && lastWord.startsWith('@'))
    return { ready: [], gap: { kind: 'player', kept: beforeLast, typed: lastWord.slice(1) } };

  const earlier = beforeLast.slice(head.length).split(/\s+/).filter(Boolean).map(fold);
  const choices = args.flatMap(({ kind, choices: all = kind === 'opponent' ? ['bot'] : [] }) =>
    all.some((choice) => earlier.includes(fold(choice))) ? [] : all,
  );
  const ready = choices
    .filter((choice) => fold(choice).startsWith(fold(lastWord)))
    .map((choice) => ({ label: choice, line: `${beforeLast}${choice} ` }));

  // A name may hold spaces, so all that follows the amounts and players is one; `>` parts two names.
  const rest = line.slice(head.length);
  const parted = rest.lastIndexOf('>') + 1;
  const second = named.length > 1 && parted > 0;
  const tail = second ? rest.slice(parted).trimStart() : rest;
  const typed = tail.slice(SETTLED.exec(tail)?.[0].length);
  const kind = named[second ? 1 : 0]?.kind;
  const finished = /\S\s+$/.test(typed);
  return {
    ready,
    gap: kind && !finished ? { kind, kept: line.slice(0, line.length - typed.length), typed } : undefined,
  };
}

export function filling({ kept }: Gap, { label, value }: Completion): Suggestion {
  return { label, detail: label === value ? undefined : value, line: `${kept}${value} ` };
}
