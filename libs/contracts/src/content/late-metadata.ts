import { skillSchema } from '@fragua/engine';
import { z } from 'zod';
import { chestRollsSchema, guaranteeSchema } from './chest';
import { toolSchema } from './gathering';

// An item's `metadata` keeps an admin's own fields, and so these names were in use before they had a meaning. Each is
// stored as written, and counts only if it has its shape and the revision was saved by a version that knows it.

interface LateField {
  readonly shape: z.ZodType;
  readonly description: string;
  /** The one type of item on which it counts. Left out, any. */
  readonly onlyOn?: string;
}

/** Those of three pieces fit in one menu. */
export const MAX_ITEM_SKILLS = 5;

export const LATE_METADATA = {
  abilities: {
    shape: z.array(skillSchema).max(MAX_ITEM_SKILLS),
    description: 'Skills that it lends while it is worn.',
    onlyOn: 'equipment',
  },
  tool: { shape: toolSchema, description: 'Makes it a tool for gathering.' },
  rolls: { shape: chestRollsSchema, description: 'How many times one opening rolls the loot.' },
  guarantee: { shape: guaranteeSchema, description: 'A rarity that opening it gives at least once in so many times.' },
  deck: { shape: z.string().trim().min(1).max(200), description: "The name of its card's deck.", onlyOn: 'card' },
  card: { shape: z.int(), description: 'The id of its card within that deck.', onlyOn: 'card' },
} as const satisfies Record<string, LateField>;

export type LateName = keyof typeof LATE_METADATA;
type Late<N extends LateName> = z.output<(typeof LATE_METADATA)[N]['shape']>;

interface Holder {
  readonly type: string;
  readonly metadata: Readonly<Record<string, unknown>>;
  readonly inert?: readonly string[];
}

const FIELDS: Readonly<Record<LateName, LateField>> = LATE_METADATA;
const NAMES = Object.keys(LATE_METADATA) as LateName[];

/** For the schema of `metadata`. The first option takes any value unchanged; the second tells editors what to offer. */
export const lateMetadataShape = Object.fromEntries(
  NAMES.map((name): [LateName, z.ZodType] => {
    const { shape, description } = FIELDS[name];
    const text = `${description} A value of another shape is kept, and does nothing.`;
    return [name, z.union([z.unknown(), shape]).optional().describe(text)];
  }),
) as Record<LateName, z.ZodOptional<z.ZodUnknown>>;

export const inertSchema = z.array(z.string()).max(NAMES.length).optional().meta({
  readOnly: true,
  description: 'Fields of metadata that were saved before they had a meaning. They do nothing until it is saved again.',
});

/** The late fields that the item has, and that mean something on its type. */
export function lateNamesOf({ type, metadata }: Holder): LateName[] {
  return NAMES.filter((name) => (metadata[name] ?? null) !== null && (FIELDS[name].onlyOn ?? type) === type);
}

/** The value of a late field with its defaults, or null unless it counts. It is the only way to read one. */
export function lateMetadata<N extends LateName>(item: Holder, name: N): Late<N> | null {
  if (!lateNamesOf(item).includes(name) || item.inert?.includes(name)) return null;
  // It has passed the shape of this very name.
  return (FIELDS[name].shape.safeParse(item.metadata[name]).data ?? null) as Late<N> | null;
}

/** Marks what would otherwise start to count in a revision from before these fields. With nothing to mark, it is the same object. */
export function withInertMetadata<T extends Holder>(item: T): T {
  const inert = NAMES.filter((name) => lateMetadata(item, name) !== null);
  return inert.length > 0 ? { ...item, inert } : item;
}

/** The item as a file has it. */
export function withoutInert<T extends Holder>(item: T): T {
  return item.inert ? { ...item, inert: undefined } : item;
}
