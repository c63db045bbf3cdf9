import type { Report } from './records';
import { Tally } from './tally';

const REVERSIBLE = new Set(['grant', 'removal', 'purchase', 'sale', 'payment', 'gift', 'trade', 'import']);

/** What the goods book has learnt of one exchange. Sums are by `player asset`. */
export interface Dealings {
  readonly cause?: string;
  readonly outcome?: 'accepted' | 'refused';
  readonly closed: boolean;
  readonly undoes?: string;
  readonly owed: Tally;
  readonly taken: Tally;
  readonly given: Tally;
  /** By `player asset wear`: the used copies that bags gained, less those that they lost. */
  readonly used: Tally;
}

/** Holds each accepted undo to being the exact inverse of one accepted exchange, and the only one. */
export function checkUndos(exchanges: ReadonlyMap<string, Dealings>, report: Report): void {
  const undone = new Tally();
  for (const [id, undo] of exchanges) {
    if (undo.cause !== 'undo' || undo.outcome !== 'accepted') continue;
    const { undoes = '' } = undo;
    if (undone.add(undoes, 1) > 1n) report('bad_undo', `undo ${id} reverses ${undoes} a second time`);
    for (const fault of faultsOf(undo, exchanges.get(undoes))) report('bad_undo', `undo ${id} of ${undoes} ${fault}`);
  }
}

/** A player's balance is imported once, and again only after that has been undone. */
export function checkImports(exchanges: ReadonlyMap<string, Dealings>, report: Report): void {
  const accepted = [...exchanges].filter(([, { outcome }]) => outcome === 'accepted');
  const undone = new Set(accepted.map(([, { undoes }]) => undoes));
  const imports = new Tally();
  for (const [id, { cause, owed }] of accepted) {
    if (cause !== 'import' || undone.has(id)) continue;
    const [player = ''] = owed.names()[0]?.split(' ') ?? [];
    if (imports.add(player, 1) > 1n) report('over_limit', `import ${id} pays ${player} a second time`);
  }
}

function* faultsOf(undo: Dealings, original: Dealings | undefined): Generator<string> {
  if (original?.outcome !== 'accepted' || !original.closed) return yield 'reverses an exchange that was never done';
  if (!REVERSIBLE.has(original.cause ?? '')) yield `reverses a ${original.cause}, which cannot be undone`;
  // Levels never fall, so XP is the one thing that stays.
  const returnable = new Tally();
  for (const name of original.given.names())
    if (name.slice(name.indexOf(' ')) !== ' xp') returnable.add(name, original.given.get(name));
  if (!undo.taken.equals(returnable)) yield 'takes other goods than were given';
  if (!undo.owed.equals(original.taken)) yield 'gives other goods than were taken';
  if (undo.closed && !new Tally().addAll(undo.used, -1n).equals(original.used)) yield 'moves other copies';
}
