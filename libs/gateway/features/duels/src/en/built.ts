import type { SlashGroup } from '@fragua/gateway/chat';
import type * as es from '../es/built';

const group: SlashGroup = { name: 'deck-builder', summary: 'Build your own decks for duels.' };

export const built: typeof es.built = {
  commands: {
    list: {
      name: 'deck-builder-view',
      aliases: ['deck-builder'],
      group,
      summary: 'Shows your built decks, or opens one to edit it.',
      args: { name: ['name', 'Which; without one, lists them all'] },
    },
    create: {
      name: 'deck-builder-create',
      group,
      summary: 'Begins a deck, which you then build with menus.',
      args: { name: ['name', 'What to call it'] },
      example: 'My deck',
    },
    remove: {
      name: 'deck-builder-delete',
      group,
      summary: 'Deletes one of your built decks; you keep its cards.',
      args: { name: ['name', 'Which'] },
      example: 'My deck',
    },
    pack: {
      name: 'deck-builder-pack',
      group,
      summary: 'Makes an item for each card of a deck, and its pack.',
      args: { deck: ['deck', 'Its name'] },
      example: 'Forja',
    },
    collection: {
      name: 'collection',
      summary: 'Shows your cards by set, those you lack and where they come from.',
      args: { deck: ['set', 'Its name; without one, lists them all'], page: ['page', 'Page number'] },
    },
  },
  title: '🛠️ Your built decks',
  howTo: (say) =>
    `Begin one with ${say.command('deck-builder-create NAME')}, and choose it with ${say.command('deck NAME')}.`,
  defaultName: (number) => `Deck ${number}`,
  rules: (min, max, copies) => `One leader, and ${min} to ${max} cards with it; up to ${copies} copies of each.`,
  owned: (copies) => `you have ${copies}`,
  gone: '⚠️ no longer exists',
  unsaved: '✏️ Not saved: duels use only what is saved.',
  saved: '✅ Saved.',
  deleted: (name) => `The deck "${name}" is deleted.`,
  sources: 'From which deck or set do you want cards?',
  models: 'Which deck shall I copy? Its cards replace those that are there now.',
  isSet: 'Of this set you can play only the cards that you own.',
  buttons: {
    create: 'New deck',
    add: 'Add cards',
    copy: 'Copy a deck',
    save: 'Save',
    discard: 'Discard changes',
    try: 'Try against the bot',
    tryAt: (level) => `Try on ${level}`,
    back: 'Back to the deck',
    otherDeck: 'Another deck',
  },
  menus: { open: 'Open a deck', deck: 'Pick a deck', add: 'Add a copy', remove: 'Remove a copy' },
  collection: {
    title: '🎴 Collection',
    none: 'This server has no cards to collect yet.',
    noItems: 'No card of this deck is collected.',
    retired: 'It can no longer be obtained.',
    openSet: 'See a set',
  },
  pack: {
    cardKey: 'card',
    packKey: 'pack',
    name: (deck) => `${deck} Pack`,
    made: (cards, pack) =>
      `New card items: ${cards}. Their pack is ${pack}: put it in the shop or in a drop. From now on a built deck needs copies of those cards.`,
  },
};
