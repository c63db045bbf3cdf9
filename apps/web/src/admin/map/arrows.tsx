import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { areInOneLoop, type Spot } from './atlas';

interface Arrow {
  readonly path: string;
  readonly isLoop: boolean;
  /** It leads from one branch to another, and so crosses others. */
  readonly isCrossing: boolean;
  readonly ends: readonly Spot[];
}

/** Wider than the gap between two columns, and narrower than a column. */
const NEXT_COLUMN_PX = 130;

function arrowsIn(frame: Element, spots: readonly Spot[]): Arrow[] {
  const origin = frame.getBoundingClientRect();
  const drawn = [...frame.querySelectorAll<HTMLElement>('[data-spot]')].flatMap((element) => {
    const spot = spots[Number(element.dataset['spot'])];
    const { left, right, top, height } = element.getBoundingClientRect();
    const branch = element.closest(':is(.wing, .land) > .tree > li');
    return spot
      ? { spot, branch, left: left - origin.left, right: right - origin.left, y: top - origin.top + height / 2 }
      : [];
  });
  return drawn.flatMap((from) =>
    drawn
      .filter((to) => to.left > from.right && to.left - from.right < NEXT_COLUMN_PX && from.spot.results.has(to.spot))
      .map((to) => {
        const [start, end] = [from.right, to.left - 1];
        const bend = (start + end - 6) / 2;
        return {
          path: `M${start} ${from.y}C${bend} ${from.y} ${bend} ${to.y} ${end - 6} ${to.y}h6m-5 -4l5 4l-5 4`,
          isLoop: areInOneLoop(from.spot, to.spot),
          isCrossing: from.branch !== null && to.branch !== null && from.branch !== to.branch,
          ends: [from.spot, to.spot],
        };
      }),
  );
}

/** Joins the linked spots that its parent has in neighbouring columns. The browser lays those out, and this follows. */
export function Arrows({ spots, drawing }: { readonly spots: readonly Spot[]; readonly drawing: string }): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const [arrows, setArrows] = useState<readonly Arrow[]>([]);
  const [pointed, setPointed] = useState<Spot>();
  useLayoutEffect(() => {
    const frame = svg.current?.parentElement;
    if (!frame) return undefined;
    const observer = new ResizeObserver(() => setArrows(arrowsIn(frame, spots)));
    observer.observe(frame);
    const point = ({ target }: Event): void =>
      setPointed(
        target instanceof Element
          ? spots[Number(target.closest<HTMLElement>('a[data-spot]')?.dataset['spot'])]
          : undefined,
      );
    const listening = new AbortController();
    for (const name of ['pointerover', 'pointerleave', 'focusin'])
      frame.addEventListener(name, point, { signal: listening.signal });
    return () => {
      observer.disconnect();
      listening.abort();
    };
  }, [spots, drawing]);
  return (
    <svg ref={svg} class="arrows" aria-hidden="true">
      {arrows.map(({ path, isLoop, isCrossing, ends }) => (
        <path
          d={path}
          class={isLoop ? 'loop' : pointed && ends.includes(pointed) ? 'lit' : isCrossing ? 'crossing' : undefined}
        />
      ))}
    </svg>
  );
}
