import type { VNode } from 'preact';

export interface Column {
  readonly name: string;
  /** The value of a full bar. Defaults to the column's largest. */
  readonly full?: number;
  format(value: number): string;
}

/** For each row's name, a value for each column. */
export type Figures = ReadonlyMap<string, readonly (number | null)[]>;

interface Props {
  readonly title: string;
  readonly rowsName: string;
  readonly columns: readonly Column[];
  readonly now: Figures;
  /** Drawn as a second bar, above the first. */
  readonly before: Figures | undefined;
}

/** A bar chart that is a table too, so that each figure can be read, searched for and spoken. */
export function Bars({ title, rowsName, columns, now, before }: Props): VNode | null {
  const names = [...new Set([...now.keys(), ...(before?.keys() ?? [])])];
  if (names.length === 0) return null;
  const all = [...now.values(), ...(before?.values() ?? [])];
  const fulls = columns.map(({ full }, place) => full ?? all.reduce((most, row) => Math.max(most, row[place] ?? 0), 0));
  const cell = (name: string, { format }: Column, place: number): VNode => {
    const [was, is] = [before, now].map((figures) => figures?.get(name)?.[place] ?? null);
    const [old, text] = [was, is].map((value) => (typeof value === 'number' ? format(value) : '–'));
    const share = (value: number | null | undefined): string => String(Math.max(0, value ?? 0) / (fulls[place] || 1));
    return (
      <td>
        {before && old !== text ? <strong>{`${old} → ${text}`}</strong> : text}
        {before && <span class="track before" style={{ '--share': share(was) }} />}
        <span class="track" style={{ '--share': share(is) }} />
      </td>
    );
  };
  return (
    <section class="card" aria-label={title}>
      <h3>{title}</h3>
      <div class="bars" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {[rowsName, ...columns.map(({ name }) => name)].map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name) => (
              <tr>
                <th scope="row">{name}</th>
                {columns.map((column, place) => cell(name, column, place))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
