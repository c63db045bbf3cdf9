import type { Budget, Sliced } from './sliced';

/** A sum that is this small beside its terms is rounding, not gain. */
const ROUNDING = 1e-10;

/** One thing that can be done any number of times. */
export interface Activity {
  readonly gain: number;
  /** By resource: what it uses up, or below zero what it makes. */
  readonly uses: ReadonlyMap<string, number>;
}

/** How often to do each activity, by its place in the list. */
export type Mix = Map<number, number>;

interface Column {
  /** Null for leaving a resource unused. */
  readonly activity: number | null;
  gain: number;
  readonly rows: Set<Row>;
}

interface Row {
  basic: Column;
  amount: number;
  readonly cells: Map<Column, number>;
}

function difference(a: number, b: number): number {
  return Math.abs(a - b) <= ROUNDING * Math.abs(a) ? 0 : a - b;
}

function put(row: Row, column: Column, value: number): void {
  if (value === 0) {
    row.cells.delete(column);
    column.rows.delete(row);
  } else {
    row.cells.set(column, value);
    column.rows.add(row);
  }
}

/**
 * Finds mixes of activities that gain and use nothing up, by the simplex method: it starts with a little of each
 * resource and spends it ever better, and such a mix is a direction in which nothing ever runs out. The tableau is
 * sparse and pauses as it goes, which a general solver would not do.
 *
 * @param stockOf a different amount above zero for each resource, which keeps the method from going in circles
 * @returns a mix whenever there is one, but not every mix: one activity of each is set aside before it goes on
 */
export function* endlessMixes(
  activities: readonly Activity[],
  stockOf: (resource: string) => number,
  budget: Budget,
): Sliced<Mix[]> {
  const rows = new Map<string, Row>();
  const promising = new Set<Column>();
  const columns: Column[] = [];
  for (const [activity, { gain, uses }] of activities.entries()) {
    const column: Column = { activity, gain, rows: new Set() };
    for (const [resource, amount] of uses) {
      const row: Row = rows.get(resource) ?? {
        basic: { activity: null, gain: 0, rows: new Set() },
        amount: stockOf(resource),
        cells: new Map(),
      };
      rows.set(resource, row);
      put(row, column, amount);
    }
    if (gain > 0) promising.add(column);
    yield void columns.push(column);
  }
  // Starting from one way to make each resource prices it at its cost, which leaves little to search in a sound world.
  for (const [activity, resource] of yield* firstMakers(activities)) {
    const [column, row] = [columns[activity], rows.get(resource)];
    if (column && row?.cells.has(column) && !budget.isSpent) yield* pivot(row, column, promising, budget);
    yield;
  }
  // Whether something never runs out does not depend on the amounts, so they can be set to suit that start.
  for (const [resource, row] of rows) yield void (row.amount = stockOf(resource));

  const mixes: Mix[] = [];
  // A set is walked in the order of adding, and takes in what is added on the way.
  for (const entering of promising) {
    if (budget.isSpent) break;
    promising.delete(entering);
    if (!(entering.gain > 0)) continue;
    budget.spend(entering.rows.size + 1);
    const scarcest = firstToRunOut(entering);
    if (scarcest) yield* pivot(scarcest, entering, promising, budget);
    else mixes.push(setAside(entering));
    yield;
  }
  return mixes;
}

/** Activities that each make a resource out of those made before it. */
function* firstMakers(activities: readonly Activity[]): Sliced<Map<number, string>> {
  const users = new Map<string, { place: number; missing: number }[]>();
  const ready: number[] = [];
  for (const [place, { uses }] of activities.entries()) {
    const needs = [...uses].filter(([, amount]) => amount > 0);
    const user = { place, missing: needs.length };
    for (const [resource] of needs)
      users
        .set(resource, users.get(resource) ?? [])
        .get(resource)
        ?.push(user);
    if (needs.length === 0) ready.push(place);
    yield;
  }
  const makers = new Map<number, string>();
  const made = new Set<string>();
  for (const place of ready) {
    for (const [resource, amount] of activities[place]?.uses ?? []) {
      if (amount >= 0 || made.has(resource)) continue;
      made.add(resource);
      if (!makers.has(place)) makers.set(place, resource);
      for (const user of users.get(resource) ?? []) if (--user.missing === 0) ready.push(user.place);
    }
    yield;
  }
  return makers;
}

function firstToRunOut(column: Column): Row | undefined {
  let [scarcest, least]: [Row | undefined, number] = [undefined, Infinity];
  for (const row of column.rows) {
    const used = row.cells.get(column) ?? 0;
    if (used > 0 && (!scarcest || row.amount / used < least)) [scarcest, least] = [row, row.amount / used];
  }
  return scarcest;
}

function setAside(column: Column): Mix {
  const mix: Mix = new Map(column.activity === null ? [] : [[column.activity, 1]]);
  for (const row of column.rows) {
    if (row.basic.activity !== null) mix.set(row.basic.activity, -(row.cells.get(column) ?? 0));
    put(row, column, 0);
  }
  return mix;
}

function* pivot(row: Row, entering: Column, promising: Set<Column>, budget: Budget): Sliced<void> {
  const scale = row.cells.get(entering) ?? 1;
  put(row, entering, 0);
  put(row, row.basic, 1);
  row.basic = entering;
  row.amount /= scale;
  for (const [column, value] of row.cells) {
    row.cells.set(column, value / scale);
    column.gain = difference(column.gain, (entering.gain * value) / scale);
    if (column.gain > 0) promising.add(column);
  }
  entering.gain = 0;
  budget.spend(row.cells.size);
  for (const other of entering.rows) {
    if (budget.isSpent) return;
    const factor = other.cells.get(entering) ?? 0;
    put(other, entering, 0);
    other.amount = Math.max(0, other.amount - factor * row.amount);
    for (const [column, value] of row.cells)
      put(other, column, difference(other.cells.get(column) ?? 0, factor * value));
    budget.spend(row.cells.size);
    yield;
  }
}
