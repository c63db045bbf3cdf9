import type { DropOdds, FormGroup, FormSection } from '@fragua/contracts';
import type { Finding } from '../importing';
import type { Definition } from '../sections';
import { pathOf, type Place, placesOf, valueOf } from './places';
import { type Path, pathText } from './values';

/** What the server makes of a form. */
export interface Read {
  /** With its typed numbers read. */
  readonly definition: Definition;
  readonly normal: unknown;
  readonly key: string | null;
  readonly errors: readonly Finding[];
  readonly odds: readonly (readonly DropOdds[] | null)[];
}

export interface Typed {
  readonly section: FormSection;
  readonly definition: Definition;
  readonly numbers: readonly { path: Path; as: string }[];
  readonly drops: readonly Path[];
}

/** The page parses no number. It keeps what was typed, and says where that is. */
export function typedOf(section: FormSection, groups: readonly FormGroup[], definition: Definition): Typed {
  const places = placesOf(groups, definition);
  const numbers = places.flatMap((place) =>
    place.field.is === 'number' && typeof valueOf(definition, place) === 'string'
      ? { path: pathOf(place), as: place.field.as }
      : [],
  );
  return { section, definition, numbers, drops: places.filter(({ field }) => field.is === 'drops').map(pathOf) };
}

export interface Placed extends Finding {
  /** The path of the field at which it stands, if the form shows one. */
  readonly at?: string;
}

const QUOTED = /("(?:[^"\\]|\\.)*")/;
const ENTRY_NAMED = new RegExp(`^\\p{L}+(?: ${QUOTED.source}| \\d+)?: `, 'u');
const TECHNICAL = /\b[a-z]+(?:[._][a-z]+|[A-Z][a-z]+)+\b/g;

/** Findings about one entry, each at its field, and with labels in place of the names that a file has. */
export function placed(
  findings: readonly Finding[],
  section: FormSection,
  places: readonly Place[],
  label: (place: Place) => string,
): Placed[] {
  const byPath = new Map(places.map((place) => [pathText(pathOf(place)), place]));
  for (const place of places) if (place.field.is === 'weighted') byPath.set(pathText([...place.row, 'weights']), place);
  const relabelled = (name: string): string => {
    const place = byPath.get(name);
    return place ? label(place) : name;
  };
  return findings.map((finding) => {
    const path = finding.path.replace(
      section === 'settings' ? /^settings\./ : new RegExp(`^${section}\\[0\\]\\.?`),
      '',
    );
    const above = [...byPath.keys()].filter((own) => path.startsWith(own) && /^$|^[.[]/.test(path.slice(own.length)));
    // An object that is missing whole is told at its first field.
    const own =
      above.toSorted((a, b) => b.length - a.length)[0] ??
      [...byPath.keys()].find((part) => part.startsWith(`${path}.`));
    const place = own === undefined ? undefined : byPath.get(own);
    if (!place) return finding;
    const said = finding.message.replace(ENTRY_NAMED, '');
    const start = ` ${said}`.indexOf(` ${path}`);
    const named = start < 0 ? said : said.slice(0, start) + label(place) + said.slice(start + path.length);
    const message = named
      .split(QUOTED)
      .map((part, index) => (index % 2 === 1 ? part : part.replace(TECHNICAL, relabelled)))
      .join('')
      .replace(/^./u, (first) => first.toUpperCase());
    return { ...finding, path, message, at: pathText(pathOf(place)) };
  });
}
