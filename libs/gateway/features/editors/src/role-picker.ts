import type { Control, Picker } from '@fragua/contracts';
import { picker } from '@fragua/gateway/chat';
import type { Description, Input } from './description';
import type { Draft } from './drafts';
import { role } from './inputs/plain';
import { levelSections, levelsOf } from './sections';
import type { Chat } from './texts';
import { type Tree, valueAt } from './tree';

const MAX_ROWS = 5;
const MAX_BUTTONS = 5;

/** The role of an entry, or of the level in hand. None has more than one. */
export function roleInputOf(editor: Description, tree: Tree, level?: number): Input | undefined {
  if (editor.hasRole?.(tree) === false) return undefined;
  const ofLevel = level !== undefined && levelsOf(tree).includes(level) ? levelSections(editor, tree, level) : [];
  return [...ofLevel, ...editor.sections.flat()]
    .flatMap(({ inputs }) => inputs)
    .find(({ notation }) => notation === role);
}

export function rolePicker(chat: Chat, { id, version, tree }: Draft, { name, path }: Input, level?: number): Picker {
  const chosen = valueAt(tree, path);
  const [label] = chat.t.editors.inputs[name];
  const options = { of: 'roles', label, chosen: typeof chosen === 'string' ? chosen : null } as const;
  return picker(chat, options, 'editor-role', { draft: id, version, level });
}

/** A panel's rows with a menu of roles above the last, or where they are too many, with a button that opens one. */
export function withRolePicker(
  chat: Chat,
  editor: Description,
  draft: Draft,
  rows: Control[][],
  level?: number,
): Control[][] {
  const input = roleInputOf(editor, draft.tree, level);
  if (!input) return rows;
  if (rows.length < MAX_ROWS) return rows.toSpliced(-1, 0, [rolePicker(chat, draft, input, level)]);
  const roomy = rows.find((row) => row.length < MAX_BUTTONS && row.every(({ kind }) => kind === 'button'));
  const button = chat.button(chat.t.editors.pickRole, 'editor-roles', { draft: draft.id, level });
  return rows.map((row) => (row === roomy ? [...row, button] : row));
}
