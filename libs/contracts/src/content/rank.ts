import { contentKind, fieldsAt } from '@fragua/kernel';
import { z } from 'zod';
import { contentNameSchema, discordIdSchema, keySchema, MAX_CONTENT_LEVEL } from './fields';

/** One player may be due them all at once. */
const MAX_RANKS = 50;

export const levelRankSchema = z.object({
  key: keySchema.describe('Unique among ranks.'),
  name: contentNameSchema.describe('What staff see in lists.'),
  level: z.int().min(2).max(MAX_CONTENT_LEVEL).describe('The level from which it is held.'),
  role_id: discordIdSchema.nullable().default(null).describe('The Discord role that it gives.'),
  replacesLower: z.boolean().default(false).describe('Whether it takes away the roles of the ranks at lower levels.'),
});
export type LevelRank = z.infer<typeof levelRankSchema>;

/** The roles that a player of this level is due. */
export function rolesAtLevel(ranks: readonly LevelRank[], level: number): string[] {
  const reached = ranks.filter((rank) => rank.role_id !== null && rank.level <= level);
  const floor = Math.max(0, ...reached.filter((rank) => rank.replacesLower).map((rank) => rank.level));
  return [...new Set(reached.flatMap((rank) => (rank.level >= floor ? (rank.role_id ?? []) : [])))];
}

export const rankKind = contentKind({
  name: 'rank',
  owner: 'combat',
  summary: 'Discord roles that players hold from a level on.',
  noun: { en: 'Rank', es: 'Rango' },
  schema: levelRankSchema,
  maxEntries: MAX_RANKS,
  identify: ({ key, name }) => ({ key, name }),
  keyFields: ['key'],
  telltales: ['replacesLower', 'role_id'],
  standIns: { key: 'new', name: '…', level: 2 },
  blank: { level: 10 },
  groups: [
    [
      {
        name: 'base',
        path: [],
        fields: [
          ...fieldsAt([], { key: 'text', name: 'heading' }),
          { name: 'rankLevel', path: ['level'], is: 'count' },
          { name: 'rewardRole', path: ['role_id'], is: 'role' },
          ...fieldsAt([], { replacesLower: 'flag' }),
        ],
      },
    ],
  ],
});
