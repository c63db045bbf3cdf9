import type { Random } from '@fragua/kernel';
import { type Body, ending, lift, type Modifier, modify, statOf } from '../effects/body';
import type { DuelResult, Ongoing, Seat, Unit } from './duel';
import type { AttributeModifier, Fact } from './events';
import { applyFact, type Draft, standing } from './fold';
import { DUEL_RULES } from './rules';

/** Where one action is played out. The rules change the duel only by recording facts, so a replay cannot differ. */
export class Table {
  readonly facts: Fact[] = [];
  /** Recorded before the next fact, so that a trigger that does nothing leaves no trace. */
  heading: Fact | undefined = undefined;
  /** Units that effects were applied to. That takes time even when it leaves no fact, as in healing the unhurt. */
  reached = 0;

  constructor(
    readonly duel: Draft,
    private readonly random: Random,
  ) {}

  record(fact: Fact): void {
    const { heading } = this;
    this.heading = undefined;
    if (heading) this.record(heading);
    this.facts.push(fact);
    applyFact(this.duel, fact);
  }

  end(winner: Seat | null, reason: DuelResult['reason']): void {
    this.record({ type: 'ended', result: { winner, reason } });
  }

  draw(seat: Seat, count: number): void {
    const side = this.duel.sides[seat];
    for (let drawn = 0; drawn < count && side.hand.length < DUEL_RULES.maxHand; drawn++) {
      if (side.pile.length === 0 && side.discards.length > 0)
        this.record({ type: 'reshuffled', seat, pile: this.random.shuffle(side.discards) });
      const [card] = side.pile;
      if (card === undefined) return;
      this.record({ type: 'drew', seat, card });
    }
  }

  begin(effect: Omit<Ongoing, 'id'>): void {
    const { duel } = this;
    const own = duel.ongoing.filter(({ seat }) => seat === effect.seat);
    if (own[0] && own.length >= DUEL_RULES.maxOngoing) this.record({ type: 'faded', id: own[0].id });
    this.record({ type: 'began', ongoing: { id: duel.nextId, ...effect } });
  }

  modify(unit: number, modifier: AttributeModifier): void {
    const before = bodyOf(standing(this.duel, unit));
    const after = modify(before, modifier);
    this.recordStat('modified', unit, modifier, after);
    if (after.modifiers.length <= Math.max(before.modifiers.length, DUEL_RULES.maxModifiers)) return;
    const passing = after.modifiers.filter(willEnd).filter(isAttributeModifier);
    if (passing[0] && passing.length > DUEL_RULES.maxModifiers)
      this.recordStat('expired', unit, passing[0], lift(after, passing[0]));
  }

  expire(ends: (modifier: Modifier) => boolean): void {
    for (const unit of this.duel.units) {
      if (!unit.modifiers.some(ends)) continue;
      let body = bodyOf(unit);
      for (const modifier of ending(body, ends).filter(isAttributeModifier)) {
        body = lift(body, modifier);
        this.recordStat('expired', unit.id, modifier, body);
      }
    }
  }

  private recordStat(type: 'modified' | 'expired', unit: number, modifier: AttributeModifier, after: Body): void {
    this.record({ type, unit, modifier, value: statOf(after, modifier.stat), health: after.health });
  }
}

export function bodyOf({ health, card, modifiers }: Unit): Body {
  return { health, base: card, modifiers };
}

function willEnd({ until, source }: Modifier): boolean {
  return until !== undefined || source !== undefined;
}

function isAttributeModifier(modifier: Modifier): modifier is AttributeModifier {
  return modifier.stat !== 'defense';
}
