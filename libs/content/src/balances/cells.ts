import { idSchema, MAX_AMOUNT } from '@fragua/kernel';
import { type Fault, fault, quoted } from '../reader/report';

const DISCORD_ID = /^\d{17,20}$/;
const SCIENTIFIC = /^[-+]?\d+(?:[.,]\d+)?e[-+]?\d+$/i;
/** The most digits that a spreadsheet keeps of a number. */
const KEPT_DIGITS = 15;
/** Decimals may follow if they are all zero, but three of them are a group of thousands. */
const PLAIN = /^(\d+)(?:[.,](?:0{1,2}|0{4,}))?$/;
const GROUPED = /^([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;

export function isDiscordId(id: string): boolean {
  return DISCORD_ID.test(id);
}

/** Whether a Discord id has nothing but zeros past a spreadsheet's last digit. A few true ids do too. */
export function looksRounded(id: string): boolean {
  return isDiscordId(id) && /^0+$/.test(id.slice(KEPT_DIGITS));
}

/** A cell without its padding, and without what makes a spreadsheet keep it as text: `'123` or `="123"`. */
export function textOf(cell: unknown): string {
  if (cell === undefined || cell === null) return '';
  return (typeof cell === 'object' ? JSON.stringify(cell) : String(cell))
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^="(.*)"$|^'(.*?)'?$/, '$1$2');
}

export function readUser(cell: unknown, discordOnly: boolean): string | Fault {
  const text = textOf(cell);
  const id = text.replace(/^<@!?(.*)>$|^@(.*)$/, '$1$2');
  const shown = quoted(text);
  if (SCIENTIFIC.test(id) || /^\d{16,}[.,]0+$/.test(id) || (typeof cell === 'number' && !Number.isSafeInteger(cell))) {
    return fault(
      'mangled_id',
      `the id ${shown} was turned into a number and has lost digits; export it again, and open that column as text`,
      `el id ${shown} se convirtió en un número y ha perdido cifras; expórtalo de nuevo y abre esa columna como texto`,
    );
  }
  if (id === '') return fault('invalid_id', 'the user id is missing', 'falta el id de usuario');
  if (discordOnly && !isDiscordId(id)) {
    return fault(
      'invalid_id',
      `${shown} is not a Discord id, which has 17 to 20 digits`,
      `${shown} no es un id de Discord, que tiene de 17 a 20 cifras`,
    );
  }
  return idSchema.safeParse(id).success
    ? id
    : fault('invalid_id', `${shown} is not a user id`, `${shown} no es un id de usuario`);
}

/** A whole amount, which may be a debt. As in chat, `1.234` and `1,234` are thousands, for coins have no fractions. */
export function readAmount(cell: unknown, column: string): number | Fault {
  const text = textOf(cell);
  const bare = text
    .replace(/\p{Sc}|\p{Extended_Pictographic}\uFE0F?/gu, '')
    .replace(/[−–]/, '-')
    .trim()
    .replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2');
  // An accounting format shows zero as a dash.
  if (text === '' || bare === '-') return 0;
  const [, sign, digits = ''] = /^([-+]?) *(.*)$/.exec(bare) ?? [];
  const whole =
    typeof cell === 'number' && !Number.isInteger(cell) ? undefined : (PLAIN.exec(digits) ?? GROUPED.exec(digits))?.[1];
  const shown = `${quoted(text)} (${column})`;
  if (whole === undefined) {
    return fault(
      'invalid_amount',
      `${shown} is not a whole number written with all of its digits`,
      `${shown} no es un número entero escrito con todas sus cifras`,
    );
  }
  const amount = Number(whole.replace(/\D/g, ''));
  return amount > MAX_AMOUNT ? tooMuch(shown) : sign === '-' ? 0 - amount : amount;
}

export function tooMuch(shown: string): Fault {
  return fault('invalid_amount', `${shown} is over the limit of 10^12`, `${shown} pasa del límite de 10^12`);
}
