import type * as es from '../es/general';
import { topicNames } from './topics';

export const general: typeof es.general = {
  units: {
    coins: ['coin', 'coins'],
    gems: ['gem', 'gems'],
    xp: ['XP', 'XP'],
    drops: 'drops',
    tools: { pickaxe: 'pickaxe', rod: 'rod', axe: 'axe' },
    leastTier: (tool, tier) => `${tool} of tier ${tier} or higher`,
    nothing: 'nothing',
    someone: 'someone',
  },
  paging: {
    previous: '◀ Previous',
    next: 'Next ▶',
    pageOf: (page, pages) => (pages ? `Page ${page} of ${pages}` : `Page ${page}`),
  },
  itemTypes: {
    consumable: 'Consumable',
    material: 'Material',
    equipment: 'Equipment',
    key_item: 'Key item',
    currency: 'Currency',
    card: 'Card',
  },
  rarities: {
    common: 'Common',
    uncommon: 'Uncommon',
    rare: 'Rare',
    epic: 'Epic',
    legendary: 'Legendary',
    mythic: 'Mythic',
  },
  slots: { weapon: 'Weapon', armor: 'Armour', accessory: 'Accessory' },
  stats: { hp: 'HP', mana: 'Mana', attack: 'Attack', defense: 'Defence', speed: 'Speed' },
  free: 'Free',
  topicNames,
  pending: '⏳ This is taking longer than usual. Do not repeat it: nothing is lost, and it will not be applied twice.',
  usage: (usage) => `Usage: ${usage}`,
  longReason: (most) => ({ path: 'reason', message: `takes up to ${most} characters` }),
  severalReadings: 'That can be read in more than one way. Pick one, or put the name in quotes.',
  retiredItem: (name) => `${name} is retired: whoever has it keeps it, but it can no longer be obtained.`,
  undefinedItem: (key, say) =>
    `That depends on the item “${key}”, which this server does not have yet. An admin can create it with ${say.command(`item-create ${key}`)}.`,
  wearingIt: (name, say) => `What you wear does not count: first take off ${name} with ${say.command('unequip')}.`,
  refusedAs: (code) => `That could not be done (${code}).`,
};
