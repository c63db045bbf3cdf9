import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useTexts } from '../../texts';

const HEIGHT = 100;

export interface Series {
  readonly name: string;
  /** A line, or bars that rise or hang from zero. */
  readonly shape: 'line' | 'up' | 'down';
  readonly values: readonly number[];
}

interface Props {
  readonly title: string;
  /** Their starts, in UTC. */
  readonly days: readonly number[];
  readonly series: readonly Series[];
}

/** The picture stretches to any width, so its words are outside it. Every figure is also in a table. */
export function DayChart({ title, days, series }: Props): VNode {
  const t = useTexts();
  const [pointed, setPointed] = useState<number>();
  const dayText = new Intl.DateTimeFormat(t.language, { day: 'numeric', month: 'short', timeZone: 'UTC' }).format;
  const short = new Intl.NumberFormat(t.language, { notation: 'compact', maximumSignificantDigits: 3 }).format;
  const most = (isDown: boolean): number =>
    Math.max(0, ...series.flatMap(({ shape, values }) => ((shape === 'down') === isDown ? values : [])));
  const bottom = most(true);
  const top = most(false) || Number(bottom === 0);
  const y = (value: number): number => (HEIGHT * (top - value)) / (top + bottom);
  const shown = Math.min(pointed ?? Infinity, days.length - 1);
  const drawn = ({ shape, values }: Series): VNode => {
    if (shape === 'line') {
      const points = [
        `0,${y(values[0] ?? 0)}`,
        ...values.map((value, day) => `${day + 0.5},${y(value)}`),
        `${days.length},${y(values.at(-1) ?? 0)}`,
      ].join(' ');
      return (
        <g class="line">
          <polygon points={`0,${y(0)} ${points} ${days.length},${y(0)}`} />
          <polyline points={points} />
        </g>
      );
    }
    return (
      <g class={shape}>
        {values.map((value, day) => (
          <rect x={day + 0.15} width={0.7} y={y(shape === 'up' ? value : 0)} height={y(0) - y(value)} />
        ))}
      </g>
    );
  };
  const point = ({ clientX, currentTarget }: PointerEvent & { currentTarget: Element }): void => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointed(Math.max(0, Math.floor(((clientX - left) / width) * days.length)));
  };
  return (
    <div class="day-chart stack">
      <p class="row">
        <strong>{dayText(days[shown])}</strong>
        {series.map(({ name, shape, values }) => (
          <span class={`key ${shape}`}>
            {name} <strong>{t.number(values[shown] ?? 0)}</strong>
          </span>
        ))}
      </p>
      <div class="plot">
        <div class="scale soft" aria-hidden="true">
          <span>{short(top)}</span>
          <span>{short(bottom && -bottom)}</span>
        </div>
        <svg
          role="img"
          aria-label={title}
          viewBox={`0 0 ${days.length} ${HEIGHT}`}
          preserveAspectRatio="none"
          onPointerMove={point}
          onPointerDown={point}
        >
          {pointed !== undefined && <rect class="pointed" x={shown} width={1} height={HEIGHT} />}
          {series.map(drawn)}
          <line x2={days.length} y1={y(0)} y2={y(0)} />
        </svg>
        <div class="ticks soft" aria-hidden="true">
          {[...new Set([0, days.length >> 1, days.length - 1])].map((day) => (
            <span>{dayText(days[day])}</span>
          ))}
        </div>
      </div>
      <details>
        <summary>{t.staff.economy.figures}</summary>
        <table>
          <thead>
            <tr>
              {[t.staff.economy.day, ...series.map(({ name }) => name)].map((name) => (
                <th scope="col">{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {days
              .map((day, index) => (
                <tr>
                  <th scope="row">{dayText(day)}</th>
                  {series.map(({ values }) => (
                    <td>{t.number(values[index] ?? 0)}</td>
                  ))}
                </tr>
              ))
              .reverse()}
          </tbody>
        </table>
      </details>
    </div>
  );
}
