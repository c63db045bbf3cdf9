import type { Account } from './account';
import { CAUSES } from './causes';
import type { PotBook } from './pot-book';
import type { Report } from './records';
import { Tally } from './tally';

/** Holds each accepted undo to being the exact inverse of one accepted exchange, and the only one. */
export function checkUndos(exchanges: ReadonlyMap<string, Account>, pots: PotBook, report: Report): void {
  const undone = new Tally();
  for (const [id, undo] of exchanges) {
    if (undo.cause !== 'undo' || undo.outcome !== 'accepted') continue;
    const { undoes = '' } = undo;
    if (undone.add(undoes, 1) > 1n) report('bad_undo', `undo ${id} reverses ${undoes} a second time`);
    for (const fault of faultsOf(undo, exchanges.get(undoes), pots.stakesOf(undoes)))
      report('bad_undo', `undo ${id} of ${undoes} ${fault}`);
  }
}

/** A player's balance is imported once, and again only after that has been undone. `imports` counts them by player. */
export function checkImports(exchanges: ReadonlyMap<string, Account>, imports: Tally, report: Report): void {
  const accepted = [...exchanges].filter(([, { outcome }]) => outcome === 'accepted');
  const undone = new Set(accepted.map(([, { undoes }]) => undoes));
  for (const [id, { cause, owed }] of accepted) {
    if (cause !== 'import' || undone.has(id)) continue;
    const [player = ''] = owed.names()[0]?.split(' ') ?? [];
    if (imports.add(player, 1) > 1n) report('over_limit', `import ${id} pays ${player} a second time`);
  }
}

function* faultsOf(undo: Account, original: Account | undefined, stakes: Tally): Generator<string> {
  if (original?.outcome !== 'accepted' || !original.closed) return yield 'reverses an exchange that was never done';
  if (!CAUSES.get(original.cause ?? '')?.undoable) yield `reverses a ${original.cause}, which cannot be undone`;
  if (original.cause === 'payout') return yield* faultsOfPot(undo, original, stakes);
  // Levels never fall, so XP is the one thing that stays.
  const returnable = new Tally();
  for (const name of original.given.names())
    if (name.slice(name.indexOf(' ')) !== ' xp') returnable.add(name, original.given.get(name));
  if (!undo.taken.equals(returnable)) yield 'takes other copies than were given';
  if (!undo.owed.equals(original.taken)) yield 'gives other copies than were taken';
}

/** With its undo, a pot leaves each player their own stake, and nobody else anything. */
function* faultsOfPot(undo: Account, payout: Account, stakes: Tally): Generator<string> {
  const left = new Tally().addAll(payout.given, 1n).addAll(undo.taken, -1n).addAll(undo.owed, 1n);
  if (!left.equals(stakes)) yield 'does not leave each player their own stake';
}
