import { z } from 'zod';
import { invalidForm, parseForm } from '../refusal';
import { address, link, list, repeated, text } from './text';

export const Kind = {
  row: 1,
  button: 2,
  select: 3,
  textInput: 4,
  userSelect: 5,
  roleSelect: 6,
  mentionableSelect: 7,
  channelSelect: 8,
  section: 9,
  text: 10,
  thumbnail: 11,
  gallery: 12,
  file: 13,
  separator: 14,
  container: 17,
  label: 18,
  upload: 19,
} as const;

/** Any component, as the bot sent it. */
export interface Component {
  readonly type: number;
  readonly custom_id?: string;
  readonly label?: string;
  readonly content?: string;
  readonly placeholder?: string;
  readonly value?: string;
  readonly style?: number;
  readonly disabled?: boolean;
  readonly required?: boolean;
  readonly min_length?: number;
  readonly max_length?: number;
  readonly min_values?: number;
  readonly max_values?: number;
  readonly options?: readonly { readonly label: string; readonly value: string; readonly default?: boolean }[];
  readonly components?: readonly Component[];
  readonly component?: Component;
  readonly accessory?: Component;
}

/** The components and all that they contain. */
export function flatten(components: readonly Component[]): Component[] {
  return components.flatMap((one) => [
    one,
    ...flatten([...(one.components ?? []), one.component ?? [], one.accessory ?? []].flat()),
  ]);
}

export function checkUniqueIds(components: readonly Component[]): void {
  const twice = repeated(flatten(components).flatMap(({ custom_id }) => custom_id ?? []));
  if (twice !== undefined) throw invalidForm(`custom_id "${twice}" is used twice`);
}

const customId = text(1, 100);
const LINK_STYLE = 5;
// The second form is a keycap, the third a flag.
const ONE_EMOJI =
  /^(\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F\u{E0020}-\u{E007F}]*(\u200D|$))+$|^[\d#*]\uFE0F?\u20E3$|^\p{RI}{2}$/u;
const emoji = z
  .looseObject({ id: z.string().nullish(), name: z.string().nullish() })
  .refine(({ id, name }) => Boolean(id) || ONE_EMOJI.test(name ?? ''), 'is not an emoji');

const button = z
  .looseObject({
    type: z.literal(Kind.button),
    style: z.int().min(1).max(LINK_STYLE),
    label: text(1, 80).optional(),
    emoji: emoji.optional(),
    custom_id: customId.optional(),
    url: text(1, 512).pipe(address('discord')).optional(),
  })
  .refine((one) => one.label !== undefined || one.emoji !== undefined, 'a button needs a label or an emoji')
  .refine(
    (one) => (one.style === LINK_STYLE ? one.url && !one.custom_id : one.custom_id && !one.url),
    'a link button has a url, any other a custom_id',
  );

const menu = {
  custom_id: customId,
  placeholder: text(0, 150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
};
const option = z.looseObject({
  label: text(1, 100),
  value: text(1, 100),
  description: text(0, 100).optional(),
  emoji: emoji.optional(),
});
const select = z
  .looseObject({ type: z.literal(Kind.select), ...menu, options: list(option, 1, 25) })
  .refine(({ options }) => repeated(options.map(({ value }) => value)) === undefined, 'two options have one value')
  .refine((one) => (one.max_values ?? 1) <= one.options.length, 'max_values is more than the options');
const entitySelect = z.looseObject({
  type: z.literal([Kind.userSelect, Kind.roleSelect, Kind.mentionableSelect, Kind.channelSelect]),
  ...menu,
});

const row = z
  .looseObject({
    type: z.literal(Kind.row),
    components: list(z.discriminatedUnion('type', [button, select, entitySelect]), 1, 5),
  })
  .refine(
    ({ components }) => components.length <= 1 || components.every(({ type }) => type === Kind.button),
    'a select needs a row of its own',
  );

const media = z.looseObject({ url: link });
const picture = { media, description: text(0, 1024).nullish() };
const textDisplay = z.looseObject({ type: z.literal(Kind.text), content: text(1, 4000) });
const blocks = [
  row,
  textDisplay,
  z.looseObject({
    type: z.literal(Kind.section),
    components: list(textDisplay, 1, 3),
    accessory: z.discriminatedUnion('type', [button, z.looseObject({ type: z.literal(Kind.thumbnail), ...picture })]),
  }),
  z.looseObject({ type: z.literal(Kind.gallery), items: list(z.looseObject(picture), 1, 10) }),
  z.looseObject({ type: z.literal(Kind.file), file: media }),
  z.looseObject({ type: z.literal(Kind.separator) }),
] as const;
const container = z.looseObject({
  type: z.literal(Kind.container),
  components: list(z.discriminatedUnion('type', blocks), 1, 40),
});

export const messageComponent: z.ZodType<Component> = z.discriminatedUnion('type', [...blocks, container]);

const textInput = z
  .looseObject({
    type: z.literal(Kind.textInput),
    custom_id: customId,
    style: z.literal([1, 2]),
    label: text(1, 45).optional(),
    value: text(0, 4000).optional(),
    placeholder: text(0, 100).optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
  })
  .refine((one) => (one.value?.length ?? 0) <= (one.max_length ?? Infinity), 'value is longer than max_length');
const upload = z.looseObject({
  type: z.literal(Kind.upload),
  custom_id: customId,
  min_values: z.int().min(0).max(10).optional(),
  max_values: z.int().min(1).max(10).optional(),
});
const labelled = z
  .looseObject({
    type: z.literal(Kind.label),
    label: text(1, 45),
    description: text(0, 100).optional(),
    component: z.discriminatedUnion('type', [textInput, upload, select, entitySelect]),
  })
  .refine(({ component }) => component.label === undefined, 'an input inside a Label has no label of its own');
const inputRow = z
  .looseObject({ type: z.literal(Kind.row), components: list(textInput, 1, 1) })
  .refine(({ components }) => components.every(({ label }) => label), 'an input in a row needs a label');
const modal = z.object({
  custom_id: customId,
  title: text(1, 45),
  components: list(z.discriminatedUnion('type', [labelled, inputRow, textDisplay]), 1, 5),
});

export interface ModalForm {
  readonly custom_id: string;
  readonly title: string;
  readonly components: readonly Component[];
}

export function parseModal(body: unknown): ModalForm {
  const parsed: ModalForm = parseForm(modal, body);
  checkUniqueIds(parsed.components);
  return parsed;
}
