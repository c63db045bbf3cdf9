import type { FormControl, FormField, FormGroup } from '@fragua/contracts';
import type { Fit } from '@fragua/kernel';
import { cardPlaces } from '../cards/fields';
import type { Definition } from '../sections';
import { isDefinition, isEmpty, isSame, listOf, objectOf, type Path, pathText, valueAt, withValue } from './values';

/** A field in one entry: `row` leads to the row that it lies in, and is empty for the entry itself. */
export interface Place {
  readonly field: FormField;
  readonly row: Path;
}

export interface PlaceOf<Is extends FormControl['is']> {
  readonly field: Extract<FormField, { is: Is }>;
  readonly row: Path;
}

export type DropFormat = keyof PlaceOf<'drops'>['field']['formats'];

export function pathOf({ field, row }: Place): Path {
  return field.is === 'weighted' ? [...row, ...field.path, `${field.of}s`] : [...row, ...field.path];
}

export function valueOf(entry: Definition, place: Place): unknown {
  return valueAt(entry, pathOf(place));
}

/** Whether it holds anything but what it would have if left out. */
export function isSet(entry: Definition, place: Place): boolean {
  const value = valueOf(entry, place);
  return !isEmpty(value) && !isSame(value, place.field.usual);
}

/** An emptied field is left out, and so takes its default. A row that is one value stays, to be filled. */
export function written(entry: Definition, place: Place, value: unknown): Definition {
  const { field, row } = place;
  const isLeftOut = field.path.length > 0 && isEmpty(value);
  if (isLeftOut && valueOf(entry, place) === undefined) return entry;
  return objectOf(withValue(entry, pathOf(place), isLeftOut ? undefined : value, row.length + field.anchors));
}

/** The groups and fields that fit what has been chosen. A field that two groups have is shown in the narrower. */
export function shownGroups(groups: readonly FormGroup[], entry: Definition, row: Path): FormGroup[] {
  const holds = ({ path, among }: Fit): boolean => among.some((one) => one === valueAt(entry, [...row, ...path]));
  const taken = new Set<string>();
  return groups.flatMap((group) => {
    const free = group.fields.filter((field) => !taken.has(pathText(pathOf({ field, row }))));
    const fits = (fit: Fit | undefined, fields: readonly FormField[]): boolean =>
      !fit || holds(fit) || (fit.loose === true && fields.some((field) => isSet(entry, { field, row })));
    const fields = fits(group.fits, free) ? free.filter((field) => fits(field.fits, [field])) : [];
    for (const field of fields) taken.add(pathText(pathOf({ field, row })));
    return fields.length > 0 ? { ...group, fields } : [];
  });
}

export function dropFormatOf(drops: unknown): DropFormat | undefined {
  if (Array.isArray(drops)) return 'list';
  const names = Object.keys(objectOf(drops));
  if (names.length === 0) return undefined;
  return names.some((name) => ['coins', 'gems', 'items'].includes(name)) ? 'table' : 'map';
}

/** The fields of drops in one format, as neighbours of the drops themselves, so that emptying them all removes those. */
export function dropPlaces({ field, row }: PlaceOf<'drops'>, format: DropFormat): Place[] {
  return field.formats[format].map((own) => ({
    row,
    field: { ...own, path: [...field.path, ...own.path], anchors: field.anchors },
  }));
}

export function weightPlace({ field, row }: PlaceOf<'weighted'>, place: number): PlaceOf<'number'> {
  const weight = {
    is: 'number',
    as: 'decimal',
    name: 'weight',
    path: [],
    required: false,
    anchors: 0,
    usual: 1,
  } as const;
  return { field: weight, row: [...row, ...field.path, 'weights', place] };
}

function partsOf(entry: Definition, place: Place): Place[] {
  const { field, row } = place;
  const [path, value] = [pathOf(place), valueOf(entry, place)];
  const withParts = (part: Place): Place[] => [part, ...partsOf(entry, part)];
  switch (field.is) {
    case 'list':
      return listOf(value).flatMap((each, at) =>
        field.word && !isDefinition(each)
          ? { field: field.word, row: [...path, at] }
          : placesOf(field.groups, entry, [...path, at]),
      );
    case 'cards':
      return cardPlaces(value, path);
    case 'byItem':
      return Object.keys(objectOf(value)).flatMap((key) =>
        field.fields.map((own) => ({ field: own, row: [...path, key] })),
      );
    case 'weighted':
      return listOf(value).map((_, at) => weightPlace({ field, row }, at));
    case 'drops':
      return dropPlaces({ field, row }, dropFormatOf(value) ?? 'table').flatMap(withParts);
    default:
      return [];
  }
}

/** Every field that the form shows for this entry, each before those within it. */
export function placesOf(groups: readonly FormGroup[], entry: Definition, row: Path = []): Place[] {
  return shownGroups(groups, entry, row).flatMap(({ fields }) =>
    fields.flatMap((field) => [{ field, row }, ...partsOf(entry, { field, row })]),
  );
}

/**
 * After a choice, takes out what no longer fits, so that nothing unseen is saved. It is kept in `setAside`, and comes
 * back if the choice does.
 */
export function refitted(
  groups: readonly FormGroup[],
  before: Definition,
  after: Definition,
  setAside: Map<string, unknown>,
): Definition {
  const idOf = (place: Place): string => `${pathText(pathOf(place))} ${place.field.name}`;
  const shown = new Set(placesOf(groups, after).map(idOf));
  let entry = after;
  for (const place of placesOf(groups, before)) {
    if (shown.has(idOf(place)) || !isSet(entry, place)) continue;
    setAside.set(idOf(place), valueOf(entry, place));
    entry = written(entry, place, undefined);
  }
  for (;;) {
    const back = placesOf(groups, entry).find((place) => setAside.has(idOf(place)));
    if (!back) return entry;
    entry = written(entry, back, setAside.get(idOf(back)));
    setAside.delete(idOf(back));
  }
}

/** Whether its control could not show what is there, as with an admin's own `tool`, or a slip in the JSON. */
export function isMisshapen(entry: Definition, place: Place): boolean {
  const { field, row } = place;
  const isPlain = (value: unknown): boolean => value === undefined || value === null;
  const holders = field.path.slice(1).map((_, depth) => valueAt(entry, [...row, ...field.path.slice(0, depth + 1)]));
  if (!holders.every((holder) => isPlain(holder) || isDefinition(holder))) return true;
  const value = valueOf(entry, place);
  if (isPlain(value)) return false;
  if (['list', 'choices', 'weighted', 'cards'].includes(field.is)) return !Array.isArray(value);
  if (field.is === 'byItem') return !isDefinition(value);
  return (field.is === 'drops') !== (typeof value === 'object');
}
