import { MAX_FILE_BYTES } from '@fragua/content';
import type { Form, FormInput } from '@fragua/contracts';
import type { Attachment, Outcome } from '@fragua/gateway/chat';
import { type Finding, formatPath } from '@fragua/kernel';
import { WorkerPool } from '@fragua/workers';
import {
  type Applied,
  type Description,
  failure,
  type FieldError,
  type Input,
  type InputName,
  type Read,
  type Section,
} from './description';
import type { Draft } from './drafts';
import { fittingInputs } from './fitting';
import { isJsonObject, jsonText, MAX_INPUT, parseJson } from './inputs/plain';
import { editorOf } from './kinds';
import { sectionId, sectionLabel, WHOLE_ENTRY } from './sections';
import { takesPrice, withPrice } from './shop-price';
import type { Chat } from './texts';
import { isBlank, isTree, only, type Tree, treeOf, valueAt, without, withValue } from './tree';

const MAX_INPUTS = 5;
/** By `sizeOf`. A draft is read again at every click. */
const MAX_ATTACHED_SIZE = 2_000_000;

type Texts = Record<string, string>;

/** The part of the entry that an input stands for; `undefined` if it holds only defaults. */
export function valueOf(tree: Tree, { path, notation: { fields } }: Input): unknown {
  const value = valueAt(tree, path) ?? undefined;
  if (!fields) return value;
  const own = only(treeOf(value), fields);
  return Object.keys(own).length > 0 ? own : undefined;
}

/** What a section's form shows and changes. */
export function treeFor(draft: Draft, section: Section): Tree {
  return takesPrice(section) ? withPrice(draft) : draft.tree;
}

function hasJsonInput({ json, inputs }: Section): boolean {
  return json !== undefined && inputs.length < MAX_INPUTS;
}

/** The text of each input for the entry as it stands. */
function textsOf(chat: Chat, tree: Tree, section: Section): Texts {
  const texts = section.inputs.map((input) => {
    const value = valueOf(tree, input);
    return [input.name, value === undefined ? '' : input.notation.write(value, chat)];
  });
  const whole = section.json === 'whole' ? valueAt(tree, section.path) : undefined;
  const json = hasJsonInput(section) ? [['json', whole === undefined ? '' : jsonText(whole)]] : [];
  return Object.fromEntries([...json, ...texts]);
}

/** A text that does not fit is left out, never cut. Submitted empty it is unchanged, and so is not applied. */
function fitted(text: string): string {
  return text.length > MAX_INPUT ? '' : text;
}

/** Tells whether what a form showed is still true, whatever has happened to the other sections. */
export function fingerprint(chat: Chat, tree: Tree, section: Section): string {
  return chat.gateway.hash(JSON.stringify(textsOf(chat, tree, section))).slice(0, 8);
}

function formOf(chat: Chat, draft: Draft, section: Section): Form {
  const { editors } = chat.t;
  const id = sectionId(section);
  const tree = treeFor(draft, section);
  const texts = textsOf(chat, tree, section);
  const box = (name: InputName, paragraph: boolean = false, options?: string[]): FormInput => {
    const [label, hint] = editors.inputs[name];
    const [current = '', typed = current] = [texts[name], draft.typed[id]?.[name]];
    return {
      name,
      label,
      kind: paragraph || typed.includes('\n') ? 'paragraph' : 'line',
      value: typed.length > MAX_INPUT ? fitted(current) : typed,
      hint: current.length > MAX_INPUT ? editors.tooLongToShow : hint,
      options,
      required: false,
    };
  };
  const own = fittingInputs(section, tree).map(({ name, notation }) =>
    box(name, notation.paragraph, notation.options?.(chat)),
  );
  const json = hasJsonInput(section) ? [box('json', true)] : [];
  const file: FormInput[] =
    section === WHOLE_ENTRY ? [{ name: 'file', label: editors.inputs.file[0], kind: 'file', required: false }] : [];
  return {
    title: `${editors.kinds[draft.kind]} · ${sectionLabel(chat, section)}`,
    action: chat.action('editor-submit', {
      draft: draft.id,
      section: id,
      shown: fingerprint(chat, tree, section),
    }),
    inputs: section.json === 'whole' ? [...json, ...own, ...file] : [...own, ...json],
  };
}

export function showForm(chat: Chat, draft: Draft, section: Section): Outcome {
  const form = formOf(chat, draft, section);
  return { status: 'done', data: { kind: draft.kind, section: sectionId(section) }, view: { title: form.title, form } };
}

/** The inputs that the admin changed. Only those are read, so a value that a form shows roughly is never rewritten. */
export function changedTexts(chat: Chat, tree: Tree, section: Section): Texts {
  const changed = Object.entries(textsOf(chat, tree, section)).flatMap(([name, current]) => {
    const typed = chat.values[name]?.replace(/\r\n?/g, '\n').trim();
    return typed === undefined || typed === fitted(current).trim() ? [] : [[name, typed]];
  });
  return Object.fromEntries(changed);
}

