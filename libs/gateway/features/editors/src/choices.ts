import { COMMON_TEXTS } from '@fragua/gateway/chat';
import { type ContentDescriptor, type ContentField, fieldsOf, fieldsOfRow, foldName, LANGUAGES } from '@fragua/kernel';
import type { Choice } from './description';
import { editorsTexts } from './texts';
import { type Path, type Tree, valueAt, withValue } from './tree';

/** By field, the words by which players know its values. A choice with none is typed as it is stored. */
export const LABELS: Readonly<Partial<Record<string, Choice['labels']>>> = {
  type: (texts) => texts.itemTypes,
  questType: (texts) => texts.editors.questTypes,
  rarity: (texts) => texts.rarities,
  guaranteedRarity: (texts) => texts.rarities,
  slot: (texts) => texts.slots,
  effect: (texts) => texts.editors.effects,
  abilities: (texts) => texts.editors.abilities,
};

const ALL_TEXTS = LANGUAGES.map((language) => ({ ...COMMON_TEXTS[language], ...editorsTexts[language] }));

/** Spanish adjectives agree with their noun: an épica sword is épico. */
function stem(word: string): string {
  return foldName(word).replace(/a$/, 'o');
}

export function storedValue(labels: Choice['labels'], typed: unknown): unknown {
  if (Array.isArray(typed)) return typed.map((part) => storedValue(labels, part));
  if (typeof typed !== 'string') return typed;
  const words = ALL_TEXTS.flatMap((texts) => Object.entries(labels(texts)));
  if (words.some(([value]) => value === typed)) return typed;
  return words.find(([, label]) => stem(label) === stem(typed))?.[0] ?? typed;
}

function withStored(tree: Tree, fields: readonly ContentField[], above: Path): Tree {
  return fields.reduce((so, field) => {
    const path = [...above, ...field.path];
    const value = valueAt(so, path);
    if (field.is === 'rows' && Array.isArray(value))
      return value.reduce((rows: Tree, _, row) => withStored(rows, fieldsOfRow(field), [...path, row]), so);
    const labels = (field.is === 'choice' || field.is === 'words') && LABELS[field.name];
    return labels && value !== undefined && value !== null ? withValue(so, path, storedValue(labels, value)) : so;
  }, tree);
}

/** The entry with each choice as it is stored, in whichever language it was typed or pasted. */
export function withStoredChoices(content: ContentDescriptor, tree: Tree): Tree {
  return withStored(tree, fieldsOf(content), []);
}
