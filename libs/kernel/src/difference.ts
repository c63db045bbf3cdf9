import { z } from 'zod';
import { sameJson } from './content';
import { formatPath } from './finding';

export const differenceSchema = z.object({
  path: z.string().describe('The field, as `price.coins` or `levels[2].mobs`.'),
  before: z.unknown().optional().describe('Absent when it was added.'),
  after: z.unknown().optional().describe('Absent when it was removed.'),
});
export type Difference = z.infer<typeof differenceSchema>;

const isList = (value: unknown): value is readonly unknown[] => Array.isArray(value);
const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null && !isList(value);

/** The fields in which two pieces of JSON differ. */
export function differences(before: unknown, after: unknown, path: readonly PropertyKey[] = []): Difference[] {
  if (sameJson(before, after)) return [];
  if (isList(before) && isList(after)) return inLists(before, after, path);
  if (!isObject(before) || !isObject(after)) return [{ path: formatPath(path), before, after }];
  const [was, is] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  return [...new Set([...was.keys(), ...is.keys()])].flatMap((name) =>
    differences(was.get(name), is.get(name), [...path, name]),
  );
}

/** The equal tail is set aside, so that one insertion or removal does not show as a change of all that follows it. */
function inLists(before: readonly unknown[], after: readonly unknown[], path: readonly PropertyKey[]): Difference[] {
  let tail = 0;
  while (tail < Math.min(before.length, after.length) && sameJson(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const [was, is] = [before.slice(0, before.length - tail), after.slice(0, after.length - tail)];
  return (was.length > is.length ? was : is).flatMap((_, place) =>
    differences(was[place], is[place], [...path, place]),
  );
}
