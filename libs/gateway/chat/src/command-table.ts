import { refuse } from '@fragua/contracts';
import { editDistance, foldName, type Language, LANGUAGES, type Refusal } from '@fragua/kernel';
import type { ChatCommand } from './command';
import { subcommandOf } from './slash-groups';
import type { Wording } from './texts/wording';

const MAX_SUGGESTIONS = 3;
const MAX_WORD = 100;

export function wordingOf(command: ChatCommand, language: Language): Wording | undefined {
  return command.wording?.(language);
}

/** `item-crear`, `item_crear` and `ItemCrear` are one word. */
function foldWord(word: string): string {
  return foldName(word).replace(/[- ]/g, '');
}

function isInGroup(command: ChatCommand, typed: string): boolean {
  return LANGUAGES.some((language) => {
    const group = wordingOf(command, language)?.group;
    return group !== undefined && foldWord(group.name) === foldWord(typed);
  });
}

/** The ways to type a grouped command in two words, such as `mercado vender`; this language's first. */
export function phrasesOf(command: ChatCommand, language: Language): string[] {
  const phrases = [language, ...LANGUAGES].flatMap((each) => {
    const { name = '', aliases = [], group } = wordingOf(command, each) ?? {};
    return group ? [name, ...aliases].map((one) => `${group.name} ${subcommandOf({ name: one, group })}`) : [];
  });
  return [...new Set(phrases)];
}

/** Finds commands by id, and by any name in any language. */
export class CommandTable {
  private readonly ids = new Map<string, ChatCommand>();
  private readonly words = new Map<string, ChatCommand>();

  constructor(readonly commands: readonly ChatCommand[]) {
    for (const command of commands) {
      if (this.ids.has(command.id)) throw new Error(`two commands have the id "${command.id}"`);
      this.ids.set(command.id, command);
      const wordings = LANGUAGES.flatMap((language) => wordingOf(command, language) ?? []);
      for (const word of wordings.flatMap(({ name, aliases = [] }) => [name, ...aliases]).map(foldWord)) {
        if ((this.words.get(word) ?? command) !== command) throw new Error(`two commands are called "${word}"`);
        this.words.set(word, command);
      }
    }
  }

  byId(id: string): ChatCommand | undefined {
    return this.ids.get(id);
  }

  byName(word: string): ChatCommand | undefined {
    return this.words.get(foldWord(word));
  }

  /** A group's command, by the group's name and its own: `progreso logros`, or `mercado vender` for `mercado-vender`. */
  inGroup(group: string, word: string): ChatCommand | undefined {
    return foldWord(word)
      ? [this.byName(group + word), this.byName(word)].find((command) => command && isInGroup(command, group))
      : undefined;
  }

  membersOf(group: string): ChatCommand[] {
    return this.commands.filter((command) => isInGroup(command, group));
  }

  /** The command that a message's first one or two words name, and what follows them. */
  byWords({ word, rest }: { word: string; rest: string }): { command?: ChatCommand; rest: string } {
    const [second = ''] = /^[^\s<]*/.exec(rest) ?? [];
    const member = /^["“„«]/.test(second) ? undefined : this.inGroup(word, second);
    return member ? { command: member, rest: rest.slice(second.length).trim() } : { command: this.byName(word), rest };
  }

  unknown(word: string, language: Language): Refusal {
    const suggestions = this.near(word).map((near) => ({
      key: near.id,
      name: wordingOf(near, language)?.name ?? near.id,
    }));
    return refuse('unknown_command', { name: word.slice(0, MAX_WORD), suggestions });
  }

  /** Commands that are a slip of the finger away. It is strict, as other bots share the prefix. */
  near(typed: string): ChatCommand[] {
    const word = foldWord(typed);
    const reach = word.length >= 8 ? 2 : word.length >= 4 ? 1 : 0;
    const close = [...this.words].filter(([name]) => editDistance(word, name, reach) <= reach);
    return [...new Set(close.map(([, command]) => command))].slice(0, MAX_SUGGESTIONS);
  }
}

/** `comprar <objeto> [cantidad]`, without the prefix. */
export function usageOf(command: ChatCommand, language: Language): string {
  const wording = wordingOf(command, language);
  const shown = Object.entries(command.args).flatMap(([name, { kind, required }]) => {
    const label = wording?.args[name]?.[0];
    if (label === undefined) return [];
    const text = kind === 'player' ? `@${label}` : label;
    return [required ? `<${text}>` : `[${text}]`];
  });
  return [wording?.name ?? command.id, ...shown].join(' ');
}
