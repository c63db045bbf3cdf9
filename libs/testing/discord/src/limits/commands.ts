import { Locale } from 'discord-api-types/v10';
import { z } from 'zod';
import { invalidForm, parseForm } from '../refusal';
import { list, repeated, text, totalLength } from './text';

export const OptionKind = {
  subcommand: 1,
  group: 2,
  string: 3,
  integer: 4,
  boolean: 5,
  user: 6,
  channel: 7,
  role: 8,
  mentionable: 9,
  number: 10,
  attachment: 11,
} as const;

type Localised = Readonly<Record<string, string>> | null;

export interface Choice {
  readonly name: string;
  readonly value: string | number;
}

/** A slash command, or one of its subcommands or options. */
export interface CommandNode {
  readonly type: number;
  readonly name: string;
  readonly name_localizations?: Localised;
  readonly description: string;
  readonly description_localizations?: Localised;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly Choice[];
  readonly options?: readonly CommandNode[];
}

const locales: readonly string[] = Object.values(Locale);

function localised(value: z.ZodString): z.ZodType<Localised | undefined> {
  return z
    .record(z.string(), value)
    .superRefine((texts, context) => {
      for (const key of Object.keys(texts)) if (!locales.includes(key)) context.addIssue(`there is no locale "${key}"`);
    })
    .nullish();
}

const name = z
  .string()
  .refine(
    (value) => /^[-_\p{L}\p{N}]{1,32}$/u.test(value) && value === value.toLowerCase(),
    'must be 1 to 32 lower-case letters, digits, - or _',
  );
const described = {
  name,
  name_localizations: localised(name),
  description: text(1, 100),
  description_localizations: localised(text(1, 100)),
};
const choice = z.looseObject({
  name: text(1, 100),
  name_localizations: localised(text(1, 100)),
  value: z.union([z.string(), z.number()]).refine((value) => String(value).length <= 100, 'is over the limit of 100'),
});

export const isBranch = ({ type }: CommandNode): boolean => type <= OptionKind.group;

function siblings(node: z.ZodType<CommandNode>, most: number): z.ZodType<CommandNode[]> {
  return list(node, 0, most).superRefine((nodes, context) => {
    for (const locale of ['', ...locales]) {
      const twice = repeated(nodes.map((one) => one.name_localizations?.[locale] ?? one.name));
      if (twice !== undefined) return context.addIssue(`the name "${twice}" is used twice`);
    }
    if (nodes.some((one, index) => one.required && index > 0 && !nodes[index - 1]?.required)) {
      context.addIssue('required options must come first');
    }
    if (nodes.some(isBranch) && !nodes.every(isBranch)) context.addIssue('subcommands and options cannot be mixed');
  });
}

const options: z.ZodType<CommandNode[] | undefined> = z.lazy(() => siblings(option, 25).optional());
const option: z.ZodType<CommandNode> = z
  .looseObject({
    type: z.int().min(1).max(OptionKind.attachment),
    ...described,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    choices: list(choice, 0, 25).optional(),
    options,
  })
  .refine((one) => !(one.autocomplete && one.choices?.length), 'autocomplete and choices exclude each other')
  .refine(
    ({ type, options = [] }) =>
      options.every((inner) =>
        type === OptionKind.group
          ? inner.type === OptionKind.subcommand
          : type === OptionKind.subcommand && !isBranch(inner),
      ),
    'a group holds subcommands, a subcommand holds options, and an option holds nothing',
  );
const commands = siblings(z.looseObject({ type: z.literal(1).default(1), ...described, options }), 100);

function size(node: CommandNode): number {
  const longest = (plain: string, others?: Localised): number =>
    Math.max(...[plain, ...Object.values(others ?? {})].map(({ length }) => length));
  const own = longest(node.name, node.name_localizations) + longest(node.description, node.description_localizations);
  const choices = totalLength((node.choices ?? []).flatMap((one) => [one.name, String(one.value)]));
  return (node.options ?? []).reduce((sum, inner) => sum + size(inner), own + choices);
}

export function parseCommands(body: unknown): CommandNode[] {
  const parsed = parseForm(commands, body);
  const large = parsed.find((command) => size(command) > 8000);
  if (large) throw invalidForm(`/${large.name} has ${size(large)} characters, over the limit of 8000`);
  return parsed;
}

const suggestions = z.object({ choices: list(choice, 0, 25) });

export const parseChoices = (body: unknown): Choice[] => parseForm(suggestions, body).choices;
