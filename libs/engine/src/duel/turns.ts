import { EFFECT_KINDS } from '../decks/effect-types';
import { runsOut } from '../effects/body';
import { Chain } from './chain';
import { bySeat, leaderUnit, rivalOf, roundOf, type Seat, unitById } from './duel';
import { lingeringFiring } from './firing';
import { DUEL_RULES } from './rules';
import type { Table } from './table';

function manaOn(turn: number): number {
  const { firstMana, maxMana, secondPlayerBonus } = DUEL_RULES;
  return Math.min(maxMana, firstMana + roundOf(turn) - 1) + (turn === 2 ? secondPlayerBonus : 0);
}

export function startTurn(table: Table, seat: Seat): void {
  const { duel } = table;
  const turn = duel.turn + 1;
  table.record({ type: 'turn_started', seat, turn, mana: manaOn(turn) });
  if (turn > 1) table.draw(seat, 1);

  const chain = new Chain(table);
  for (const ongoing of duel.ongoing)
    if (ongoing.kind === 'lingering' && ongoing.seat === seat) chain.add(lingeringFiring(ongoing));
  for (const unit of duel.units) if (unit.seat === seat) chain.trigger(unit, 'turn_start');
  chain.run();
}

/** `timeouts` is how many of the seat's turns in a row have now run out of time. */
export function endTurn(table: Table, timeouts: number): void {
  const { duel } = table;
  const seat = duel.active;
  table.record({ type: 'turn_ended', seat, timeouts });
  if (timeouts >= DUEL_RULES.timeoutsToForfeit) return table.end(rivalOf(seat), 'timeouts');

  const chain = new Chain(table);
  for (const unit of duel.units) if (unit.seat === seat) chain.trigger(unit, 'turn_end');
  chain.run();
  if (duel.result) return;

  table.expire((modifier) => runsOut(modifier, duel.turn));
  for (const { id, kind, effect, until, units } of duel.ongoing) {
    const hitsNobody =
      kind === 'lingering' && !EFFECT_KINDS[effect.type].untargeted && !units.some((unit) => unitById(duel, unit));
    if (hitsNobody || (until !== null && until <= duel.turn)) table.record({ type: 'faded', id });
  }

  if (duel.turn < 2 * DUEL_RULES.maxRounds) return startTurn(table, rivalOf(seat));
  const [zero, one] = bySeat((side) => leaderUnit(duel, side)?.health ?? 0);
  table.end(zero === one ? null : zero > one ? 0 : 1, 'round_limit');
}
