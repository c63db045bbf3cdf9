import { STAFF_GROUP } from '@fragua/gateway/chat';
import type * as es from './es';

export const access: typeof es.access = {
  web: {
    name: 'web',
    summary: 'Gives you a private link to play your game in a browser.',
    args: { close: ['action', '“close” revokes every link that you have asked for'] },
  },
  webTitle: 'Your game on the web',
  webText: (life, say) =>
    `The link expires in ${life}. Whoever has it can play as you and spend what is yours, so keep it to yourself. If it gets out, revoke it with ${say.command('web close')}.`,
  openWeb: 'Play on the web',
  linksClosed: 'None of the links that you asked for works any more. Your game is unchanged.',
  panel: { name: 'panel', summary: 'Gives you a private link to manage the game on the web.', args: {} },
  panelTitle: 'Admin panel',
  panelText: (life) =>
    `The link expires in ${life}. Whoever has it can manage this server and play as you, so keep it to yourself.`,
  openPanel: 'Open the panel',
  cardEditor: {
    name: 'deck-edit',
    group: STAFF_GROUP.en,
    summary: 'Gives you a private link to the card editor on the web.',
    args: { name: ['deck', 'The one to edit; without it, the list of decks'] },
  },
  cardEditorTitle: 'Card editor',
  openCardEditor: 'Open the card editor',
};
