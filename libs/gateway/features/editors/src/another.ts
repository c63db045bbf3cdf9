import type { Menu } from '@fragua/contracts';
import type { EditedKind } from './description';
import { EDITED_KINDS } from './kinds';
import type { Chat } from './texts';

/** Starts the next entry from the one just saved. Its own kind comes first. */
export function anotherMenu(chat: Chat, saved: EditedKind): Menu {
  const { editors, itemTypes } = chat.t;
  const kinds = EDITED_KINDS.toSorted((a, b) => Number(b === saved) - Number(a === saved));
  const options = kinds.flatMap((kind) =>
    kind === 'item'
      ? Object.entries(itemTypes).map(([type, label]) => ({
          label: `${editors.kinds.item}: ${label}`,
          action: chat.action('editor-new', { kind, type }),
        }))
      : [{ label: editors.kinds[kind], action: chat.action('editor-new', { kind }) }],
  );
  const cards = { label: editors.cardEditor, action: chat.action('deck-edit') };
  return { kind: 'menu', label: editors.another, options: [...options, cards] };
}
