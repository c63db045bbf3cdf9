import type { Field } from '@fragua/contracts';
import { lines } from '@fragua/gateway/chat';
import type { Finding } from '@fragua/kernel';
import type { Checked } from './check';
import type { Description, FieldError, Section } from './description';
import { fittingInputs } from './fitting';
import { valueOf } from './form';
import { sectionLabel } from './sections';
import type { Chat } from './texts';
import { type Tree, treeOf, valueAt, without } from './tree';

// A preview is short, so that errors and warnings always fit beside it. Nothing is ever saved from it.
const MAX_VALUE = 160;
const MAX_SECTION = 220;
const MAX_FINDING = 200;
const SHOWN_FINDINGS = 5;

export function shortened(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;
}

/** The first few of these, a line each. */
export function bulleted(all: readonly string[]): string {
  const shown = all.slice(0, SHOWN_FINDINGS).map((text) => `• ${shortened(text, MAX_FINDING)}`);
  return lines(...shown, all.length > shown.length && `… (+${all.length - shown.length})`);
}

export function errorLines({ t }: Chat, errors: readonly FieldError[]): string {
  return bulleted(errors.map(({ input, message }) => (input ? `${t.editors.inputs[input][0]}: ${message}` : message)));
}

export function warningFields({ t }: Chat, warnings: readonly Finding[]): Field[] {
  return warnings.length === 0
    ? []
    : [{ name: t.editors.warnings, value: bulleted(warnings.map(({ message }) => message)) }];
}

/** Metadata that no input stands for: the admin's own fields. */
function ownMetadata(editor: Description, tree: Tree, { path }: Section): string {
  const fields = editor.sections.flat().flatMap(({ inputs }) => inputs.map((input) => String(input.path[path.length])));
  const own = without(treeOf(valueAt(tree, path)), fields);
  return Object.keys(own).length > 0 ? JSON.stringify(own) : '';
}

export function sectionFields(chat: Chat, editor: Description, tree: Tree, sections: readonly Section[]): Field[] {
  return sections.flatMap((section) => {
    const values = fittingInputs(section, tree).map((input) => {
      const { name, notation } = input;
      const value = valueOf(tree, input);
      const text = value === undefined ? '' : (notation.show ?? notation.write)(value, chat);
      const line = shortened(text.replace(/(?<![{[,\s])\n(?![\s}\]])/g, ', ').replace(/\s+/g, ' '), MAX_VALUE);
      const [label] = chat.t.editors.inputs[name];
      return line && (section.inputs.length > 1 && label !== sectionLabel(chat, section) ? `${label}: ${line}` : line);
    });
    const own = section.json === 'whole' && section.level === undefined && ownMetadata(editor, tree, section);
    const value = shortened(lines(...values, own), MAX_SECTION) || (section.name === 'level' ? '—' : '');
    return value ? [{ name: sectionLabel(chat, section), value, inline: true }] : [];
  });
}

/** The buttons and menus behind which the missing fields are. */
export function missingText(chat: Chat, editor: Description, { missing }: Checked): string | undefined {
  if (missing.length === 0) return undefined;
  const { editors } = chat.t;
  const places = missing.map((field) => {
    const choice = editor.choices?.find((each) => each.field === field);
    if (choice) return editors.choices[choice.field];
    const section = editor.sections.flat().find(({ inputs }) => inputs.some(({ path }) => path[0] === field));
    const input = section?.inputs.find(({ path }) => path.length === 1 && path[0] === field);
    if (!section) return field;
    const label = sectionLabel(chat, section);
    return input && section.inputs.length > 1 ? `${editors.inputs[input.name][0]} (${label})` : label;
  });
  return editors.missing(chat.say.list(places));
}
