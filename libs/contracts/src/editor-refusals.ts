import { findingSchema } from '@fragua/kernel';
import { z } from 'zod';

/** What the content editors refuse. */
export const editorRefusals = {
  already_exists: z.object({ key: z.string() }),
  /** A form, or a draft that was to be saved. `input` is the form's input in which the fault lies. */
  invalid_entry: z.object({ errors: z.array(findingSchema.extend({ input: z.string().optional() })) }),
  /** The draft was saved or discarded, or has expired. */
  no_draft: z.object({}),
};
