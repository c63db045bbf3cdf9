import { type Item, LATE_METADATA, lateNamesOf } from '@fragua/contracts';
import type { z } from 'zod';
import { Coercion } from './coerce';
import { fault, type Place, Report } from './report';

/** The value as its shape wants it written, or else as it is, with a warning that says what is wrong with it. */
function settled(shape: z.ZodType, written: unknown, place: Place): unknown {
  const trial = new Report(place.report.language);
  const coercion = new Coercion();
  const aside = trial.root.at(...place.path.slice(-2));
  if (coercion.parse(shape, coercion.coerce(shape, written, aside), aside) !== undefined)
    return new Coercion().coerce(shape, written, place);

  const cause = trial.findings().errors[0]?.message.replace(/\.$/, '') ?? '';
  const { en, es } = place.field;
  place.warn(
    fault('inert_field', `${en} is kept, but does nothing: ${cause}`, `${es} se conserva, pero no hace nada: ${cause}`),
  );
  return written;
}

/** Reads the fields of metadata that may be an admin's own, and so are never an error. */
export function withLateMetadata(item: Item, place: Place): Item {
  const read = lateNamesOf(item).map((name) => [
    name,
    settled(LATE_METADATA[name].shape, item.metadata[name], place.at('metadata', name)),
  ]);
  return read.length > 0 ? { ...item, metadata: { ...item.metadata, ...Object.fromEntries(read) } } : item;
}
