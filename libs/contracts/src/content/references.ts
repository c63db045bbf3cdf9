import { type ContentField, fieldsOf, fieldsOfRow } from '@fragua/kernel';
import { deckKeyOf, goalKind, goalSchema } from './goal';
import { ENTRY_KINDS, type EntryKind, entryKindOf, kindNamed } from './kinds';

type Path = readonly (string | number)[];

/** A place where one entry names another. */
export interface Reference {
  readonly kind: EntryKind;
  readonly key: string;
  /** A goal's target: a mob may be named by a tag, and is compared as `comparable` has it. */
  readonly isTarget?: true;
  /** From the entry that names it. */
  readonly path: Path;
}

/** All that an entry in normal form names, by what its descriptor says that its fields are. */
export function referencesOf(kind: EntryKind, entry: unknown): Reference[] {
  const all = FIELDS.get(kind)?.flatMap((field) => referencesIn(field, entry, [])) ?? [];
  // An offer of a role alone has its `itemKey` only as a label.
  return kind === 'offer' && partOf(entry, 'roleOnly') === true ? all.filter(({ path }) => path[0] !== 'itemKey') : all;
}

const FIELDS = new Map(ENTRY_KINDS.map((kind) => [kind, fieldsOf(kindNamed(kind))]));

function partOf(value: unknown, name: string): unknown {
  return typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function named(of: string, key: unknown, path: Path): Reference[] {
  return typeof key === 'string' ? [{ kind: entryKindOf(of), key, path }] : [];
}

function itemsIn(map: unknown, path: Path): Reference[] {
  return Object.keys(map ?? {}).flatMap((key) => named('item', key, [...path, key]));
}

function targetOf(written: unknown, path: Path): Reference[] {
  const goal = goalSchema.safeParse(written).data;
  const kind = goal && ENTRY_KINDS.find((name) => name === goalKind(goal.do).target);
  if (!kind || goal.target === null) return [];
  const key = kind === 'deck' ? deckKeyOf(goal.target) : goal.target;
  return [{ kind, key, isTarget: true, path: [...path, 'target'] }];
}

function referencesIn(field: ContentField, within: unknown, above: Path): Reference[] {
  const value = field.path.reduce(partOf, within);
  const path = [...above, ...field.path];
  switch (field.is) {
    case 'key':
      return named(field.of, value, path);
    case 'keys':
      return listOf(value).flatMap((key, place) => named(field.of, key, [...path, place]));
    case 'weighted':
      return listOf(partOf(value, `${field.of}s`)).flatMap((key, place) =>
        named(field.of, key, [...path, `${field.of}s`, place]),
      );
    case 'itemCounts':
      return itemsIn(value, path);
    case 'goods':
    case 'cost':
      return itemsIn(partOf(value, 'items'), [...path, 'items']);
    case 'drops': {
      if (Array.isArray(value))
        return value.flatMap((pick, place) => named('item', partOf(pick, 'itemKey'), [...path, place, 'itemKey']));
      const table = partOf(value, 'items');
      return typeof table === 'object' ? itemsIn(table, [...path, 'items']) : itemsIn(value, path);
    }
    case 'goals':
      return listOf(value).flatMap((goal, place) => targetOf(goal, [...path, place]));
    case 'rows':
      return listOf(value).flatMap((row, place) =>
        fieldsOfRow(field).flatMap((each) => referencesIn(each, row, [...path, place])),
      );
    default:
      return [];
  }
}
