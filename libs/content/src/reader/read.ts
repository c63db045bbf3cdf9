import type { Entries, EntryKind, World } from '@fragua/contracts';
import type { Language } from '@fragua/kernel';
import type { z } from 'zod';
import { parseDocument } from './document';
import { readEntryAt, readValue } from './entries';
import { type Known, Links } from './links';
import { type Findings, type Place, Report } from './report';
import { readSections } from './sections';
import { nestsTooDeep, TOO_DEEP } from './syntax';

export interface ReadOptions {
  /** Of the messages. Defaults to English. */
  readonly language?: Language;
  readonly known?: Known;
}

export interface WorldRead extends Findings {
  /** The normal form; null if there is any error. */
  readonly world: World | null;
}

export interface ValueRead<T> extends Findings {
  /** Null if there is any error. */
  readonly value: T | null;
}

/** Reads a world, a deck file, a list of entries or a lone entry, as JSON or YAML. It never throws on bad input. */
export function readWorld(input: Uint8Array | string, options: ReadOptions = {}): WorldRead {
  return worldFrom((file) => parseDocument(input, file), options);
}

/** As `readWorld`, for a value that is already parsed. */
export function readParsedWorld(value: unknown, options: ReadOptions = {}): WorldRead {
  return worldFrom(() => value ?? null, options);
}

/** Reads one parsed entry. Its references are checked only if `known` is given. */
export function readEntry<K extends EntryKind>(
  kind: K,
  value: unknown,
  options: ReadOptions = {},
): ValueRead<Entries[K]> {
  return reading(
    options,
    () => value ?? null,
    (parsed, file) => {
      const links = new Links(options.known);
      const entry = readEntryAt(kind, parsed, file, links);
      if (options.known) links.warnOfDead();
      return entry;
    },
  );
}

/** Reads a part of an entry, such as a price, an area level or settings, with the leniency of a file. */
export function readPart<T>(schema: z.ZodType<T>, value: unknown, options: ReadOptions = {}): ValueRead<T> {
  return reading(
    options,
    () => value ?? null,
    (parsed, file) => readValue(schema, parsed, file),
  );
}

/** Parses a pasted piece of JSON or YAML, and checks only its syntax. */
export function readJson(text: Uint8Array | string, options: ReadOptions = {}): ValueRead<unknown> {
  return reading(
    options,
    (file) => parseDocument(text, file),
    (parsed) => parsed,
  );
}

function worldFrom(parse: (file: Place) => unknown, options: ReadOptions): WorldRead {
  const { value, ...findings } = reading(options, parse, (parsed, file) => {
    const links = new Links(options.known);
    const world = readSections(parsed, file, links);
    links.warnOfDead();
    return world;
  });
  return { ...findings, world: value };
}

function reading<T>(
  { language }: ReadOptions,
  parse: (file: Place) => unknown,
  read: (parsed: unknown, file: Place) => T | undefined,
): ValueRead<T> {
  const report = new Report(language);
  const parsed = parse(report.root);
  let value: T | undefined;
  if (nestsTooDeep(parsed)) report.root.error(TOO_DEEP);
  else if (parsed !== undefined) value = read(parsed, report.root);
  return { ...report.findings(), value: report.errorCount === 0 ? (value ?? null) : null };
}
