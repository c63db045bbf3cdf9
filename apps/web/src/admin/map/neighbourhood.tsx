import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useSession } from '../../session/session';
import { hrefOf } from '../../shell/place';
import { useTexts } from '../../texts';
import { opensContent } from '../sections';
import { Arrows } from './arrows';
import { type Branch, BRANCHES, branchesOf, type Side, type Spot } from './atlas';
import { Chip, classOf, Flags } from './chip';
import { MarkList } from './marks';
import { usePaging } from './paging';

export function Tree({ branches, side }: { readonly branches: readonly Branch[]; readonly side: Side }): VNode | null {
  const t = useTexts();
  if (branches.length === 0) return null;
  return (
    <ul class="tree">
      {branches.map(({ spot, relations, twigs, hidden }) => (
        <li key={spot.id}>
          <Chip spot={spot} hidden={hidden} note={relations.map((each) => t.map.relations[each][side]).join(', ')} />
          <Tree branches={twigs} side={side} />
        </li>
      ))}
    </ul>
  );
}

/** A spot, with what is up to two steps before it and after it. */
export function Neighbourhood({ spots, centre }: { readonly spots: readonly Spot[]; readonly centre: Spot }): VNode {
  const t = useTexts();
  const { grant } = useSession();
  const heading = useRef<HTMLHeadingElement>(null);
  const pagings = {
    sources: usePaging(centre.sources.size, BRANCHES, t.map.sides.sources),
    results: usePaging(centre.results.size, BRANCHES, t.map.sides.results),
  };
  // The link that led here is gone, and the keyboard's place with it.
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest('.desk')?.scrollTo(0, 0);
  }, []);
  const wing = (side: Side): VNode => (
    <section class={`wing ${side}`} aria-label={t.map.sides[side]}>
      <div class="wing-head">
        <h4>{t.map.sides[side]}</h4>
        {pagings[side].turner}
      </div>
      {centre[side].size === 0 && <p class="soft">{t.map.none[side]}</p>}
      <Tree branches={branchesOf(centre, side, pagings[side].page)} side={side} />
    </section>
  );
  return (
    <>
      <div class="card">
        <div class="neighbourhood">
          <div class={`centre ${classOf(centre)}`} data-spot={centre.id}>
            <h3 ref={heading} tabIndex={-1}>
              {centre.name}
            </h3>
            <span class="soft">
              {t.map.kinds[centre.section]} · {centre.key}
            </span>
            <Flags spot={centre} />
            {opensContent(grant) && (
              <a
                class="button primary"
                href={
                  centre.missing
                    ? hrefOf('admin', centre.section)
                    : hrefOf('admin', centre.section, 'entry', centre.key)
                }
              >
                {centre.missing ? t.admin.sections[centre.section] : t.map.open}
              </a>
            )}
          </div>
          {wing('sources')}
          {wing('results')}
          <Arrows spots={spots} drawing={`${t.language} ${pagings.sources.page} ${pagings.results.page}`} />
        </div>
      </div>
      {centre.marks.length > 0 && <MarkList spots={spots} marks={centre.marks} />}
    </>
  );
}
