import type { Sizes } from './table-sizes';

/** Tables whose rows are removed in time. Any other counts as lasting, so a new one cannot go unnoticed. */
const EXPIRING = new Set([
  'receipts',
  'log',
  'outbox',
  'idempotency_keys',
  'pending_requests',
  'actions',
  'setting_receipts',
  'block_receipts',
]);

/** Every figure is for one command. */
interface Part {
  readonly bytes: number;
  /** Those that changed, largest first. */
  readonly tables: Record<string, { readonly bytes: number; readonly inIndexes: number; readonly rows: number }>;
}

export interface Growth {
  readonly lasting: Part;
  readonly expiring: Part;
  /** The rows of the `events` tables by type, without their index. */
  readonly events: Sizes['events'];
}

function largestFirst<T extends { bytes: number; rows: number }>(entries: [string, T][]): Record<string, T> {
  const changed = entries.filter(([, { bytes, rows }]) => bytes !== 0 || rows !== 0);
  return Object.fromEntries(changed.sort(([, a], [, b]) => b.bytes - a.bytes));
}

export function growthPerCommand(before: Sizes, after: Sizes, commands: number): Growth {
  const each = (now: number, then: number = 0): number => (now - then) / commands;
  const part = (isExpiring: boolean): Part => {
    const tables = largestFirst(
      Object.entries(after.tables)
        .filter(([name]) => EXPIRING.has(name.slice(name.indexOf('.') + 1)) === isExpiring)
        .map(([name, { table, indexes, rows }]) => {
          const was = before.tables[name];
          const inIndexes = each(indexes, was?.indexes);
          return [name, { bytes: each(table, was?.table) + inIndexes, inIndexes, rows: each(rows, was?.rows) }];
        }),
    );
    return { bytes: Object.values(tables).reduce((sum, { bytes }) => sum + bytes, 0), tables };
  };
  const events = largestFirst(
    Object.entries(after.events).map(([type, { bytes, rows }]) => [
      type,
      { bytes: each(bytes, before.events[type]?.bytes), rows: each(rows, before.events[type]?.rows) },
    ]),
  );
  return { lasting: part(false), expiring: part(true), events };
}
