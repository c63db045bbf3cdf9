import { refuse } from '@fragua/contracts';
import type { Outcome } from '@fragua/gateway/chat';
import { type Draft, Drafts } from './drafts';
import { refuseInPanel } from './panel';
import type { Chat } from './texts';

export interface Pressed {
  readonly draft?: string;
  readonly version?: number;
}

export async function withDraft(
  chat: Chat,
  { draft: id = '' }: Pressed,
  run: (draft: Draft) => Promise<Outcome> | Outcome,
): Promise<Outcome> {
  const draft = await new Drafts(chat).find(id);
  return draft && !draft.closed ? run(draft) : refuse('no_draft', {});
}

/** Shows the draft as it now is, so that the admin can carry on from there. */
export function refuseAsStale(chat: Chat, { id }: Pick<Draft, 'id'>): Promise<Outcome> {
  return withDraft(chat, { draft: id }, (draft) =>
    refuseInPanel(chat, draft, refuse('stale', {}), { news: chat.t.editors.stale }),
  );
}

/**
 * A button that changes a draft. It acts only on the version that it was made for, and the same request again gets the
 * same reply. `change` gives the changes to make, or a reply in their place.
 */
export async function changeDraft(
  chat: Chat,
  { draft: id = '', version }: Pressed,
  change: (draft: Draft) => Promise<Partial<Draft> | Outcome> | Partial<Draft> | Outcome,
  show: (draft: Draft) => Promise<Outcome> | Outcome,
): Promise<Outcome> {
  const drafts = new Drafts(chat);
  const draft = await drafts.find(id);
  if (draft?.request === drafts.request) return show(draft);
  if (!draft || draft.closed) return refuse('no_draft', {});
  if (draft.version !== version) return refuseAsStale(chat, draft);
  const changes = await change(draft);
  if ('status' in changes) return changes;
  const changed = (await drafts.change(draft, changes)) ?? (await drafts.find(id));
  return changed?.request === drafts.request ? show(changed) : refuseAsStale(chat, draft);
}
