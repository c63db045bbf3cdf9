import { CsvError, parse } from 'csv-parse/sync';
import { parseJson } from '../reader/json';
import { unfenced } from '../reader/pasted';
import { fault, type Place, type Words } from '../reader/report';
import { isRecord } from '../reader/syntax';
import { readAmount, readUser, textOf } from './cells';
import { columnsOf } from './columns';
import { accountsIn } from './other-bots';

const DELIMITERS = [',', ';', '\t', '|'];
/** How far down a header is looked for, below titles and notes. */
const TITLE_ROWS = 30;
/** The columns of a list that names none. */
const PAIR = ['id', 'coins'];
const MAX_FIELDS = 200;

export interface Row {
  /** What the person who has the file open would call it. */
  readonly label: Words;
  readonly cells: readonly unknown[];
}

export interface Table {
  readonly header: readonly unknown[];
  readonly rows: readonly Row[];
}

/** A CSV or JSON file as a header and rows. Nothing if it has a syntax error. */
export function tableOf(source: string, file: Place, guild?: string): Table | undefined {
  const text = unfenced(source);
  return /^\s*(?:[[{]|\/[/*])/.test(text) ? jsonTable(text, file, guild) : csvTable(text, file);
}

/** Blank rows are kept, so that a row has the number that a spreadsheet gives it. */
function recordsOf(text: string, delimiter: string, to?: number): string[][] | CsvError {
  try {
    return parse(text, {
      delimiter,
      to,
      record_delimiter: '\n',
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
    });
  } catch (error) {
    if (error instanceof CsvError) return error;
    throw error;
  }
}

const isFilled = (cells: readonly unknown[]): boolean => cells.some((cell) => textOf(cell) !== '');

function startsWithPair(records: readonly string[][]): boolean {
  const [user, amount, ...more] = records.find(isFilled) ?? [];
  const isId = /^\W*\d/.test(user ?? '') || typeof readUser(user, false) === 'string';
  return isId && amount !== undefined && typeof readAmount(amount, '') === 'number' && !isFilled(more);
}

function csvTable(text: string, file: Place): Table | undefined {
  const tries = DELIMITERS.map((delimiter) => {
    const start = recordsOf(text, delimiter, TITLE_ROWS);
    const head = start instanceof CsvError ? [] : start;
    return { delimiter, headerAt: head.findIndex((cells) => columnsOf(cells)), paired: startsWithPair(head) };
  });
  const found = tries.find(({ headerAt }) => headerAt >= 0) ?? tries.find(({ paired }) => paired);
  const records = recordsOf(text, found?.delimiter ?? ',');
  if (records instanceof CsvError) {
    const row = Number(records['records']) + 1;
    file.error(fault('syntax', `Row ${row}: a quote is not closed`, `Fila ${row}: unas comillas no se cierran`));
    return undefined;
  }
  if (!found) return { header: [], rows: [] };
  const rows = records.map((cells, place) => ({ label: { en: `Row ${place + 1}`, es: `Fila ${place + 1}` }, cells }));
  const header = records[found.headerAt] ?? PAIR;
  // Exports that were joined end to end each bring their header.
  const isData = ({ cells }: Row): boolean => isFilled(cells) && cells.join() !== header.join();
  return { header, rows: rows.slice(found.headerAt + 1).filter(isData) };
}

/** A list, an object that wraps one, one entry alone, or an object by user id. */
function entriesOf(value: unknown, file: Place): unknown[] {
  if (!isRecord(value)) return Array.isArray(value) ? value : [];
  const [list, another] = Object.values(value).filter((part) => Array.isArray(part));
  if (Number(value['total_pages']) > 1) {
    const pages = Number(value['total_pages']);
    file.warn(
      fault(
        'one_page',
        `This is one page of ${pages}; import the others too`,
        `Esta es una página de ${pages}; importa también las demás`,
      ),
    );
  }
  if (list && !another) return list;
  if (columnsOf(Object.keys(value))) return [value];
  return Object.entries(value).map(([id, held]) => (isRecord(held) ? { id, ...held } : [id, held]));
}

function jsonTable(text: string, file: Place, guild: string | undefined): Table | undefined {
  const parsed = parseJson(text, file);
  const value = parsed === undefined ? undefined : accountsIn(parsed, file, guild);
  if (value === undefined) return undefined;
  const entries = entriesOf(value, file).map((entry) => {
    if (isRecord(entry)) return new Map(Object.entries(entry));
    const isPair = Array.isArray(entry) && entry.length === PAIR.length;
    return new Map<string, unknown>(isPair ? PAIR.map((name, place) => [name, entry[place]]) : [['id', entry]]);
  });
  const header = [...new Set(entries.flatMap((entry) => [...entry.keys()]))];
  if (header.length > MAX_FIELDS) return { header: [], rows: [] };
  const rows = entries.map((entry, place) => ({
    label: { en: `Entry ${place + 1}`, es: `Entrada ${place + 1}` },
    cells: header.map((name) => entry.get(name)),
  }));
  return { header, rows };
}
