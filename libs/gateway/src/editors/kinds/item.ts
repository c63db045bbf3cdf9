import { itemReferences } from '@fragua/analysis';
import { inventory, type Item, itemSchema } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import { RARITY_COLORS } from '../../chat/view';
import {
  type Description,
  type Input,
  input,
  type InputName,
  type Notation,
  type Section,
  type SectionName,
} from '../description';
import { drops } from '../inputs/drops';
import { itemCounts, itemKey, price } from '../inputs/goods';
import { amount, chance, description, heading, line, oneOf, role, seconds, yesOrNo } from '../inputs/plain';

const slot = oneOf((texts) => texts.slots);

function ofMetadata(name: SectionName, fields: readonly (readonly [InputName, Notation])[]): Section {
  return {
    name,
    path: ['metadata'],
    inputs: fields.map(([field, notation]): Input => input(field, notation, 'metadata')),
  };
}

export const itemEditor: Description<Item> = {
  kind: 'item',
  content: inventory.items,
  schema: itemSchema,
  identity: ['key'],
  standIns: { key: 'new', name: '…', type: 'material' },
  sections: [
    [
      {
        name: 'base',
        path: [],
        inputs: [
          input('key', line),
          input('name', heading),
          input('description', description),
          input('stackable', yesOrNo),
          input('maxStack', amount),
        ],
      },
      { name: 'value', path: ['value'], inputs: [input('value', price)] },
      {
        ...ofMetadata('itemMetadata', [
          ['level_req', line],
          ['tier', line],
        ]),
        json: 'whole',
      },
      { name: 'icon', path: [], inputs: [input('icon', heading)] },
    ],
    [
      ofMetadata('effect', [
        ['effect', line],
        ['amount', line],
        ['duration', seconds],
        ['cooldown', seconds],
        ['role_id', role],
      ]),
      ofMetadata('gear', [
        ['slot', slot],
        ['attack', line],
        ['defense', line],
        ['speed', line],
        ['durability', amount],
      ]),
      ofMetadata('recipe', [
        ['recipe', itemCounts],
        ['crafting_time', seconds],
        ['success_rate', chance],
        ['craftable', yesOrNo],
      ]),
      ofMetadata('smelting', [
        ['smelts_into', itemKey],
        ['smelting_time', seconds],
        ['fuel_cost', amount],
        ['smeltable', yesOrNo],
      ]),
      ofMetadata('loot', [['loot', drops]]),
    ],
  ],
  choices: [
    { field: 'type', labels: (texts) => texts.itemTypes },
    { field: 'rarity', labels: (texts) => texts.rarities },
  ],
  references: itemReferences,
  headline({ say, facts }, { key, name, description: text, icon, type, rarity, value }) {
    // Templates then read the draft, and not what is stored.
    const held = facts.items.get(key)?.held ?? 0;
    facts.items.set(key, { key, name, icon, type, rarity, value: value.coins, retired: false, held });
    return { title: say.asset(itemAsset(key)), text: say.template(text, itemAsset(key)), color: RARITY_COLORS[rarity] };
  },
};
