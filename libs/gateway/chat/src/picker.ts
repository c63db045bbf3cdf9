import type { Picker } from '@fragua/contracts';
import { Servers } from '@fragua/gateway/core';
import { done } from '@fragua/kernel';
import { arg, type Arg, hidden } from './args';
import type { ActionArgs, Chat } from './chat';

const MAX_PICKED = 25;

export interface PickerOptions extends Pick<Picker, 'of' | 'label' | 'forums'> {
  /** Left out, one. */
  readonly max?: number;
  readonly chosen?: readonly string[] | string | null;
}

/** What a picker sends. Its command names it `picked`, and gets nothing when the picker was emptied. */
export const pickedArg: Arg<string[] | undefined> & { readonly hidden: true } = hidden<string[]>({
  ...arg.word,
  read(text) {
    const ids = [...new Set(text.split(/[\s,]+/).filter(Boolean))].map((id) => id.replace(/^<(?:@&|#)(\d+)>$/, '$1'));
    return ids.length <= MAX_PICKED && ids.every((id) => /^\d{1,20}$/.test(id)) ? done(ids) : undefined;
  },
});

function pickable({ gateway, guild }: Chat, { of, forums }: PickerOptions): Picker['known'] {
  const layout = gateway.get(Servers).layoutOf(guild);
  if (!layout) return undefined;
  const fits = (id: string): boolean => {
    // The role that everyone has bears the server's id.
    if (of === 'roles') return id !== guild;
    const place = layout.places ? layout.places.get(id) : 'text';
    return place === 'text' || (place === 'forum' && forums === true);
  };
  return [...layout[of]].filter(([id]) => fits(id)).map(([id, name]) => ({ id, name }));
}

/** A menu of the server's roles or channels. It takes a row of its own, and runs a command that has `picked: pickedArg`. */
export function picker(chat: Chat, options: PickerOptions, command: string, args: ActionArgs = {}): Picker {
  const { of, label, forums, max = 1 } = options;
  const known = pickable(chat, options);
  // Discord refuses a whole message whose menu starts with something that it could not offer.
  const chosen = [options.chosen ?? []].flat().filter((id) => !known || known.some((each) => each.id === id));
  return {
    kind: 'picker',
    of,
    label,
    action: chat.action(command, args),
    max,
    chosen: chosen.slice(0, max),
    forums,
    known,
  };
}
