import type { Effect } from '../decks/deck';
import { EFFECT_KINDS, type Stage, termsOf } from '../decks/effect-types';
import { isTurnTrigger, type Trigger } from '../decks/vocabulary';
import { damage, heal } from '../effects/body';
import { type Duel, rivalOf, type Seat, type Unit, unitById } from './duel';
import type { AttributeModifier } from './events';
import { addFirings, castFiring, type Clash, type Firing, NO_CLASH, targetsOf } from './firing';
import { standing } from './fold';
import { DUEL_RULES } from './rules';
import { bodyOf, type Table } from './table';

/** The first-in, first-out queue of effects. Nothing fires from within an effect: what it sets off joins the end. */
export class Chain {
  private queue: Firing[] = [];

  constructor(private readonly table: Table) {}

  add(firing: Firing): void {
    this.queue.push(firing);
  }

  trigger(unit: Unit, trigger: Trigger, clash: Clash = NO_CLASH): void {
    addFirings(this.queue, this.table.duel, unit, trigger, clash);
  }

  /** Resolves the queue, until it is empty, the duel ends or a limit is met. */
  run(): void {
    const { table, queue } = this;
    let left: number = DUEL_RULES.maxChain;
    resolving: for (const firing of queue) {
      const { seat, name, trigger } = firing;
      if (firing.from === 'unit' && !unitById(table.duel, firing.source)) continue;
      table.heading = { type: 'triggered', seat, name, trigger };
      for (const effect of firing.effects) {
        if (table.duel.outcomes >= DUEL_RULES.maxOutcomes) left = 0;
        if (table.duel.result || left-- === 0) break resolving;
        this.resolve(firing, effect);
      }
    }
    table.heading = undefined;
    if (left < 0) table.record({ type: 'chain_stopped' });
    this.queue = [];
  }

  strike(attacker: Unit, defender: Unit): void {
    const amount = attacker.attack;
    this.table.record({ type: 'struck', unit: defender.id, amount, health: damage(bodyOf(defender), amount).health });
    this.bury(attacker.id, undefined);
  }

  private resolve(firing: Firing, effect: Effect): void {
    const { duel } = this.table;
    const kind = EFFECT_KINDS[effect.type];
    const units = targetsOf(duel, firing, effect);
    this.table.reached += 1 + units.length;
    kind.apply(stageFor(this.table, firing, effect), units, termsOf(effect));
    this.bury(firing.source, firing);

    const { seat, name, source, trigger } = firing;
    if (kind.duration !== 'repeats' || effect.duration < 2 || duel.result) return;
    if (trigger === 'lingering' || isTurnTrigger(trigger)) return;
    const survivors = units.filter((id) => unitById(duel, id));
    if (survivors.length === 0 && !kind.untargeted) return;
    const until = nextTurnOf(duel, seat) + 2 * (effect.duration - 2);
    this.table.begin({ kind: 'lingering', seat, name, effect, until, target: null, source, units: survivors });
  }

  /** Takes all who fell to one effect or blow off the board together, and queues what their deaths set off. */
  private bury(killerId: number | null, firing: Firing | undefined): void {
    const { table } = this;
    const { duel } = table;
    if (!duel.units.some(isDead)) return;
    const dead = activeFirst(duel, duel.units.filter(isDead));
    for (const { id, seat, card, leader } of dead) {
      table.record({ type: 'died', unit: id });
      if (!leader) table.record({ type: 'discarded', seat, card: card.id });
    }
    const [fallen, alsoFallen] = dead.filter(({ leader }) => leader);
    if (fallen) return table.end(alsoFallen ? null : rivalOf(fallen.seat), 'leader_fell');

    table.expire(({ source }) => dead.some(({ id }) => id === source));
    for (const unit of dead) this.trigger(unit, 'on_death', { attacker: killerId, defender: null });
    const killer = unitById(duel, killerId);
    for (let kills = 0; kills < dead.length; kills++) {
      if (killer) this.trigger(killer, 'on_kill');
      else if (firing?.cast) this.add(castFiring(firing.seat, firing.cast, 'on_kill', firing.target));
    }
  }
}

function stageFor(table: Table, firing: Firing, { duration }: Effect): Stage {
  const { duel } = table;
  return {
    damage(unit, amount) {
      table.record({ type: 'damaged', unit, amount, health: damage(bodyOf(standing(duel, unit)), amount).health });
    },
    heal(unit, amount) {
      const before = bodyOf(standing(duel, unit));
      const { health } = heal(before, amount);
      if (health > before.health) table.record({ type: 'healed', unit, amount: health - before.health, health });
    },
    modify(unit, stat, amount) {
      const term = termOf(duel, firing, duration);
      if (term && amount !== 0) table.modify(unit, { stat, amount, ...term });
    },
    destroy: (unit) => table.record({ type: 'destroyed', unit }),
    draw: (count) => table.draw(firing.seat, count),
  };
}

/** What ends a modifier; nothing at all if it would be over before it began. */
function termOf(
  duel: Duel,
  { from, source }: Firing,
  duration: number,
): Pick<AttributeModifier, 'until' | 'source'> | undefined {
  if (duration > 0) return { until: lastTurnOf(duel, duration) };
  if (duration === 0 || from !== 'unit' || source === null) return {};
  return unitById(duel, source) && { source };
}

/** N rounds are this turn and the next 2N − 1. What leaders do as they are placed counts as the first turn's. */
export function lastTurnOf(duel: Duel, rounds: number): number {
  return Math.max(1, duel.turn) + 2 * rounds - 1;
}

function nextTurnOf({ turn, first }: Duel, seat: Seat): number {
  const nextIsFirsts = turn % 2 === 0;
  return turn + (nextIsFirsts === (seat === first) ? 1 : 2);
}

function isDead(unit: Unit): boolean {
  return unit.health <= 0;
}

function activeFirst({ active }: Duel, units: readonly Unit[]): Unit[] {
  return [...units.filter(({ seat }) => seat === active), ...units.filter(({ seat }) => seat !== active)];
}
