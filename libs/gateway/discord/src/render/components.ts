import type { Control, Form, FormInput, Menu, Picker } from '@fragua/contracts';
import { inRows } from '@fragua/gateway/chat';
import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIModalInteractionResponseCallbackComponent,
  type APIModalInteractionResponseCallbackData,
  type APIStringSelectComponent,
  ButtonStyle,
  ChannelType,
  ComponentType,
  SelectMenuDefaultValueType,
  TextInputStyle,
} from 'discord.js';
import type { Texts } from '../texts';
import { bare, cut, label, markdown, type Names } from './text';

const LIMITS = { rows: 5, options: 25, button: 80, option: 100, placeholder: 150, url: 512 };
const FORM_LIMITS = { inputs: 5, label: 45, hint: 100, value: 4000 };
/** No action holds it, as actions are URL-encoded. */
const REPEAT = '|';

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

const TEXT_CHANNELS = [
  ChannelType.GuildText,
  ChannelType.GuildAnnouncement,
  ChannelType.GuildVoice,
  ChannelType.GuildStageVoice,
];
const FORUMS = [ChannelType.GuildForum, ChannelType.GuildMedia];

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** The action in a custom id or an option's value. */
export function actionIn(id: string): string {
  return id.split(REPEAT)[0] ?? '';
}

/** Gives ids that differ even where actions are equal. */
function uniqueIds(): (action: string) => string {
  const seen = new Map<string, number>();
  return (action) => {
    const before = seen.get(action) ?? 0;
    seen.set(action, before + 1);
    return before === 0 ? action : `${action}${REPEAT}${before}`;
  };
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\//i.test(text) && URL.canParse(text);
}

/** The address as Discord will take it, if it does. It refuses a host without a dot, and the whole message with it. */
export function webAddress(text: string | undefined, limit: number): string | undefined {
  if (text === undefined || !isWebAddress(text)) return undefined;
  const { href, hostname } = new URL(text);
  return /.\../.test(hostname) && href.length <= limit && !/\s/.test(href) ? href : undefined;
}

/** The links that cannot be buttons, as lines of text. */
export function linksAsText(controls: readonly Control[][]): string[] {
  return controls
    .flat()
    .flatMap((control) =>
      control.kind === 'link' && isWebAddress(control.url) && !webAddress(control.url, LIMITS.url)
        ? `${control.label}: ${control.url}`
        : [],
    );
}

function menuRows(menu: Menu): Control[][] {
  const count = Math.ceil(menu.options.length / LIMITS.options);
  return Array.from({ length: count }, (_, part) => [
    {
      ...menu,
      label: count > 1 ? `(${part + 1}/${count}) ${menu.label}` : menu.label,
      options: menu.options.slice(part * LIMITS.options, (part + 1) * LIMITS.options),
    },
  ]);
}

function rowsFor(controls: readonly Control[]): Control[][] {
  const buttons = controls.filter(
    (control) => control.kind === 'button' || (control.kind === 'link' && webAddress(control.url, LIMITS.url)),
  );
  const menus = controls.flatMap((control) =>
    control.kind === 'menu' ? menuRows(control) : control.kind === 'picker' ? [[control]] : [],
  );
  return [...menus, ...inRows(buttons)];
}

function selectOf(picker: Picker, custom_id: string, names: Names): APIComponentInMessageActionRow {
  const placeholder = label(picker.label, LIMITS.placeholder, names);
  const select = { custom_id, placeholder, min_values: 0, max_values: picker.max };
  return picker.of === 'roles'
    ? {
        ...select,
        type: ComponentType.RoleSelect,
        default_values: picker.chosen.map((id) => ({ id, type: SelectMenuDefaultValueType.Role })),
      }
    : {
        ...select,
        type: ComponentType.ChannelSelect,
        channel_types: picker.forums ? [...TEXT_CHANNELS, ...FORUMS] : TEXT_CHANNELS,
        default_values: picker.chosen.map((id) => ({ id, type: SelectMenuDefaultValueType.Channel })),
      };
}

/** The view's own rows if they fit, and else its controls packed as tightly as they go. */
function layOut(controls: readonly Control[][]): Control[][] {
  const asGiven = controls.flatMap(rowsFor);
  return asGiven.length <= LIMITS.rows ? asGiven : rowsFor(controls.flat()).slice(0, LIMITS.rows);
}

export function componentsOf(controls: readonly Control[][], names: Names): Row[] {
  const idOf = uniqueIds();
  const componentOf = (control: Control): APIComponentInMessageActionRow => {
    if (control.kind === 'picker') return selectOf(control, idOf(control.action), names);
    if (control.kind === 'menu') {
      const valueOf = uniqueIds();
      return {
        type: ComponentType.StringSelect,
        custom_id: idOf('menu'),
        placeholder: label(control.label, LIMITS.placeholder, names),
        options: control.options.map((option) => ({
          label: label(option.label, LIMITS.option, names),
          description: cut(bare(option.description ?? '', names), LIMITS.option) || undefined,
          value: valueOf(option.action),
        })),
      };
    }
    const button = { type: ComponentType.Button, label: label(control.label, LIMITS.button, names) } as const;
    return control.kind === 'link'
      ? { ...button, style: ButtonStyle.Link, url: webAddress(control.url, LIMITS.url) ?? '' }
      : {
          ...button,
          style: STYLES[control.style ?? 'secondary'],
          custom_id: idOf(control.action),
          disabled: control.disabled,
        };
  };
  return layOut(controls).map((row) => ({ type: ComponentType.ActionRow, components: row.map(componentOf) }));
}

/** Nothing if the input holds what its menu lacks, as submitting would then lose that. */
function menuOf({ name, value = '', options = [], required = false }: FormInput): APIStringSelectComponent | undefined {
  const fits = options.length > 0 && options.length <= LIMITS.options && (value === '' || options.includes(value));
  if (!fits) return undefined;
  return {
    type: ComponentType.StringSelect,
    custom_id: name,
    required,
    min_values: required ? 1 : 0,
    options: options.map((option) => ({ label: option, value: option, default: option === value })),
  };
}

function inputOf(input: FormInput, names: Names, texts: Texts): APIModalInteractionResponseCallbackComponent {
  const { name: custom_id, kind, value = '', required = false } = input;
  const title = label(input.label, FORM_LIMITS.label, names);
  // Shown cut short, it would be submitted cut short.
  if (value.length > FORM_LIMITS.value)
    return { type: ComponentType.TextDisplay, content: markdown(texts.discord.tooLongToEdit(title)) };
  const style = kind === 'paragraph' || value.includes('\n') ? TextInputStyle.Paragraph : TextInputStyle.Short;
  return {
    type: ComponentType.Label,
    label: title,
    description: cut(bare(input.hint ?? '', names), FORM_LIMITS.hint) || undefined,
    component:
      kind === 'file'
        ? { type: ComponentType.FileUpload, custom_id, required, min_values: required ? 1 : 0, max_values: 1 }
        : (menuOf(input) ?? {
            type: ComponentType.TextInput,
            custom_id,
            required,
            style,
            value: value.toWellFormed() || undefined,
          }),
  };
}

export function modalOf(form: Form, names: Names, texts: Texts): APIModalInteractionResponseCallbackData {
  return {
    custom_id: form.action,
    title: label(form.title, FORM_LIMITS.label, names),
    components: form.inputs.slice(0, FORM_LIMITS.inputs).map((input) => inputOf(input, names, texts)),
  };
}
