import type { VNode } from 'preact';
import { useTexts } from '../../texts';
import { type Mark, SORTS, type Spot } from './atlas';
import { Chip } from './chip';
import { usePaging } from './paging';

const MARKS = 5;
const SPOTS_OF_A_MARK = 12;

export function MarkList({
  spots,
  marks,
}: {
  readonly spots: readonly Spot[];
  readonly marks: readonly Mark[];
}): VNode {
  const t = useTexts();
  const paging = usePaging(marks.length, MARKS, t.map.marks);
  const counts = SORTS.map((sort) => [sort, marks.filter((mark) => mark.sort === sort).length] as const);
  return (
    <section class="card stack" aria-label={t.map.marks}>
      <div class="row">
        <h3 class="grow">{t.map.marks}</h3>
        {counts.map(
          ([sort, count]) =>
            count > 0 && <span class={`flag ${sort}`}>{`${t.map.sorts[sort]}: ${t.number(count)}`}</span>,
        )}
      </div>
      {marks.length === 0 && <p class="done">{t.map.sound}</p>}
      {paging.of(marks).map(({ sort, message, nodes }) => (
        <div class="mark">
          <p>
            <span class={`flag ${sort}`}>{t.map.sorts[sort]}</span> {message}
          </p>
          <div class="spots">{nodes.slice(0, SPOTS_OF_A_MARK).map((id) => spots[id] && <Chip spot={spots[id]} />)}</div>
        </div>
      ))}
      {paging.turner}
    </section>
  );
}
