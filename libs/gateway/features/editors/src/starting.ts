import { itemTypeSchema, MAX_NAME_LENGTH, refuse } from '@fragua/contracts';
import { arg, hidden, type Outcome } from '@fragua/gateway/chat';
import { withDraft } from './buttons';
import { check } from './check';
import type { EditedKind } from './description';
import type { DraftState } from './drafts';
import { essentialsOf } from './essentials';
import { showForm } from './form';
import { isTaken, keyFromName } from './keys';
import { EDITED_KINDS, editorOf } from './kinds';
import { draftFor, stateOf } from './opening';
import { showPanel } from './panel';
import { shortened } from './preview';
import { type Chat, chatCommand } from './texts';
import { type Tree, without } from './tree';

const MAX_COPIES = 20;

const word = hidden(arg.word);
const ofAdmins = { topic: 'admin', admin: true, right: 'content', answers: 'form' } as const;

function isNamed(kind: EditedKind): boolean {
  return editorOf(kind).content.keyFields.includes('key');
}

/** Goes straight to the new entry's first form, unless an earlier one was left unsaved. No key holds a space, as a subject here does. */
async function start(chat: Chat, subject: string, kind: EditedKind, seed: Tree, price?: Tree): Promise<Outcome> {
  const editor = editorOf(kind);
  const { tree } = await check(chat, { kind, original: seed, tree: seed }, seed);
  const state = { kind, original: tree, tree, price, priceWas: price, keyFollows: isNamed(kind) };
  const { draft, resumed } = await draftFor(chat, subject, state);
  const first = essentialsOf(editor, draft.tree) ?? editor.sections[0]?.[0];
  return resumed || !first ? showPanel(chat, draft, { news: chat.t.editors.resumed }) : showForm(chat, draft, first);
}

/** With a name and a key that nothing has. Where other fields make the key, the last of them is left to be chosen. */
async function copyOf(chat: Chat, kind: EditedKind, tree: Tree): Promise<Tree> {
  if (!isNamed(kind)) return without(tree, editorOf(kind).content.keyFields.slice(-1));
  for (let number = 1; ; number++) {
    const mark = chat.t.editors.copyMark(number);
    const name = `${shortened(String(tree['name'] ?? ''), MAX_NAME_LENGTH - mark.length - 1)} ${mark}`;
    const key = keyFromName(name) ?? '';
    if (number === MAX_COPIES || !(await isTaken(chat, kind, key, true))) return { ...tree, key, name };
  }
}

async function duplicate(chat: Chat, { kind, stored, tree, price }: DraftState): Promise<Outcome> {
  return start(chat, `copy ${stored?.key ?? ''}`, kind, await copyOf(chat, kind, tree), price);
}

export const startingCommands = [
  chatCommand({
    id: 'editor-new',
    ...ofAdmins,
    args: { kind: word, type: word },
    async run(chat, asked) {
      const kind = EDITED_KINDS.find((each) => each === asked.kind);
      const type = itemTypeSchema.safeParse(asked.type).data;
      if (!kind || (kind === 'item') !== (type !== undefined)) return refuse('unknown_action', {});
      return start(chat, `new ${type ?? ''}`, kind, type ? { type } : {});
    },
  }),
  chatCommand({
    id: 'editor-duplicate',
    ...ofAdmins,
    args: { draft: word, kind: word, key: word },
    async run(chat, asked) {
      if (asked.draft) return withDraft(chat, asked, (draft) => duplicate(chat, draft));
      const kind = EDITED_KINDS.find((each) => each === asked.kind);
      if (!kind || !asked.key) return refuse('unknown_action', {});
      const found = await chat.ask(editorOf(kind).content.get, { name: asked.key });
      return found.status === 'refused' ? found : duplicate(chat, await stateOf(chat, kind, found.data));
    },
  }),
];
