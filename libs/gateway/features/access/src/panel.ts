import { CONTENT_KINDS } from '@fragua/contracts';
import { arg, optional, type Outcome } from '@fragua/gateway/chat';
import { meets, RIGHTS } from '@fragua/kernel';
import { type LinkTexts, makerOf, privateLink } from './links';
import { type Chat, chatCommand } from './texts';

const PANEL_SECONDS = 3600;

/** It has no right that the speaker lacks. */
function staffLink(chat: Chat, texts: Omit<LinkTexts, 'text'>): Promise<Outcome> {
  const { speaker, actor, t } = chat;
  const rights = makerOf(chat) && !speaker.rights ? undefined : RIGHTS.filter((right) => meets(speaker.rights, right));
  return privateLink(
    chat,
    { scope: 'admin', label: 'panel', rights, expiresIn: PANEL_SECONDS, actor },
    { ...texts, text: t.access.panelText },
  );
}

export const panel = chatCommand({
  id: 'panel',
  topic: 'admin',
  admin: true,
  right: 'either',
  answers: 'private',
  args: {},
  wording: (t) => t.access.panel,
  run: (chat) => staffLink(chat, { title: chat.t.access.panelTitle, open: chat.t.access.openPanel }),
});

export const cardEditor = chatCommand({
  id: 'deck-edit',
  topic: 'admin',
  admin: true,
  right: 'content',
  answers: 'private',
  args: { name: optional(arg.deck) },
  wording: (t) => t.access.cardEditor,
  async run(chat, { name }) {
    const deck = name === undefined ? undefined : await chat.ask(CONTENT_KINDS.decks.get, { name });
    if (deck?.status === 'refused') return deck;
    const { cardEditorTitle: title, openCardEditor: open } = chat.t.access;
    return staffLink(chat, { title, open, place: ['admin', 'decks', ...(deck ? ['entry', deck.data.key] : [])] });
  },
});
