import type { editorRefusals } from '@fragua/contracts';
import { findingLines, lines, type RefusalTexts, wording } from '@fragua/gateway/chat';
import type * as es from '../es/editors';
import { inputs } from './inputs';

const newKey = { key: ['key', 'Its key, with no spaces, or its name'] } as const;
const byName = 'Its name or key';

export const editors: typeof es.editors = {
  create: {
    item: wording({
      name: 'item-create',
      summary: 'Opens the editor for a new item.',
      args: newKey,
      example: 'health_potion',
    }),
    area: wording({ name: 'area-create', summary: 'Opens the editor for a new area.', args: newKey, example: 'swamp' }),
    mob: wording({
      name: 'mob-create',
      summary: 'Opens the editor for a new enemy.',
      args: newKey,
      example: 'giant_toad',
    }),
  },
  open: {
    item: wording({
      name: 'item-edit',
      summary: 'Edits an item: its details, effect, recipe and smelting.',
      args: { name: ['item', byName] },
      example: 'health_potion',
    }),
    offer: wording({
      name: 'offer-edit',
      summary: 'Edits an offer of the shop.',
      args: { name: ['offer', 'Its id, or the item that it sells'] },
      example: 'health_potion',
    }),
    area: wording({
      name: 'area-edit',
      summary: 'Edits an area and its levels.',
      args: { name: ['area', byName] },
      example: 'swamp',
    }),
    mob: wording({
      name: 'mob-edit',
      summary: 'Edits an enemy, or creates it if there is none.',
      args: { name: ['mob', byName] },
      example: 'giant_toad',
    }),
  },
  createOffer: wording({
    name: 'offer-create',
    summary: 'Opens the editor for a new offer of the shop.',
    args: { item: ['item', 'What is sold; it can be chosen later'] },
  }),
  areaLevel: wording({
    name: 'area-level',
    summary: "Sets up an area's levels: their mobs, boss and requirements.",
    args: { name: ['area', byName], level: ['level', 'The level to edit or add'] },
    example: 'swamp 2',
  }),
  createMutation: wording({
    name: 'mutation-create',
    summary: 'Opens the editor for a new mutation.',
    args: { item: ['item', 'What is changed'], result: ['result', 'Into what'] },
    example: 'iron_sword steel_sword',
  }),
  editMutation: wording({
    name: 'mutation-edit',
    summary: 'Edits a mutation.',
    args: { name: ['item', 'What is changed'], result: ['result', 'Into what, if there is a choice'] },
    example: 'iron_sword',
  }),

  kinds: { item: 'Item', offer: 'Offer', area: 'Area', mob: 'Mob', mutation: 'Mutation' },
  sections: {
    base: 'Base',
    value: 'Value',
    itemMetadata: 'Metadata',
    icon: 'Icon',
    tool: 'Tool',
    effect: 'Effect',
    gear: 'Attributes',
    recipe: 'Recipe',
    smelting: 'Smelting',
    loot: 'Loot',
    price: 'Price',
    window: 'Window',
    limits: 'Limits',
    offerMetadata: 'Metadata',
    config: 'Settings',
    level: 'Level',
    gather: 'Gathering',
    boss: 'Boss',
    stats: 'Stats',
    drops: 'Drops',
    behavior: 'Behaviour',
    scaling: 'Scaling',
    more: 'More',
    requirements: 'Requirements',
    json: 'JSON',
  },
  choices: { type: 'Type', rarity: 'Rarity' },
  effects: {
    heal: 'heal',
    heal_mana: 'mana',
    buff_attack: 'attack',
    buff_defense: 'defence',
    buff_speed: 'speed',
    teleport: 'teleport',
    role: 'role',
  },
  inputs,
  yes: 'yes',
  no: 'no',

  save: 'Save',
  cancel: 'Cancel',
  fix: 'Fix',
  edit: 'Edit',
  back: 'Back to the editor',
  download: 'Download',
  addLevel: 'Add level',
  editLevel: 'Edit level',
  removeLevel: 'Remove level',

  newDraft: 'New draft. Nothing changes in the game until you press Save.',
  draftOf: (key, revision, retired) =>
    `Draft of ${key}, revision ${revision}. ${retired ? 'It is retired, and Save brings it back.' : 'Nothing changes in the game until you press Save.'}`,
  resumed: 'You are carrying on with the draft that you left unsaved. Cancel discards it.',
  alsoEditing: (admins) => `Note: another draft of this is open, by ${admins}.`,
  newMob: (near) => `There is no such mob, so you are creating it.${near && ` If you meant ${near}, press Cancel.`}`,
  missing: (fields) => `Missing: ${fields}.`,
  warnings: '⚠️ Warnings',
  notApplied: (sections) => `Some text in ${sections} has not been applied; open it to fix it.`,
  formRefused: 'The form was not applied. What you typed is still there: press Fix.',
  stale: 'That button was for an earlier version of the draft, so nothing was done. This is how it stands.',
  staleForm: 'That section changed while you had the form open. What you typed is still there: press Fix.',
  tooLongToShow: 'Too long to show. Leave it empty to keep it, or use Download and upload it under JSON.',
  downloaded: 'The draft as it stands. You can edit it and upload it with the JSON button.',
  notSaved: 'It cannot be saved yet.',
  saved: (key) => `Saved as ${key}. It is in the game now.`,
  cancelled: 'Draft discarded. Nothing has changed.',

  createdMeanwhile: (key) => `"${key}" already exists, so it was not overwritten.`,
  retiredMeanwhile: 'It is retired now; saving brings it back.',
  nothingLost: 'Your draft is intact. Merge the two versions, look it over and save.',
  theirChanges: 'Their changes',
  clashes: 'Changed in both versions',
  clash: (field, mine, theirs) => `${field}: yours ${mine}, theirs ${theirs}`,
  merge: 'Merge',
  mergeMine: 'Merge with my values',
  mergeTheirs: 'Merge with their values',
  merged: 'The two versions are merged. Look it over and press Save.',

  fixedKey: (key) => `it is stored as "${key}", and that cannot change; create another if you need one.`,
  notAnObject: 'this takes a JSON object, in braces: { … }.',
  tooMany: (limit) => `the list can have at most ${limit} entries.`,
  nameMissing: (typed) => `"${typed}" lacks a name.`,
  badAmount: (typed) => `"${typed}" is no amount; write a whole number, such as 3, 1,000 or 1.5k.`,
  listedTwice: (key) => `"${key}" is listed twice.`,
  moneyAlwaysDrops: (typed) => `coins and gems take no chance; remove it from "${typed}".`,
};

export const refusals: RefusalTexts<typeof editorRefusals> = {
  already_exists: ({ key }) => `"${key}" already exists. Press Edit, or create another with a different key.`,
  invalid_entry: ({ errors }) => lines('Some of it is not valid:', ...findingLines(errors)),
  no_draft: () => 'That draft was saved or discarded, or has expired. Open the editor again with its command.',
};
