export interface Point {
  readonly x: number;
  readonly y: number;
}

type Attributes = Readonly<Record<string, string | number>>;

/** `children` are markup; words go through `text`. */
export function tag(name: string, attributes: Attributes, ...children: string[]): string {
  let written = '';
  for (const [key, value] of Object.entries(attributes))
    written += ` ${key}="${typeof value === 'number' ? Math.round(value * 10) / 10 : escaped(value)}"`;
  return `<${name}${written}${children.length > 0 ? `>${children.join('')}</${name}>` : '/>'}`;
}

/** Bold, and centred on `at.x`, unless `extra` says otherwise. */
export function text(words: string, at: Point, size: number, fill: string, extra: Attributes = {}): string {
  return tag(
    'text',
    { x: at.x, y: at.y, 'font-size': size, 'font-weight': 'bold', 'text-anchor': 'middle', fill, ...extra },
    escaped(words),
  );
}

export function hexagon({ x, y }: Point, radius: number, halfHeight: number): string {
  const corners = [
    [-1, 0],
    [-0.5, -1],
    [0.5, -1],
    [1, 0],
    [0.5, 1],
    [-0.5, 1],
  ] as const;
  return corners
    .map(([across, down]) => `${(x + across * radius).toFixed(1)},${(y + down * halfHeight).toFixed(1)}`)
    .join(' ');
}

/** Controls and loose marks; then Indic scripts and Thai, East Asian scripts, and emoji, which DejaVu Sans lacks. */
const UNPRINTABLE = /[\p{C}\p{M}\u0900-\u0e7f\u1100-\u11ff\u2e80-\ud7ff\u{10000}-\u{10ffff}]/gu;

/** One line of a user's text, without what XML forbids or the font would draw as a box. */
export function printable(words: string, fallback = '?'): string {
  const kept = words.normalize('NFKC').replace(/\s+/g, ' ').replace(UNPRINTABLE, '');
  return kept.replace(/ +/g, ' ').trim() || fallback;
}

/** Cut short with an ellipsis where it would be wider than `width`. */
export function fitted(words: string, size: number, width: number): string {
  const line = printable(words);
  if (widthOf(line, size) <= width) return line;
  let kept = '';
  for (const letter of line) {
    if (widthOf(`${kept}${letter}…`, size) > width) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
}

/** Advances of DejaVu Sans Bold in ems, by class of letter and rounded up. */
const ADVANCES: readonly (readonly [RegExp, number])[] = [
  [/[ iíjlIÍJ.,'!:;|]/, 0.37],
  [/[frt()-]/, 0.48],
  [/[csz]/, 0.6],
  [/[mwMW@%]/, 1.08],
  [/[a-zà-ÿ0-9]/, 0.7],
  [/[ -ÿ]/, 0.8],
];

export function widthOf(line: string, size: number): number {
  return [...line].reduce((sum, letter) => sum + (ADVANCES.find(([kind]) => kind.test(letter))?.[1] ?? 1), 0) * size;
}

function escaped(words: string): string {
  return words.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}
