import type { VNode } from 'preact';
import { hrefOf } from '../../shell/place';
import { useTexts } from '../../texts';
import type { Spot } from './atlas';

/** The marks in words, so that none rests on its colour. */
export function Flags({ spot: { marks, missing } }: { readonly spot: Spot }): VNode {
  const t = useTexts();
  return (
    <>
      {missing && <span class="flag dead_end">{t.map.missing} </span>}
      {[...new Set(marks.map(({ sort }) => sort))].map((sort) => (
        <span class={`flag ${sort}`}>{t.map.sorts[sort]} </span>
      ))}
    </>
  );
}

export function classOf({ section, marks: [mark], missing }: Spot): string {
  return `spot of-${section} ${missing ? 'missing dead_end' : (mark?.sort ?? '')}`;
}

interface Props {
  readonly spot: Spot;
  /** In place of its kind. */
  readonly note?: string;
  /** How many of its neighbours are left out. */
  readonly hidden?: number;
}

export function Chip({ spot, note, hidden = 0 }: Props): VNode {
  const t = useTexts();
  return (
    <a class={classOf(spot)} href={hrefOf('admin', 'map', spot.section, spot.key)} data-spot={spot.id}>
      <strong>{spot.name}</strong>{' '}
      <span class="soft">
        {[t.map.kinds[spot.section], note].filter(Boolean).join(' · ')}{' '}
        {hidden > 0 && (
          <span class="beyond" title={t.map.beyond(hidden)}>
            +{t.number(hidden)}
          </span>
        )}
      </span>{' '}
      <Flags spot={spot} />
    </a>
  );
}
