import { MAX_KEY_LENGTH } from '@fragua/contracts';
import { foldName } from '@fragua/kernel';
import type { EditedKind } from './description';
import type { DraftState } from './drafts';
import { editorOf } from './kinds';
import type { Chat } from './texts';
import { isBlank, type Tree, withValue } from './tree';

/** Enough of a long name's end to tell its copies apart. */
const KEPT_END = 10;

/** `Poción de Vida` gives `pocion_de_vida`. It may be empty, or too long for a key. */
export function slugOf(name: string): string {
  return foldName(name.normalize('NFC'))
    .replace(/[^\p{L}\p{N}.-]+/gu, '_')
    .replace(/^[_.-]+|_$/g, '');
}

export function keyFromName(name: unknown): string | undefined {
  const slug = typeof name === 'string' ? slugOf(name) : '';
  return (
    (slug.length > MAX_KEY_LENGTH ? slug.slice(0, MAX_KEY_LENGTH - KEPT_END) + slug.slice(-KEPT_END) : slug) ||
    undefined
  );
}

/** The key follows the name until the admin types one. */
export function withFollowingKey({ keyFollows, stored, tree: before }: DraftState, tree: Tree): Tree {
  const isUntyped =
    isBlank(tree['key']) || (tree['key'] === before['key'] && before['key'] === keyFromName(before['name']));
  return keyFollows && !stored && isUntyped ? withValue(tree, ['key'], keyFromName(tree['name'])) : tree;
}

/** In an outage it seems free. Saving never writes over what has it. */
export async function isTaken(chat: Chat, kind: EditedKind, key: string, orRetired: boolean = false): Promise<boolean> {
  const found = await chat.ask(editorOf(kind).content.get, { name: key });
  return found.status === 'done' && foldName(found.data.key) === foldName(key) && (orRetired || !found.data.retired);
}
