import type { GuildEntity } from './entities';
import type { Upload } from './files';
import { type CommandNode, isBranch, OptionKind, parseCommands } from './limits/commands';
import { Resolved } from './resolved';
import { snowflake } from './snowflake';

export interface SlashCommand extends CommandNode {
  readonly id: string;
}

/** By option name: text, a number, a member, role or channel, or a file. */
export type SlashOptions = Readonly<Record<string, string | number | boolean | { readonly id: string } | Upload>>;

const isCalled = (node: CommandNode, name: string | undefined): boolean =>
  [node.name, ...Object.values(node.name_localizations ?? {})].some((one) => one === name);

function named<Node extends CommandNode>(nodes: readonly Node[], name: string | undefined, what: string): Node {
  const node = nodes.find((one) => one.name === name) ?? nodes.find((one) => isCalled(one, name));
  if (!node) throw new Error(`No ${what} "${name}" among: ${nodes.map((one) => one.name).join(', ')}.`);
  return node;
}

function valueOf(option: CommandNode, given: SlashOptions[string], resolved: Resolved): string | number | boolean {
  const { type, name, choices } = option;
  if (choices?.length) {
    const choice = choices.find((one) => one.value === given || one.name === given);
    if (choice) return choice.value;
  } else if (typeof given === 'object') {
    if (type === OptionKind.attachment && 'data' in given) return resolved.file(given);
    if (type >= OptionKind.user && type <= OptionKind.mentionable && 'id' in given) return resolved.entity(given.id);
  } else if (type === OptionKind.string) return String(given);
  else if (type === OptionKind.boolean && typeof given === 'boolean') return given;
  else if (type === OptionKind.integer && Number.isSafeInteger(given)) return given;
  else if (type === OptionKind.number && Number.isFinite(given)) return given;
  throw new Error(`Discord would not let "${String(given)}" be entered for the option "${name}".`);
}

/** The slash commands that the bot has registered, globally (no guild id) or in one guild. */
export class SlashCommands {
  private readonly byGuild = new Map<string | undefined, SlashCommand[]>();

  constructor(private readonly applicationId: string) {}

  list(guildId?: string): SlashCommand[] {
    return this.byGuild.get(guildId) ?? [];
  }

  /** Discord fills in defaults, so what comes back is not what was sent. */
  replace(guildId: string | undefined, body: unknown): SlashCommand[] {
    const commands = parseCommands(body).map((command) => ({
      ...{ default_member_permissions: null, dm_permission: true, contexts: null, integration_types: [0], nsfw: false },
      ...command,
      id: this.list(guildId).find(({ name }) => name === command.name)?.id ?? snowflake(),
      ...{ application_id: this.applicationId, guild_id: guildId, version: snowflake() },
    }));
    this.byGuild.set(guildId, commands);
    return commands;
  }

  /** The data of an interaction that runs `path` (`mazo importar`), or that is still typing the option `focus`. */
  invocation(guild: GuildEntity, path: string, given: SlashOptions, focus?: string): object {
    const [first, ...rest] = path.replace(/^\//, '').split(' ');
    const command = named([...this.list(guild.id), ...this.list()], first, 'registered command');
    const resolved = new Resolved(guild);

    function optionsOf({ options = [] }: CommandNode, [word, ...words]: readonly string[]): object[] {
      if (word !== undefined || options.some(isBranch)) {
        const branch = named(options.filter(isBranch), word, 'subcommand');
        return [{ name: branch.name, type: branch.type, options: optionsOf(branch, words) }];
      }
      const missing = options.find((one) => one.required && !Object.keys(given).some((key) => isCalled(one, key)));
      if (missing && focus === undefined) throw new Error(`/${path} needs the option "${missing.name}".`);
      return Object.entries(given).map(([key, value]) => {
        const option = named(options, key, 'option');
        const { name, type } = option;
        if (key !== focus) return { name, type, value: valueOf(option, value, resolved) };
        if (!option.autocomplete) throw new Error(`The option "${name}" has no autocomplete.`);
        return { name, type, value: String(value), focused: true };
      });
    }

    return { id: command.id, name: command.name, type: command.type, options: optionsOf(command, rest), resolved };
  }
}
