import { type ContentField, contentKind, type FieldGroup, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { dropRangeSchema } from './drops';
import {
  brokenRule,
  contentDescriptionSchema,
  contentLevelSchema,
  contentNameSchema,
  contentText,
  DERIVED_DEFAULT,
  itemCountsSchema,
  keySchema,
  MAX_CONTENT_LEVEL,
  MAX_LIST,
  MAX_NAME_LENGTH,
  secondsSchema,
  weightSchema,
} from './fields';
import { gatherSchema } from './gathering';
import { rewardsSchema } from './rewards';

const gate = z.int().min(0).max(MAX_CONTENT_LEVEL).default(1);

export const areaRequirementsSchema = z.object({
  minPlayerLevel: gate.describe('The player level needed.'),
  items: itemCountsSchema.prefault({}).describe('Items that the player must hold; they are not spent.'),
});

/** On its own, a level with no number has `level` 0; in an area it takes its place in the list. */
export const areaLevelSchema = z
  .object({
    level: contentLevelSchema.default(0).meta({
      ...DERIVED_DEFAULT,
      description: 'Its number, which scales its mobs. Defaults to its place in the list.',
    }),
    mobs: z.array(keySchema).max(MAX_LIST).default([]).describe('The mobs that exploring draws from.'),
    weights: z.array(weightSchema).max(MAX_LIST).default([]).describe('Relative, one for each mob. Default: even.'),
    bossKey: keySchema.nullable().default(null).describe('The mob that must fall to open the next level.'),
    requirements: areaRequirementsSchema.prefault({}).describe('What a player needs to enter.'),
    coins: dropRangeSchema.nullable().default(null).describe('Coins added to every kill.'),
    // These are absent unless they are set, as in the revisions that were stored before them.
    gather: gatherSchema.optional().describe('What can be gathered here.'),
    bossCooldown: secondsSchema.optional().describe('Seconds before a player who beat the boss can face it again.'),
    firstWin: rewardsSchema.optional().describe("Paid for a player's first win over the boss."),
  })
  .overwrite((level) => (level.weights.length > 0 ? level : { ...level, weights: level.mobs.map(() => 1) }))
  .refine(
    ({ mobs, weights }) =>
      weights.length === mobs.length && (mobs.length === 0 || weights.some((weight) => weight > 0)),
    brokenRule('invalid_weights', 'weights'),
  );
export type AreaLevel = z.infer<typeof areaLevelSchema>;

const levelsSchema = z
  .array(areaLevelSchema)
  .max(MAX_LIST)
  .overwrite((levels) => levels.map((level, index) => ({ ...level, level: level.level || index + 1 })))
  .superRefine((levels, context) => {
    levels.forEach(({ level }, index) => {
      if (levels.findIndex((other) => other.level === level) < index)
        context.addIssue({ code: 'custom', ...brokenRule('duplicate_level', index, 'level') });
    });
  })
  .overwrite((levels) => levels.toSorted((a, b) => a.level - b.level));

export const areaConfigSchema = z
  .object({
    minLevel: gate.describe('The player level needed.'),
    maxLevel: contentLevelSchema.nullable().default(null).describe('Shown as advice.'),
    danger: contentText(MAX_NAME_LENGTH).nullable().default(null).describe('Shown as advice, such as low or high.'),
    biome: contentText(MAX_NAME_LENGTH).nullable().default(null).describe('Shown as advice, such as forest.'),
  })
  .refine(
    ({ minLevel, maxLevel }) => maxLevel === null || minLevel <= maxLevel,
    brokenRule('invalid_range', 'maxLevel'),
  );

const imageUrlSchema = contentText(500).refine(
  (text) => /^https?:\/\/\S+$/i.test(text) && URL.canParse(text),
  brokenRule('invalid_url'),
);

export const areaSchema = z.object({
  key: keySchema.describe('Unique among areas.'),
  name: contentNameSchema.describe('What players see. May hold template variables.'),
  description: contentDescriptionSchema.describe('May hold template variables.'),
  imageUrl: imageUrlSchema.nullable().default(null).describe('The http or https address of a picture.'),
  config: areaConfigSchema.prefault({}).describe('Who it is meant for.'),
  levels: levelsSchema.default([]).describe('Its levels, which open in rising order.'),
});
export type Area = z.infer<typeof areaSchema>;
export type AreaInput = z.input<typeof areaSchema>;

const levelFields: ContentField[] = [
  { name: 'mobs', path: [], is: 'weighted', of: 'mob' },
  ...fieldsAt([], { bossKey: { is: 'key', of: 'mob' } }),
  ...fieldsAt(['requirements'], { minPlayerLevel: 'number', items: 'itemCounts' }),
  ...fieldsAt([], { coins: 'range' }),
];

const levelGroups: FieldGroup[] = [
  {
    name: 'gather',
    path: ['gather'],
    fields: [
      ...fieldsAt(['gather'], { tool: 'text', minTier: 'number', drops: 'drops', rolls: 'number' }),
      { name: 'gatherCooldown', path: ['gather', 'cooldown'], is: 'seconds' },
    ],
  },
  {
    name: 'boss',
    path: [],
    fields: [
      ...fieldsAt([], { bossCooldown: 'seconds', firstWin: 'cost' }),
      { name: 'firstWinXp', path: ['firstWin', 'xp'], is: 'count' },
      { name: 'firstWinTitle', path: ['firstWin', 'title'], is: 'text' },
      { name: 'firstWinRole', path: ['firstWin', 'role_id'], is: 'role' },
    ],
  },
];

export const areaKind = contentKind({
  name: 'area',
  owner: 'combat',
  summary: 'Places to explore.',
  noun: { en: 'Area', es: 'Área' },
  schema: areaSchema,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['levels', 'config', 'imageUrl'],
  standIns: { key: 'new', name: '…' },
  blank: { levels: [{ level: 1, mobs: [] }] },
  groups: [
    [
      {
        name: 'base',
        path: [],
        json: 'patch',
        fields: fieldsAt([], { key: 'text', name: 'heading', description: 'description', imageUrl: 'text' }),
      },
      {
        name: 'config',
        path: ['config'],
        json: 'patch',
        fields: fieldsAt(['config'], { minLevel: 'number', maxLevel: 'number', danger: 'text', biome: 'text' }),
      },
    ],
  ],
  fields: fieldsAt([], { levels: { is: 'rows', fields: levelFields, groups: levelGroups } }),
});
