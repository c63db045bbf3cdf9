import { STAFF_GROUP } from '@fragua/gateway/chat';
import type * as es from './es';

export const guide: typeof es.guide = {
  setup: {
    name: 'setup',
    group: STAFF_GROUP.en,
    summary: 'Sets the server up step by step: language, zone, channels, protections, roles, topics and coins.',
    args: { step: ['step', 'To go straight to one'] },
    example: 'channels',
  },
  steps: {
    language: 'Language · Idioma',
    zone: 'Time zone',
    channels: 'Channels',
    protections: 'Protections',
    world: 'The world',
    staff: 'Staff',
    topics: 'Topics',
    currencies: 'Coins and gems',
  },
  place: (step, steps) => `Step ${step} of ${steps} · Each choice is saved at once`,
  back: '◀ Back',
  next: 'Next ▶',
  goTo: 'Go to another step',
  language: 'Which language should I answer in?\n¿En qué idioma respondo?',
  zone: (zone, now) => `It says when the day turns for the daily reward, quests and offers.\nNow: ${zone} (${now})`,
  pickZone: 'Pick a zone',
  otherZone: 'Another zone…',
  zoneInput: ['Time zone', 'Such as Pacific/Auckland'],
  channels:
    "Choose where people play, where chatting pays and where notices go. A thread counts as its channel. Staff's commands and those for privacy work in any.",
  chatCoinsOff: (say) => `Chatting pays nothing yet: ${say.command('config chatCoins 2')}`,
  protections: 'On a public server they hold back fake accounts and traded wins. Among friends there is no need.',
  recommended: (now, value) => `Now: ${now} · Recommended: ${value}`,
  protect: 'Turn on the recommended ones',
  unprotect: 'Turn them all off',
  emptyWorld:
    'There is nothing to play yet. The starter world brings items, a shop, areas, enemies, quests and decks, and all of it can be edited afterwards.',
  hasWorld: 'This server has content already. Installing the starter world only adds what is missing.',
  more: "That is enough to start. The menu also has the staff's roles, the topics and the names of coins and gems.",
  staff: 'Whoever has Manage Server holds every right, and only they can change these roles.',
  topics:
    'Press a topic to switch it off or on. Nothing new starts in one that is off, but what is under way can be finished or withdrawn. “Trading” includes payments and gifts.',
  currencies: 'Give them a name, a plural and an emoji of your own. Typing “coins” and “gems” will still work.',
  rename: { coins: 'Rename coins', gems: 'Rename gems' },
  lookInputs: [
    ['Name', 'Such as “doubloon”. Empty, the usual one'],
    ['Plural', 'Such as “doubloons”. Empty, the same as the name'],
    ['Emoji', "Such as 💰, or one of the server's: <:name:id>"],
  ],
};

export const refusals: typeof es.refusals = {
  currency_clash: ({ name }) => `“${name}” would stand for both coins and gems. Give one of them another.`,
};
