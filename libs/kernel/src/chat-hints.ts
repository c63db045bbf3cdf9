import { z } from 'zod';

/** The most labels that travel beside a reply. Chat asks for any others. */
export const MAX_INCLUDED = 50;

/** Goes beside the input of a request from chat, so that the service can spare chat further requests. */
export const chatHintsSchema = z.object({
  /** Other readings of the message. A rule that heeds them refuses as `ambiguous` if an item is called so. */
  rivalNames: z.array(z.string()).optional(),
});
export type ChatHints = z.infer<typeof chatHintsSchema>;
