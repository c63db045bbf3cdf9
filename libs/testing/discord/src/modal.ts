import type { MemberEntity } from './entities';
import type { Upload } from './files';
import { type Component, Kind, type ModalForm } from './limits/components';
import type { Message } from './message';
import { Resolved } from './resolved';

export interface Modal extends ModalForm {
  /** Its inputs, each with the label that the member reads beside it. */
  readonly fields: readonly Component[];
  readonly shownTo: MemberEntity;
  /** The message whose button opened it. */
  readonly openedFrom: Message | undefined;
}

/** By label or `custom_id`: text, files, or a select's options. A field left out keeps what it was filled with. */
export type Answers = Readonly<Record<string, string | Upload | readonly (string | Upload)[]>>;

function inputOf({ label, component, components }: Component): Component | undefined {
  return component ? { ...component, label } : components?.[0];
}

export function modalOf(form: ModalForm, shownTo: MemberEntity, openedFrom: Message | undefined): Modal {
  return { ...form, fields: form.components.flatMap((one) => inputOf(one) ?? []), shownTo, openedFrom };
}

/** The values behind the picks in a select, each given by label or value. Throws if the menu does not allow them. */
export function pickedValues(menu: Component, picks: readonly string[]): string[] {
  const { min_values = 1, max_values = 1, options } = menu;
  if (picks.length < min_values || picks.length > max_values) {
    throw new Error(`The select takes ${min_values} to ${max_values} options, not ${picks.length}.`);
  }
  return picks.map((pick) => {
    const option = options?.find(({ value }) => value === pick) ?? options?.find(({ label }) => label === pick);
    if (options && !option)
      throw new Error(`No option "${pick}" among: ${options.map(({ label }) => label).join(', ')}.`);
    return option?.value ?? pick;
  });
}

function fill(input: Component, answer: Answers[string] | undefined, resolved: Resolved): object {
  const { type, custom_id, label, required = true, min_length = 0, max_length = 4000 } = input;
  const defaults = input.options?.filter((option) => option.default).map(({ value }) => value) ?? [];
  const given = [answer ?? input.value ?? defaults].flat().filter((one) => one !== '');
  if (required && given.length === 0) throw new Error(`"${label}" is required.`);
  const texts = given.filter((one) => typeof one === 'string');
  const files = given.filter((one) => typeof one !== 'string');
  if ((type === Kind.upload ? texts : files).length > 0) throw new Error(`"${label}" takes another kind of answer.`);

  if (type === Kind.upload) {
    if (files.length > (input.max_values ?? 1)) throw new Error(`"${label}" does not take ${files.length} files.`);
    return { type, custom_id, values: files.map((file) => resolved.file(file)) };
  }
  if (type !== Kind.textInput) {
    const values = texts.length > 0 ? pickedValues(input, texts) : [];
    return { type, custom_id, values: input.options ? values : values.map((id) => resolved.entity(id)) };
  }
  const value = texts.join('');
  if (value && (value.length < min_length || value.length > max_length)) {
    throw new Error(`"${label}" takes ${min_length} to ${max_length} characters, not ${value.length}.`);
  }
  return { type, custom_id, value };
}

/** The data of a submit. Throws on what Discord's own client would not let a member send. */
export function submission(modal: Modal, answers: Answers): object {
  const stray = Object.keys(answers).find(
    (key) => !modal.fields.some((one) => [one.label, one.custom_id].includes(key)),
  );
  if (stray) throw new Error(`No field "${stray}" among: ${modal.fields.map(({ label }) => label).join(', ')}.`);
  const given = new Map<string | undefined, Answers[string]>(Object.entries(answers));
  const resolved = new Resolved(modal.shownTo.guild);
  const components = modal.components.map((outer, index) => {
    const input = inputOf(outer);
    const shell = { type: outer.type, id: 2 * index + 1 };
    if (!input) return shell;
    const filled = { id: shell.id + 1, ...fill(input, given.get(input.custom_id) ?? given.get(input.label), resolved) };
    return outer.component ? { ...shell, component: filled } : { ...shell, components: [filled] };
  });
  return { custom_id: modal.custom_id, components, resolved };
}
