import { z } from 'zod';

export const COMPUTER_LEVELS = ['easy', 'normal', 'hard'] as const;
export const computerLevelSchema = z.enum(COMPUTER_LEVELS);
export type ComputerLevel = z.infer<typeof computerLevelSchema>;
