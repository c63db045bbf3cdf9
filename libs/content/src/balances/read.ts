import { type Language, MAX_AMOUNT } from '@fragua/kernel';
import { decode } from '../reader/decode';
import { type Fault, fault, type Findings, type Place, quoted, Report } from '../reader/report';
import { isDiscordId, looksRounded, readAmount, readUser, textOf, tooMuch } from './cells';
import { AMOUNT_ROLES, type Columns, columnsOf, type Role } from './columns';
import { type Row, type Table, tableOf } from './table';

export const MAX_BALANCES = 20_000;

export interface Balance {
  readonly user: string;
  readonly coins: number;
  readonly gems: number;
}

export interface BalancesRead extends Findings {
  /** Those with something to pay. Absent if there are errors. */
  readonly balances?: Balance[];
  /** The headings of the columns that were read. */
  readonly columns: string[];
}

export interface BalanceOptions {
  readonly language?: Language;
  /** In a Discord server any other id is a mistake, such as a column of names, and would pay nobody. */
  readonly discordOnly?: boolean;
  /** Whose block to read, in a file that has one for each guild. */
  readonly guild?: string;
}

const NOT_TEXT = fault(
  'not_text',
  'The file is not text; if it is a workbook, save the sheet as CSV',
  'El archivo no es texto; si es un libro de cálculo, guarda la hoja como CSV',
);
const NO_ROWS = fault('no_rows', 'The file has a header and no rows', 'El archivo tiene cabecera, pero ninguna fila');
const NO_COLUMNS = fault(
  'no_columns',
  'No header names a column of ids and one of amounts, such as user_id,cash,bank or id,coins',
  'Ninguna cabecera nombra una columna de ids y otra de cantidades, como user_id,cash,bank o id,monedas',
);
const TOO_MANY = fault(
  'too_many_rows',
  `The file has more than ${MAX_BALANCES} rows; split it`,
  `El archivo tiene más de ${MAX_BALANCES} filas; divídelo`,
);
const MISALIGNED = fault(
  'misaligned_row',
  'its cells do not line up with the header; a number with a comma in it needs quotes',
  'sus celdas no cuadran con la cabecera; un número con comas debe ir entre comillas',
);
const SUM_ROW = /^(?:grand |sub)?(?:totals?|totales|suma?)(?: general)?:?$/i;

const isFault = (read: unknown): read is Fault => typeof read === 'object';

/** Reads a CSV or JSON list of user ids and amounts, and names every row that is wrong. */
export function readBalances(input: Uint8Array | string, options: BalanceOptions = {}): BalancesRead {
  const report = new Report(options.language);
  const file = report.root;
  const text = decode(input, file, NOT_TEXT);
  const table = text === undefined ? undefined : tableOf(text, file, options.guild);
  const columns = table && usableColumns(table, file);
  if (!table || !columns) return { ...report.findings(), columns: [] };

  const balances = balancesOf(table, columns, options, file);
  const read = Object.values(columns).flatMap((places) => places.map((place) => textOf(table.header[place])));
  return { ...report.findings(), columns: read, balances: report.errorCount === 0 ? balances : undefined };
}

function usableColumns({ header, rows }: Table, file: Place): Columns | undefined {
  const columns = columnsOf(header);
  if (!columns) file.error(NO_COLUMNS);
  else if (rows.length === 0) file.error(NO_ROWS);
  if (rows.length > MAX_BALANCES) file.error(TOO_MANY);
  for (const places of Object.values(columns ?? {}).filter(({ length }) => length > 1)) {
    const names = places.map((place) => quoted(header[place])).join(', ');
    file.error(
      fault(
        'ambiguous_columns',
        `The columns ${names} may mean the same; keep one`,
        `Las columnas ${names} pueden significar lo mismo; deja solo una`,
      ),
    );
  }
  return file.report.errorCount === 0 ? columns : undefined;
}

