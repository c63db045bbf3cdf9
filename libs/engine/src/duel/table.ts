import type { Random } from '@fragua/kernel';
import { type Body, ending, lift, type Modifier, modify, statOf } from '../effects/body';
import type { DuelResult, Seat, Unit } from './duel';
import type { AttributeModifier, Fact } from './events';
import { applyFact, type Draft, standing } from './fold';
import { DUEL_RULES } from './rules';

/** Where one action is played out. The rules change the duel only by recording facts, so a replay cannot differ. */
export class Table {
  readonly facts: Fact[] = [];
  /** Recorded before the next fact, so that a trigger that does nothing leaves no trace. */
  heading: Fact | undefined = undefined;

  constructor(
    readonly duel: Draft,
    private readonly random: Random,
  ) {}

  record(fact: Fact): void {
    if (this.heading) this.facts.push(this.heading);
    this.heading = undefined;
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

  modify(unit: number, modifier: AttributeModifier): void {
    this.recordStat('modified', unit, modifier, modify(bodyOf(standing(this.duel, unit)), modifier));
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

function isAttributeModifier(modifier: Modifier): modifier is AttributeModifier {
  return modifier.stat !== 'defense';
}
