/*
 * Line and bar charts as SVG, for a view's `image.svg`. They are drawn for a phone: a narrow canvas, large type, and
 * series that differ in dash, marker or hatching as well as in colour.
 */

const WIDTH = 640;
const MARGIN = 16;
const TYPE = 20;
/** DejaVu Sans is wide. This errs on the side of cutting a label short. */
const LETTER = TYPE * 0.6;
const ROW = 30;
const PLOT_HEIGHT = 280;
const MAX_MARKERS = 12;
const [INK, GRID] = ['#1f2328', '#d0d7de'];

const STYLES = [
  { color: '#0b5cad', dash: 'none', marker: 'm-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0', hatch: 'M0 0h8v8h-8z' },
  { color: '#c4500a', dash: '12 7', marker: 'm-5-5h10v10h-10z', hatch: 'M0 0h8v3h-8z' },
  { color: '#17784f', dash: '3 6', marker: 'm0-7l7 12h-14z', hatch: 'M2 2h4v4h-4z' },
  { color: '#8a3fa0', dash: '14 5 3 5', marker: 'm0-7l7 7l-7 7l-7-7z', hatch: 'M0 0h8v1h-8z' },
] as const;
type Style = (typeof STYLES)[number];

/** Series after these are not drawn. */
export const MAX_SERIES = STYLES.length;
/** Rows after these are not drawn. */
export const MAX_BARS = 30;

export type Format = (value: number) => string;

export interface LineChart {
  readonly title: string;
  /** Points in rising order of x. A lone series with no name gets no legend. */
  readonly series: readonly { readonly name?: string; readonly points: readonly (readonly [x: number, y: number])[] }[];
  readonly xLabel?: string;
  /** Where the x axis is labelled. Defaults to a few round numbers. */
  readonly xTicks?: readonly number[];
  readonly formatX: Format;
  readonly formatY: Format;
}

export interface BarChart {
  readonly title: string;
  /** Names for the legend, when a row has several values. */
  readonly series?: readonly string[];
  /** A bar for each value; null draws a dash. A bar shows the size of its value; a lone one under 0 is hatched. */
  readonly rows: readonly { readonly label: string; readonly values: readonly (number | null)[] }[];
  readonly format: Format;
  /** The value of a full bar. Defaults to the largest. */
  readonly max?: number;
}

/** Text as XML may hold it and the font can draw it, cut to a width. */
function fitted(text: string, width: number): string {
  const letters = [
    ...text
      .toWellFormed()
      .replace(/[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Cf}\p{Variation_Selector}\uFFFE\uFFFF]/gu, '')
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim(),
  ];
  const room = Math.floor(width / LETTER);
  const kept = letters.length > room ? [...letters.slice(0, room - 1), '…'] : letters;
  return kept.join('').replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

const round = (value: number): number => Math.round(value * 10) / 10;

function label(
  text: string,
  x: number,
  y: number,
  anchor: string = 'start',
  width: number = WIDTH - 2 * MARGIN,
): string {
  return `<text x="${round(x)}" y="${round(y)}" text-anchor="${anchor}">${fitted(text, width)}</text>`;
}

function widest(texts: readonly string[]): number {
  return Math.max(1, ...texts.map((text) => [...text].length)) * LETTER + 1;
}

function styled<T>(series: readonly T[]): [T, Style][] {
  return STYLES.flatMap((style, place): [T, Style][] => (series[place] === undefined ? [] : [[series[place], style]]));
}

/** Entries in two columns under the title. `top` is where the drawing may begin. */
function legend(
  names: readonly string[],
  sample: (style: Style, x: number, y: number) => string,
): [string, top: number] {
  const column = (WIDTH - 2 * MARGIN) / 2;
  const entries = styled(names).map(([name, style], place) => {
    const [x, y] = [MARGIN + (place % 2) * column, 62 + Math.floor(place / 2) * ROW];
    return sample(style, x, y) + label(name, x + 52, y + 7, 'start', column - 60);
  });
  return [entries.join(''), 56 + Math.ceil(entries.length / 2) * ROW];
}

function canvas(title: string, height: number, parts: readonly string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}"`,
    ` font-family="DejaVu Sans" font-size="${TYPE}" fill="${INK}">`,
    `<rect width="${WIDTH}" height="${height}" fill="#ffffff"/>`,
    `<text x="${MARGIN}" y="32" font-size="22">${fitted(title, (WIDTH - 2 * MARGIN) / 1.05)}</text>`,
    ...parts,
    '</svg>',
  ].join('');
}

/** About five round numbers that span a range. Over a range of whole numbers they are whole. */
function ticksOver(least: number, most: number): number[] {
  const span = most - least || 1;
  const unit = 10 ** Math.floor(Math.log10(span / 4));
  const even = ([1, 2, 5].find((factor) => factor * unit >= span / 5) ?? 10) * unit;
  const step = Number.isInteger(least) && Number.isInteger(most) ? Math.max(1, even) : even;
  const first = Math.floor(least / step);
  const count = Math.max(1, Math.ceil(most / step) - first);
  return Array.from({ length: count + 1 }, (_, place) => (first + place) * step);
}