function balancesOf(table: Table, columns: Columns, options: BalanceOptions, file: Place): Balance[] {
  const seen = new Map<string, Balance & Pick<Row, 'label'>>();
  for (const row of table.rows) {
    const here = file.named(row.label);
    const balance = balanceOf(row, table.header, columns, options, here);
    if (!balance) continue;
    const earlier = seen.get(balance.user);
    if (!earlier) {
      seen.set(balance.user, { ...balance, label: row.label });
      continue;
    }
    const { en, es } = earlier.label;
    const twice = (english: string, spanish: string): Fault =>
      fault(
        'duplicate_user',
        `${balance.user} is also in ${en.toLowerCase()}, ${english}`,
        `${balance.user} también está en la ${es.toLowerCase()}, ${spanish}`,
      );
    if (earlier.coins === balance.coins && earlier.gems === balance.gems)
      here.warn(twice('and is paid once', 'y cobra una sola vez'));
    else here.error(twice('with another amount; keep one', 'con otra cantidad; deja solo una'));
  }
  checkRounding([...seen.values()], file);
  return [...seen.values()].flatMap(({ user, coins, gems }) => (coins + gems > 0 ? [{ user, coins, gems }] : []));
}

function balanceOf(
  { cells }: Row,
  header: readonly unknown[],
  columns: Columns,
  { discordOnly = false }: BalanceOptions,
  here: Place,
): Balance | undefined {
  const cellOf = (role: Role): unknown => cells[columns[role][0] ?? -1];
  const id = textOf(cellOf('user'));
  if (SUM_ROW.test(id) || (id === '' && cells.some((cell) => SUM_ROW.test(textOf(cell))))) {
    here.warn(fault('skipped_row', 'a row of totals is left out', 'se omite una fila de totales'));
    return undefined;
  }
  const spills = cells.some((cell, place) => place >= header.length && textOf(cell) !== '');
  const isShort = Object.values(columns).some(([place = 0]) => place >= cells.length);
  const user = spills || isShort ? MISALIGNED : readUser(cellOf('user'), discordOnly);
  const amounts = AMOUNT_ROLES.map((role) => readAmount(cellOf(role), textOf(header[columns[role][0] ?? -1])));
  const [problem] = [user, ...amounts].filter(isFault);
  if (problem) here.error(problem);
  if (problem || isFault(user)) return undefined;

  const [cash = 0, bank = 0, total = 0, gems = 0] = amounts.map(Number);
  const isBlank = (role: Role): boolean => textOf(cellOf(role)) === '';
  const coins = isBlank('total') ? cash + bank : total;
  const hasParts = columns.cash.length > 0 && !(isBlank('cash') && isBlank('bank'));
  if (hasParts && coins !== cash + bank) {
    here.error(
      fault(
        'wrong_total',
        `the total is ${total}, but its parts add up to ${cash + bank}; correct it, or delete that column`,
        `el total es ${total}, pero sus partes suman ${cash + bank}; corrígelo o borra esa columna`,
      ),
    );
  }
  if (coins > MAX_AMOUNT) here.error(tooMuch(String(coins)));
  if (AMOUNT_ROLES.every(isBlank))
    here.warn(fault('skipped_row', `${user} has no amount`, `${user} no tiene ninguna cantidad`));
  else if (AMOUNT_ROLES.some((role) => cellOf(role) === null))
    here.warn(fault('null_amount', 'a null is counted as 0', 'un null cuenta como 0'));
  if (coins < 0 || gems < 0)
    here.warn(fault('debt', `the debt of ${user} is not brought in`, `la deuda de ${user} no se importa`));
  return { user, coins: Math.max(0, coins), gems: Math.max(0, gems) };
}

/** A spreadsheet may also write a rounded id out in full. One such id may be chance; most of a file's are not. */
function checkRounding(read: readonly (Balance & Pick<Row, 'label'>)[], file: Place): void {
  const rounded = read.filter(({ user }) => looksRounded(user));
  const surely = rounded.length > 1 && rounded.length > read.filter(({ user }) => isDiscordId(user)).length / 2;
  const level = surely ? 'error' : 'warn';
  for (const { user, label } of rounded) {
    const row = file.named(label);
    row[level](
      fault(
        'mangled_id',
        `the id ${user} ends in zeros, as if a spreadsheet had rounded it; compare it with the export`,
        `el id ${user} acaba en ceros, como si una hoja de cálculo lo hubiera redondeado; compáralo con el original`,
      ),
    );
  }
}
