import { canonicalJson } from '@fragua/kernel';
import { types } from 'node:util';
import { aggregateOf, partsOf, type Records } from './records';

/** A field that is undefined equals one that is missing, as it would after a trip through the store. */
function textOf(state: unknown): string {
  const listed = (_key: string, part: unknown): unknown => (types.isMap(part) || types.isSet(part) ? [...part] : part);
  return canonicalJson(JSON.parse(JSON.stringify(state ?? null, listed)));
}

function rowText({ group, rank, data }: Records['views'][number]): string {
  return textOf([group, rank, data]);
}

/** Folds every stream from its first event, and holds each snapshot and view row to the result. */
export function* replayFaults({ service, events, snapshots, views }: Records): Generator<string> {
  const unmet = new Map(snapshots.map((snapshot) => [`${snapshot.stream}@${snapshot.version}`, snapshot]));
  const rows = new Map<string, string>();
  let state: unknown;
  for (const { stream, version, at, event } of events) {
    const [aggregate, { id }] = [aggregateOf(service, stream), partsOf(stream)];
    const before = version === 1 ? aggregate.initial : state;
    state = aggregate.evolve(before, event, at);
    for (const row of aggregate.project?.({ id, version, at, event, before, state }) ?? []) {
      if (row.removed) rows.delete(`${row.view}/${row.key}`);
      else rows.set(`${row.view}/${row.key}`, rowText(row));
    }
    const snapshot = unmet.get(`${stream}@${version}`);
    unmet.delete(`${stream}@${version}`);
    if (snapshot && textOf(snapshot.state) !== textOf(state))
      yield `snapshot: ${service.name} ${stream} at version ${version} differs from a replay`;
  }
  for (const name of unmet.keys()) yield `snapshot: ${service.name} ${name} is ahead of its stream`;

  for (const row of views) {
    const name = `${row.view}/${row.key}`;
    if (rows.get(name) !== rowText(row)) yield `view: ${service.name} ${name} differs from a replay`;
    rows.delete(name);
  }
  for (const name of rows.keys()) yield `view: ${service.name} ${name} is missing`;
}
