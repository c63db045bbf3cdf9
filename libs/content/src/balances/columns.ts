import { foldName } from '@fragua/kernel';

/** The headings of each column, the likeliest first. A file may have both `user_id` and `user`, the latter with names. */
const HEADINGS = {
  user: [
    ...['userid', 'discordid', 'memberid', 'playerid', 'idusuario', 'iddeusuario', 'usuarioid', 'iddediscord'],
    ...['id', 'uid', 'user', 'usuario', 'member', 'miembro', 'player', 'jugador'],
  ],
  cash: [
    ...['cash', 'efectivo', 'wallet', 'cartera', 'coins', 'monedas', 'balance', 'saldo', 'money', 'dinero'],
    ...['amount', 'cantidad'],
  ],
  bank: ['bank', 'banco'],
  total: ['total', 'networth'],
  gems: ['gems', 'gemas'],
} as const;

export type Role = keyof typeof HEADINGS;
export const AMOUNT_ROLES = ['cash', 'bank', 'total', 'gems'] as const;

/** For each role, the places of the columns that could fill it. More than one is a doubt. */
export type Columns = Readonly<Record<Role, readonly number[]>>;

function folded(heading: unknown): string {
  return typeof heading === 'string' ? foldName(heading.replace(/\(.*\)/, '')).replace(/[^\p{L}\p{N}]/gu, '') : '';
}

/** Nothing unless the cells are a header, with a column of users and one of amounts. */
export function columnsOf(cells: readonly unknown[]): Columns | undefined {
  const headings = cells.map(folded);
  const among = (names: readonly string[]): number[] =>
    headings.flatMap((heading, place) => (names.includes(heading) ? [place] : []));
  const columns = {
    user: HEADINGS.user.map((name) => among([name])).find((places) => places.length > 0) ?? [],
    cash: among(HEADINGS.cash),
    bank: among(HEADINGS.bank),
    total: among(HEADINGS.total),
    gems: among(HEADINGS.gems),
  };
  return columns.user.length > 0 && AMOUNT_ROLES.some((role) => columns[role].length > 0) ? columns : undefined;
}
