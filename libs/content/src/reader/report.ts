import { type Finding, formatPath, type Language } from '@fragua/kernel';
import { MAX_FINDINGS } from './limits';

export type Path = readonly (string | number)[];
export type Words = Readonly<Record<Language, string>>;

/** Something wrong, said in each language. */
export interface Fault extends Words {
  readonly code: string;
}

export interface Findings {
  readonly errors: Finding[];
  readonly warnings: Finding[];
}

const MAX_QUOTED = 70;

function shortened(text: string): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED).toWellFormed()}…` : text;
}

/** A value from the file as a message shows it: short, on one line, and with no control characters. */
export function quoted(value: unknown): string {
  if (Array.isArray(value)) return '[…]';
  if (typeof value === 'object' && value !== null) return '{…}';
  return typeof value === 'string' ? JSON.stringify(shortened(value)) : String(value);
}

export function pathText(path: Path): string {
  return formatPath(path.map((part) => (typeof part === 'string' ? shortened(part) : part)));
}

/** Gathers what is found in one file. */
export class Report {
  private readonly found: Findings = { errors: [], warnings: [] };
  private readonly counts = { errors: 0, warnings: 0 };

  constructor(readonly language: Language = 'en') {}

  get errorCount(): number {
    return this.counts.errors;
  }

  /** No more of these will be listed, so there is no use in looking for them. */
  isFull(severity: keyof Findings): boolean {
    return this.counts[severity] > MAX_FINDINGS;
  }

  get root(): Place {
    return new Place(this, [], undefined);
  }

  add(severity: keyof Findings, finding: () => Finding): void {
    if (++this.counts[severity] <= MAX_FINDINGS) this.found[severity].push(finding());
  }

  findings(): Findings {
    const listed = (severity: keyof Findings): Finding[] => {
      const message = {
        en: `Only the first ${MAX_FINDINGS} are listed.`,
        es: `Solo se muestran los primeros ${MAX_FINDINGS}.`,
      }[this.language];
      return this.isFull(severity)
        ? [...this.found[severity], { code: 'more_findings', path: '', message }]
        : this.found[severity];
    };
    return { errors: listed('errors'), warnings: listed('warnings') };
  }
}

/** A place in the file, and the entry that it lies in, through which faults are reported. */
export class Place {
  constructor(
    readonly report: Report,
    readonly path: Path,
    private readonly entry: { readonly label: Words; readonly depth: number } | undefined,
  ) {}

  at(...path: Path): Place {
    return new Place(this.report, [...this.path, ...path], this.entry);
  }

  /** Messages from here down start with the label, and name fields from here. */
  named(label: Words): Place {
    return new Place(this.report, this.path, { label, depth: this.path.length });
  }

  /** How a message calls this place. */
  get field(): Words {
    const name = pathText(this.path.slice(this.entry?.depth ?? 0));
    return name ? { en: name, es: name } : { en: 'the value', es: 'el valor' };
  }

  error(fault: Fault): void {
    this.report.add('errors', () => this.finding(fault));
  }

  warn(fault: Fault): void {
    this.report.add('warnings', () => this.finding(fault));
  }

  private finding(fault: Fault): Finding {
    const { language } = this.report;
    const text = this.entry ? `${this.entry.label[language]}: ${fault[language]}` : fault[language];
    return { code: fault.code, path: pathText(this.path), message: text.endsWith('?') ? text : `${text}.` };
  }
}

export function fault(code: string, en: string, es: string): Fault {
  return { code, en, es };
}

/** Ends a fault with a guess at what was meant, if there is one. */
export function suggesting(found: Fault, guess: string | undefined): Fault {
  if (guess === undefined) return found;
  return fault(
    found.code,
    `${found.en}; did you mean ${quoted(guess)}?`,
    `${found.es}; ¿querías decir ${quoted(guess)}?`,
  );
}
