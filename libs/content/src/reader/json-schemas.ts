import { itemSchema } from '@fragua/contracts';
import { deckFileSchema } from '@fragua/engine';
import { z } from 'zod';
import { mobFileSchema, worldFileSchema } from './file-schemas';

const FILES = {
  world: ['Fragua world file, format 1', worldFileSchema],
  decks: ['Fragua deck file', z.object({ decks: z.array(deckFileSchema) })],
  item: ['Fragua item', itemSchema],
  mob: ['Fragua mob', mobFileSchema],
} as const;

/** JSON Schemas, by name, of what a clean file may hold. The reader takes more, and checks how fields fit together. */
export function fileJsonSchemas(): Record<string, Record<string, unknown>> {
  return Object.fromEntries(
    Object.entries(FILES).map(([name, [title, schema]]) => [
      name,
      { title, ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }) },
    ]),
  );
}
