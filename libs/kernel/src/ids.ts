import { z } from 'zod';

/** The form of every guild, user and player id. It holds no `.` or `/`, so it is safe in subjects and stream names. */
export const idSchema = z.string().regex(/^[\w-]{1,64}$/, 'must be 1 to 64 letters, digits, "_" or "-"');

export type GuildId = string;

/** Random, and valid in one guild. Only the gateway knows which person it stands for. */
export type PlayerId = string;

/** Marks a field of a contract as a player, so that the gateway can put a user's id in its place, and back. */
export const playerSchema = idSchema.meta({ format: 'player-id' });

export const SERVICES = ['economy', 'inventory', 'combat', 'crafting', 'match', 'progress'] as const;
/** Those that the first release did not have. Its stores lack their tables, and the game plays on while they are down. */
export const LATER_SERVICES: readonly ServiceName[] = ['progress'];
export const serviceNameSchema = z.enum(SERVICES);
export type ServiceName = z.infer<typeof serviceNameSchema>;

/** Who did something that only staff may do. */
export const bySchema = playerSchema.optional().describe('Absent when a program did it.');
