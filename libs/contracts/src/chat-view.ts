import { z } from 'zod';

/*
 * What a reply looks like, on no surface in particular. Every string is plain text, never Markdown or HTML, and of any
 * length: a surface escapes it and cuts it to its own limits. `<@id>` may name a user, and `<:name:id>` an emoji.
 */

const actionSchema = z.string().describe('Send it as `action` to the chat route.');

export const buttonSchema = z.object({
  kind: z.literal('button'),
  label: z.string(),
  action: actionSchema,
  style: z.enum(['primary', 'secondary', 'success', 'danger']).optional(),
  disabled: z.boolean().optional(),
});
export type Button = z.infer<typeof buttonSchema>;

export const linkSchema = z.object({ kind: z.literal('link'), label: z.string(), url: z.string() });

/** Choosing an option is the same as pressing a button with its action. Discord shows 25 options at most. */
export const menuSchema = z.object({
  kind: z.literal('menu'),
  label: z.string(),
  options: z.array(z.object({ label: z.string(), description: z.string().optional(), action: actionSchema })),
});
export type Menu = z.infer<typeof menuSchema>;

/** Chooses among the server's roles or channels. Discord shows its own menu of them. */
export const pickerSchema = z.object({
  kind: z.literal('picker'),
  of: z.enum(['roles', 'channels']),
  label: z.string(),
  action: actionSchema.describe('Send it with `values.picked`: ids with spaces between them, or empty for none.'),
  max: z.int().min(1).max(25).describe('How many may be picked.'),
  chosen: z.array(z.string()).describe('The ids that are picked now.'),
  forums: z.boolean().optional().describe('Whether a channel that holds only threads will do.'),
  known: z
    .array(z.object({ id: z.string(), name: z.string() }))
    .optional()
    .describe('What there is to pick. Left out where no bot is in the server: then ids must be typed.'),
});
export type Picker = z.infer<typeof pickerSchema>;

export const controlSchema = z.discriminatedUnion('kind', [buttonSchema, linkSchema, menuSchema, pickerSchema]);
export type Control = z.infer<typeof controlSchema>;

export const formInputSchema = z.object({
  name: z.string(),
  label: z.string(),
  kind: z.enum(['line', 'paragraph', 'file']),
  value: z.string().optional(),
  hint: z.string().optional(),
  options: z
    .array(z.string())
    .optional()
    .describe('What a line may hold, to be shown as a menu. Discord shows 25 at most.'),
  required: z.boolean().optional(),
});
export type FormInput = z.infer<typeof formInputSchema>;

/** Submitted as its action, with `values` by input name. Discord shows 5 inputs at most. */
export const formSchema = z.object({ title: z.string(), action: actionSchema, inputs: z.array(formInputSchema) });
export type Form = z.infer<typeof formSchema>;

export const fieldSchema = z.object({ name: z.string(), value: z.string(), inline: z.boolean().optional() });
export type Field = z.infer<typeof fieldSchema>;

export const viewSchema = z.object({
  title: z.string().optional(),
  text: z.string().optional(),
  fields: z.array(fieldSchema).optional(),
  footer: z.string().optional(),
  color: z.string().optional().describe('As #rrggbb.'),
  image: z.object({ alt: z.string(), url: z.string().optional(), svg: z.string().optional() }).optional(),
  file: z.object({ name: z.string(), content: z.string() }).optional(),
  controls: z
    .array(z.array(controlSchema))
    .optional()
    .describe('Up to 5 rows, each of up to 5 buttons, one menu or one picker.'),
  form: formSchema.optional(),
  private: z.boolean().optional().describe('Only the person who asked may see it.'),
  replaces: z.boolean().optional().describe('After a button, it takes the place of the view that had the button.'),
  subject: z.string().optional().describe('Views with the same subject show one thing as it changes, such as a board.'),
  sequel: z
    .string()
    .optional()
    .describe(
      "After a button of a private view: this view takes its subject's place, and this action's the private one's.",
    ),
  opens: z
    .string()
    .optional()
    .describe('Its subject begins here, and may be given a place of its own by this name, such as a thread.'),
  follows: z
    .object({ subject: z.string(), action: actionSchema })
    .optional()
    .describe('A private view that goes out of date as that subject changes, and the action that shows it anew.'),
  awaits: z
    .object({ proposal: z.string(), until: z.number() })
    .optional()
    .describe('Its controls answer this proposal, and are of no use once that is settled or its time is up.'),
  settles: z.string().optional().describe('The proposal that no longer waits for an answer.'),
  addressed: z.array(z.string()).optional().describe('Users whose attention it asks for.'),
});
export type View = z.infer<typeof viewSchema>;
