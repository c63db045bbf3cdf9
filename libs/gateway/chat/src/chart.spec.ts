import { barChart, lineChart, MAX_BARS } from './chart';

const line = (points, name?) => lineChart({ title: 'T', series: [{ name, points }], formatX: String, formatY: String });
const widths = (svg) => [...svg.matchAll(/width="([\d.]+)" height="20"/g)].map(([, width]) => Number(width));

it('keeps what users wrote as text', () => {
  const text = '<script>&"\u0001\ud800';
  const charts = [
    line([[0, 1]], text),
    barChart({ title: text, rows: [{ label: text, values: [1] }], format: String }),
  ];
  for (const svg of charts) {
    expect(svg).toContain('&#60;script&#62;&#38;&#34;');
    expect([svg.includes('<script'), svg.includes('\u0001'), svg.isWellFormed()]).toEqual([false, false, true]);
  }
});

it.each([
  [[]],
  [[[5, 0]]],
  [
    [
      [1, 7],
      [2, 7],
    ],
  ],
  [
    [
      [0, -3],
      [1, Infinity],
      [2, 1e15],
    ],
  ],
])('gives every mark a place for the points %j', (points) => expect(line(points)).not.toMatch(/NaN|Infinity/));

it('draws bars in proportion, none for nothing, and only so many', () => {
  const bars = (values) =>
    barChart({ title: '', rows: values.map((v) => ({ label: 'a', values: [v] })), format: String });
  const [long, short, ...rest] = widths(bars([10, -5, 0, null]));
  expect([long! / short!, rest]).toEqual([expect.closeTo(2), []]);
  expect(widths(bars(Array(100).fill(1)))).toHaveLength(MAX_BARS);
});

it('tells a loss from a gain', () => {
  const svg = barChart({ title: '', rows: [5, -5].map((v) => ({ label: 'a', values: [v] })), format: String });
  expect(svg.match(/url\(#\w+\)/g)).toEqual(['url(#hatch0)', 'url(#hatch1)']);
});

it('marks the last point of a long line', () => {
  const svg = line(Array.from({ length: 30 }, (_, x) => [x, x]));
  const [, x, y] = /([\d.]+),([\d.]+)" fill="none"/.exec(svg)!;
  expect(svg).toContain(`<path d="M${x} ${y}m`);
});