function extent(values: readonly number[]): [least: number, most: number] {
  return values.length === 0
    ? [0, 1]
    : [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function marker({ color, marker: shape }: Style, x: number, y: number): string {
  return `<path d="M${round(x)} ${round(y)}${shape}" fill="${color}"/>`;
}

function stroke({ color, dash }: Style, points: readonly (readonly [number, number])[]): string {
  const path = points.map(([x, y]) => `${round(x)},${round(y)}`).join(' ');
  return `<polyline points="${path}" fill="none" stroke="${color}" stroke-width="3" stroke-dasharray="${dash}"/>`;
}

/** The y axis always includes 0. */
export function lineChart({ title, series, xLabel, xTicks, formatX, formatY }: LineChart): string {
  const lines = styled(series).map(([{ points }, style]) => ({
    points: points.filter((point) => point.every(Number.isFinite)),
    style,
  }));
  const all = lines.flatMap(({ points }) => points);
  const [first, last] = extent(all.map(([x]) => x));
  const yTicks = ticksOver(...extent([0, ...all.map(([, y]) => y)]));
  const [low, high] = extent(yTicks);
  const [key, keyEnd] = legend(
    series.flatMap(({ name }) => name ?? []),
    (style, x, y) =>
      stroke(style, [
        [x, y],
        [x + 44, y],
      ]) + marker(style, x + 22, y),
  );
  const bottom = keyEnd + 8 + PLOT_HEIGHT;
  const left = MARGIN + Math.min(WIDTH / 3, widest(yTicks.map(formatY))) + 10;
  const right = WIDTH - 2 * MARGIN;
  const xOf = (x: number): number => left + (right - left) * (last === first ? 0.5 : (x - first) / (last - first));
  const yOf = (y: number): number => bottom - (PLOT_HEIGHT * (y - low)) / (high - low);

  let taken = 0;
  const xAxis = (xTicks ?? ticksOver(first, last)).flatMap((tick) => {
    const text = formatX(tick);
    const half = widest([text]) / 2;
    const middle = Math.min(WIDTH - half - 4, Math.max(half, xOf(tick)));
    if (tick < first || tick > last || middle - half < taken) return [];
    taken = middle + half + 8;
    return `<path d="M${round(xOf(tick))} ${bottom}v6" stroke="${INK}"/>${label(text, middle, bottom + 28, 'middle')}`;
  });
  const yAxis = yTicks.map(
    (tick) =>
      `<path d="M${round(left)} ${round(yOf(tick))}H${right}" stroke="${tick === 0 ? INK : GRID}"/>` +
      label(formatY(tick), left - 10, yOf(tick) + 7, 'end', WIDTH / 3),
  );
  const drawn = lines.flatMap(({ points, style }) => {
    const placed = points.map(([x, y]) => [xOf(x), yOf(y)] as const);
    const every = Math.ceil(placed.length / MAX_MARKERS);
    // Counted from the end, as the latest value is the one that is looked for.
    const marked = placed.filter((_, at) => (placed.length - 1 - at) % every === 0);
    return [stroke(style, placed), ...marked.map(([x, y]) => marker(style, x, y))];
  });
  const caption = xLabel === undefined ? [] : [label(xLabel, WIDTH / 2, bottom + 28 + ROW, 'middle')];
  return canvas(title, bottom + 44 + caption.length * ROW, [key, ...yAxis, ...xAxis, ...drawn, ...caption]);
}

/** Bars lie on their side, so that labels read level and a long list only makes the picture taller. */
export function barChart({ title, series = [], rows, format, max }: BarChart): string {
  const shown = rows.slice(0, MAX_BARS).map((row) => ({ ...row, values: row.values.slice(0, MAX_SERIES) }));
  const numbers = shown.flatMap(({ values }) => values.flatMap((value) => value ?? []));
  const full = max ?? Math.max(0, ...numbers.map(Math.abs));
  const labelWidth = Math.min(WIDTH * 0.42, widest(shown.map((row) => row.label)));
  const valueWidth = Math.min(WIDTH * 0.3, widest(numbers.map(format)));
  const left = MARGIN + labelWidth + 10;
  const room = WIDTH - MARGIN - valueWidth - 8 - left;
  const bar = (style: Style, x: number, y: number, width: number): string =>
    `<rect x="${round(x)}" y="${y - 10}" width="${round(width)}" height="20" stroke="${style.color}" fill="url(#hatch${STYLES.indexOf(style)})"/>`;
  const hatches = STYLES.map(
    ({ color, hatch }, place) =>
      `<pattern id="hatch${place}" width="8" height="8" patternUnits="userSpaceOnUse"${place > 0 ? ' patternTransform="rotate(45)"' : ''}><path d="${hatch}" fill="${color}"/></pattern>`,
  );
  const [key, top] = legend(series, (style, x, y) => bar(style, x, y, 44));

  let y = top + 12;
  const drawn = shown.flatMap(({ label: text, values }) => {
    const name = label(text, left - 10, y + 7 + Math.max(0, values.length - 1) * 12, 'end', labelWidth);
    const bars = styled(values).map(([value, style], place) => {
      const width = value && full > 0 ? Math.max(1, room * Math.min(1, Math.abs(value) / full)) : 0;
      const middle = y + place * 24;
      const figure = label(value === null ? '–' : format(value), left + width + 8, middle + 7, 'start', valueWidth);
      const isLoss = values.length === 1 && value !== null && value < 0;
      return (width > 0 ? bar(isLoss ? STYLES[1] : style, left, middle, width) : '') + figure;
    });
    y += Math.max(1, values.length) * 24 + 10;
    return [name, ...bars];
  });
  const axis = `<path d="M${round(left)} ${top - 2}V${y - 18}" stroke="${INK}"/>`;
  return canvas(title, y, [`<defs>${hatches.join('')}</defs>`, key, axis, ...drawn]);
}
