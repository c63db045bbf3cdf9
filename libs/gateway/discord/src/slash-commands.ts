import {
  type Arg,
  type ArgKind,
  type ChatCommand,
  type CommandTable,
  isCompleted,
  type SlashGroup,
  subcommandOf,
  wordingOf,
} from '@fragua/gateway/chat';
import { type Language, LANGUAGES, sameJson } from '@fragua/kernel';
import {
  type APIApplicationCommandInteractionDataOption,
  ApplicationIntegrationType,
  InteractionContextType,
  ApplicationCommandOptionType as OptionType,
  type REST,
  Routes,
} from 'discord.js';
import { z } from 'zod';
import { cut } from './render/text';

const MAX_NAME = 32;
const MAX_DESCRIPTION = 100;
const MAX_CHOICES = 25;

/** Everything else is text, so that `2k`, `todo` and `bot` mean what they do after the prefix. */
const OPTION_TYPES: Partial<Record<ArgKind, OptionType>> = {
  player: OptionType.User,
  number: OptionType.Integer,
  file: OptionType.Attachment,
};

const translations = z.record(z.string(), z.string()).nullish();
const named = { name: z.string(), name_localizations: translations };
const described = { ...named, description: z.string(), description_localizations: translations };

const optionSchema = z.object({
  ...described,
  type: z.number(),
  required: z.boolean().default(false),
  autocomplete: z.boolean().default(false),
  min_value: z.number().optional(),
  choices: z.array(z.object({ ...named, value: z.unknown() })).default([]),
});
type Option = z.input<typeof optionSchema>;

/** What we set of a command. Reading Discord's copy through it drops the ids and defaults that Discord adds. */
const definitionSchema = z.object({
  ...described,
  contexts: z.array(z.number()).nullish(),
  integration_types: z.array(z.number()).nullish(),
  options: z.array(optionSchema.extend({ options: z.array(optionSchema).default([]) })).default([]),
});
export type Definition = z.input<typeof definitionSchema>;

type Said = (language: Language) => string;

function slashName(word: string): string {
  return word
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_-]+/gu, '-')
    .slice(0, MAX_NAME);
}

function inEachLocale(said: Said): Record<string, string> {
  return { 'es-ES': said('es'), 'en-US': said('en'), 'en-GB': said('en') };
}

/** Spanish is the name that everyone can type, whatever the language of their Discord. */
function words(name: Said, description: Said): Omit<Definition, 'options'> {
  const short: Said = (language) => cut(description(language), MAX_DESCRIPTION);
  return {
    name: slashName(name('es')),
    name_localizations: inEachLocale((language) => slashName(name(language))),
    description: short('es'),
    description_localizations: inEachLocale(short),
  };
}

function optionOf(command: ChatCommand, key: string, arg: Arg<unknown>): Option {
  const said =
    (part: 0 | 1): Said =>
    (language) =>
      wordingOf(command, language)?.args[key]?.[part] ?? key;
  const choices = Object.entries(arg.choices ?? {}).map(([value, spellings]) => ({
    name: spellings[0],
    name_localizations: inEachLocale((language) => spellings[LANGUAGES.indexOf(language)] ?? value),
    value,
  }));
  return {
    ...words(said(0), said(1)),
    type: OPTION_TYPES[arg.kind] ?? OptionType.String,
    required: arg.required,
    ...(arg.kind === 'number' && { min_value: 0 }),
    ...(isCompleted(arg.kind) && { autocomplete: true }),
    ...(choices.length > 0 && choices.length <= MAX_CHOICES && { choices }),
  };
}

function commandOf(command: ChatCommand): Omit<Definition, 'options'> & { options: Option[] } {
  return {
    ...words(
      (language) => {
        const wording = wordingOf(command, language);
        return wording ? subcommandOf(wording) : command.id;
      },
      (language) => wordingOf(command, language)?.summary ?? command.id,
    ),
    options: Object.entries(command.args)
      .filter(([, arg]) => !arg.hidden)
      .sort(([, a], [, b]) => Number(b.required) - Number(a.required))
      .map(([key, arg]) => optionOf(command, key, arg)),
  };
}

function groupOf(command: ChatCommand, language: Language = 'es'): SlashGroup | undefined {
  return wordingOf(command, language)?.group;
}

/**
 * The table as slash commands. Admins' commands carry no default permission, as that would hide them from the staff
 * role; rights are checked when they run.
 */
export function definitionsOf(table: CommandTable): Definition[] {
  const slashed = table.commands.filter((command) => command.wording && command.slash !== false);
  const all = slashed.flatMap((command): Definition[] => {
    const group = groupOf(command);
    if (!group) return [commandOf(command)];
    const members = slashed.filter((other) => groupOf(other)?.name === group.name);
    if (members[0] !== command) return [];
    const said = (language: Language): SlashGroup => groupOf(command, language) ?? group;
    const options = members.map((member) => ({ ...commandOf(member), type: OptionType.Subcommand }));
    return [
      {
        ...words(
          (language) => said(language).name,
          (language) => said(language).summary,
        ),
        options,
      },
    ];
  });
  return all.map((definition) => ({
    ...definition,
    contexts: [InteractionContextType.Guild],
    // Installed by a user, they would run in servers that the bot is not in.
    integration_types: [ApplicationIntegrationType.GuildInstall],
  }));
}

interface Invoked {
  readonly name: string;
  readonly options?: readonly APIApplicationCommandInteractionDataOption[];
}

/** The table's command that an interaction runs, which may be a subcommand, with its name and options. */
export function invokedBy(table: CommandTable, data: Invoked): Invoked & { readonly command?: ChatCommand } {
  const [first] = data.options ?? [];
  return first?.type === OptionType.Subcommand
    ? { ...first, command: table.inGroup(data.name, first.name) }
    : { ...data, command: table.byName(data.name) };
}

function comparable(definitions: unknown): unknown {
  return z
    .array(definitionSchema)
    .safeParse(definitions)
    .data?.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Discord allows few new commands a day, so they are sent only if its copy differs. Returns whether they were. */
export async function registerCommands(rest: REST, application: string, table: CommandTable): Promise<boolean> {
  const route = Routes.applicationCommands(application);
  const wanted = definitionsOf(table);
  const known = await rest.get(route, { query: new URLSearchParams({ with_localizations: 'true' }) });
  if (sameJson(comparable(known), comparable(wanted))) return false;
  await rest.put(route, { body: wanted });
  return true;
}

export interface GivenOption {
  readonly key: string;
  readonly kind: ArgKind;
  /** As it would be typed; for a file, the attachment's id. */
  readonly text: string;
  readonly focused: boolean;
}

/** The options of an interaction, by their names in the table. */
export function givenOptions(
  command: ChatCommand,
  options: readonly APIApplicationCommandInteractionDataOption[] = [],
): GivenOption[] {
  const labels = wordingOf(command, 'es')?.args ?? {};
  return Object.entries(command.args).flatMap(([key, { kind, hidden }]) => {
    const option = options.find(({ name }) => !hidden && name === slashName(labels[key]?.[0] ?? key));
    if (!option || !('value' in option)) return [];
    const text = option.type === OptionType.User ? `<@${option.value}>` : String(option.value);
    return [{ key, kind, text, focused: 'focused' in option && option.focused === true }];
  });
}
