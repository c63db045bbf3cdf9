import { areaReferences } from '@fragua/analysis';
import { type Area, areaSchema, combat } from '@fragua/contracts';
import { type Description, input } from '../description';
import { range } from '../inputs/drops';
import { itemCounts, mobKey, weightedMobs } from '../inputs/goods';
import { description, heading, line } from '../inputs/plain';

export const areaEditor: Description<Area> = {
  kind: 'area',
  content: combat.areas,
  schema: areaSchema,
  identity: ['key'],
  standIns: { key: 'new', name: '…' },
  sections: [
    [
      {
        name: 'base',
        path: [],
        json: 'patch',
        inputs: [
          input('key', line),
          input('name', heading),
          input('description', description),
          input('imageUrl', line),
        ],
      },
      {
        name: 'config',
        path: ['config'],
        json: 'patch',
        inputs: (['minLevel', 'maxLevel', 'danger', 'biome'] as const).map((name) => input(name, line, 'config')),
      },
    ],
  ],
  levelSection: (level, place) => ({
    name: 'level',
    level,
    path: ['levels', place],
    json: 'whole',
    inputs: [
      { name: 'mobs', path: ['levels', place], notation: weightedMobs },
      input('bossKey', mobKey, 'levels', place),
      input('minPlayerLevel', line, 'levels', place, 'requirements'),
      input('items', itemCounts, 'levels', place, 'requirements'),
      input('coins', range, 'levels', place),
    ],
  }),
  references: areaReferences,
  headline: ({ say }, { name, description: text, imageUrl }) => ({
    title: say.template(name),
    text: say.template(text),
    image: imageUrl === null ? undefined : { alt: name, url: imageUrl },
  }),
};
