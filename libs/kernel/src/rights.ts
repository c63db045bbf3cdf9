import { z } from 'zod';

/** `manage` is Discord's Manage Server: it alone changes who holds the other two. */
export const RIGHTS = ['content', 'money', 'manage'] as const;
export const rightSchema = z.enum(RIGHTS);

/** `grant` is the part of `money` that a granting token has. */
export type Right = z.infer<typeof rightSchema> | 'grant';

/** What a staff command asks of its caller. `either` suits one that only reads. */
export const needSchema = z.enum([...RIGHTS, 'grant', 'either', 'both']);
export type Need = z.infer<typeof needSchema>;

/** Those of an admin whose rights are not named. */
export const BOTH_RIGHTS = ['content', 'money'] as const;

/** Whether an admin's rights meet a need. A command that names no right needs both. */
export function meets(rights: readonly Right[] = BOTH_RIGHTS, need: Need = 'both'): boolean {
  switch (need) {
    case 'either':
      return BOTH_RIGHTS.some((right) => rights.includes(right));
    case 'both':
      return BOTH_RIGHTS.every((right) => rights.includes(right));
    case 'grant':
      return rights.includes('money') || rights.includes('grant');
    default:
      return rights.includes(need);
  }
}
