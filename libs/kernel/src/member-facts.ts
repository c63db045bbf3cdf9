import { z } from 'zod';

/** What the gateway knows from Discord, sent beside a command's input so that no caller can state it. */
export const memberFactsSchema = z.object({
  /** The acting member's roles. The one that every member has bears the guild's id. */
  worn: z.array(z.string()).optional(),
  /** The roles that the bot could give right now. */
  grantable: z.array(z.string()).optional(),
});
export type MemberFacts = z.infer<typeof memberFactsSchema>;