function withPasted(editor: Description, tree: Tree, section: Section, pasted: Tree): Tree {
  const { path, json, level } = section;
  const adopted = editor.adopt?.(pasted) ?? pasted;
  const [field] = path;
  // `{"type": …, "metadata": {…}}` in the metadata's own form is a piece of the entry, not of the metadata.
  if (typeof field === 'string' && isTree(adopted[field])) return { ...tree, ...pasted };
  if (section === WHOLE_ENTRY) {
    const rest = Object.keys(without(editor.content.standIns, editor.content.keyFields));
    const complete = [...rest, ...(editor.content.derived ? [] : editor.content.keyFields)].every(
      (name) => !isBlank(adopted[name]),
    );
    return { ...(complete ? only(tree, editor.content.keyFields) : tree), ...pasted };
  }
  const kept = json === 'whole' ? (level === undefined ? {} : { level }) : treeOf(valueAt(tree, path));
  return withValue(tree, path, { ...kept, ...pasted });
}

function withRead(tree: Tree, { path, notation: { fields } }: Input, value: unknown): Tree {
  if (!fields || (value !== undefined && !isTree(value))) return withValue(tree, path, value);
  return withValue(tree, path, { ...without(treeOf(valueAt(tree, path)), fields), ...value });
}

async function parseAttachment(chat: Chat, attachment: Attachment): Promise<Read> {
  const tooLarge = (limit: number): Read => failure('too_large', chat.t.refusals.too_large({ limit }, chat.say));
  if (attachment.size > MAX_FILE_BYTES) return tooLarge(MAX_FILE_BYTES);
  const given = { file: await attachment.read(), language: chat.say.language, maxSize: MAX_ATTACHED_SIZE };
  const parsed = await chat.gateway.get(WorkerPool).run(chat.guild, 'parseFile', given);
  if (parsed.status === 'refused') return failure(parsed.code, chat.refusalText(parsed));
  if (!parsed.data) return tooLarge(MAX_ATTACHED_SIZE);
  const { value, errors } = parsed.data;
  return errors.length > 0 ? { errors } : { value };
}

async function readObject(chat: Chat, source: string | Attachment): Promise<Read<Tree>> {
  const { editors } = chat.t;
  if (source === '') return { value: {} };
  const read = typeof source === 'string' ? parseJson(source, chat) : await parseAttachment(chat, source);
  if ('errors' in read) return read;
  return isTree(read.value) ? { value: read.value } : failure('wrong_type', editors.notAnObject);
}

/** The entry with the changed texts written into it: pasted JSON first, and then each field. */
export async function applyTexts(chat: Chat, draft: Draft, section: Section, texts: Texts): Promise<Applied> {
  const { level, row, inputs } = section;
  const errors: FieldError[] = [];
  let tree = row ? withValue(draft.tree, [...row, 'level'], level) : treeFor(draft, section);
  const pastedInto = inputs.filter(({ name, notation }) => !notation.takesJson && isJsonObject(texts[name] ?? ''));
  const pastes: [InputName, string | Attachment | undefined][] = [
    ['json', texts['json'] === '' && section === WHOLE_ENTRY ? undefined : texts['json']],
    ['file', section === WHOLE_ENTRY ? chat.attachment : undefined],
    ...pastedInto.map(({ name }): [InputName, string | undefined] => [name, texts[name]]),
  ];
  for (const [input, source] of pastes) {
    const read = source === undefined ? undefined : await readObject(chat, source);
    if (read && 'errors' in read) errors.push(...read.errors.map((error) => ({ ...error, input })));
    else if (read) tree = withPasted(editorOf(draft.kind), tree, section, read.value);
  }
  for (const input of inputs.filter((each) => !pastedInto.includes(each))) {
    const text = texts[input.name];
    if (text === undefined) continue;
    const read = text === '' ? { value: undefined } : await input.notation.read(text, chat);
    if ('value' in read) tree = withRead(tree, input, read.value);
    else errors.push(...read.errors.map((error) => ({ ...error, path: formatPath(input.path), input: input.name })));
  }
  return (errors.length === 0 && section.settle?.(tree, chat)) || { tree, errors };
}

/** The input that holds the field that the content reader objects to. */
export function inputAt({ inputs }: Section, { path }: Finding): InputName | undefined {
  const holds = (own: string): boolean => path.startsWith(own) && !/^\w/.test(path.slice(own.length));
  return inputs.find(({ path: at, notation: { fields } }) =>
    (fields ? fields.map((field) => [...at, field]) : [at]).map(formatPath).some(holds),
  )?.name;
}
