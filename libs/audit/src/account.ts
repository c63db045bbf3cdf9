import { type Cause, classOf } from './causes';
import type { Legs, Lots } from './records';
import { Tally } from './tally';

const WORN = ' with wear ';

/** Copies of one asset with the same wear are alike, and differ from all others. */
export function copyOf({ asset, wear }: Pick<Lots[number], 'asset' | 'wear'>): string {
  return wear > 0 ? `${asset}${WORN}${wear}` : asset;
}

/** A sum's name without its wear. */
export function anyWear(name: string): string {
  return name.split(WORN)[0] ?? name;
}

function wornBy(copy: string, points: number): string {
  const [asset = copy, wear = 0] = copy.split(WORN);
  return copyOf({ asset, wear: Number(wear) + points });
}

export function anyPlayer(name: string): string {
  return name.slice(name.indexOf(' ') + 1);
}

export function byPlayer(legs: Legs): Tally {
  const tally = new Tally();
  for (const { player, goods } of legs) for (const lot of goods) tally.add(`${player} ${copyOf(lot)}`, lot.quantity);
  return tally;
}

/** What one exchange declared at home, and what the holders' own streams say happened. Sums are by `player copy`. */
export class Account {
  cause?: string;
  /** By asset, where its cause allows only what its terms declare. */
  declared: Partial<Record<'creates' | 'destroys', Readonly<Record<string, number>>>> = {};
  /** The points by which it must wear the copy that it takes. */
  wears?: number;
  outcome?: 'accepted' | 'refused';
  undoes?: string;
  decisions = 0;
  closed = false;
  quotedTakes = new Tally();
  quotedGives = new Tally();
  owed = new Tally();
  readonly taken = new Tally();
  readonly given = new Tally();
  /** By `escrow copy`: what went into worn gear, jobs and pots, and what came out of them. */
  readonly held = new Tally();
  readonly released = new Tally();

  decide(type: string, gives: Legs): void {
    this.owed = byPlayer(gives);
    this.outcome = type === 'ExchangeAccepted' ? 'accepted' : 'refused';
    this.decisions++;
  }

  /** By copy, what it gives and holds, less the takes and what it releases. */
  made(takes: Tally = this.taken): Tally {
    const { owed, held, released } = this;
    return new Tally()
      .addAll(owed, 1n, anyPlayer)
      .addAll(held, 1n, anyPlayer)
      .addAll(takes, -1n, anyPlayer)
      .addAll(released, -1n, anyPlayer);
  }

  /** Whether its cause may create this amount of an asset, or below zero destroy it. */
  mayMake(cause: Cause, asset: string, amount: bigint): boolean {
    const way = amount > 0n ? 'creates' : 'destroys';
    const allowed = cause[way] ?? [];
    if (typeof allowed !== 'function') return allowed.some((name) => name === classOf(asset));
    return (amount > 0n ? amount : -amount) <= (this.declared[way]?.[asset] ?? 0);
  }

  *faults(cause: Cause): Generator<string> {
    const { outcome, closed, quotedGives, owed, taken, given, held, released } = this;
    // A quote may ask for any copies.
    const [quoted, took] = [this.quotedTakes.renamed(anyWear), taken.renamed(anyWear)];
    if (this.decisions > 1) yield 'was decided more than once';
    if (closed && !outcome) yield 'closed without a decision';
    if (!took.isWithin(quoted)) yield 'took more than it quoted';
    if (!given.isWithin(owed)) yield 'gave more than it owed';
    if (closed && !owed.isWithin(given)) yield 'closed without giving all that it owed';
    if (outcome !== 'accepted' && held.names().length + released.names().length > 0)
      yield 'changed worn gear, a job or a pot without being accepted';
    if (outcome === 'refused' && !owed.equals(taken)) yield 'was refused, and does not give back exactly what it took';
    if (outcome !== 'accepted') return;
    if (!quoted.isWithin(took)) yield 'was accepted without taking all that it quoted';
    if (cause.asQuoted && !owed.equals(quotedGives)) yield 'gives other goods than it quoted';
    if (held.names().some((name) => !name.startsWith(`${cause.holds} `))) yield 'holds goods where it may not';
    const escrows = [cause.releases ?? []].flat();
    if (released.names().some((name) => !escrows.some((escrow) => name.startsWith(`${escrow} `))))
      yield 'releases goods that it may not';
    const made = cause.mends ? this.made().renamed(anyWear) : this.made();
    if (this.wears !== undefined) {
      if (taken.names().length > 1 || taken.names().some((name) => taken.get(name) > 1n))
        yield 'takes more than one tool';
      for (const copy of taken.names().map(anyPlayer)) {
        made.add(copy, 1n);
        made.add(wornBy(copy, this.wears), -1n);
      }
      if (made.names().some((copy) => copy !== anyWear(copy))) yield 'does not wear its tool as it declared';
    }
    for (const copy of made.names()) {
      const amount = made.get(copy);
      if (!this.mayMake(cause, anyWear(copy), amount))
        yield amount > 0n ? `creates ${amount} ${copy}` : `destroys ${-amount} ${copy}`;
    }
  }
}
