import { bitOf, type Cell, type CellSet, neighbour, neighboursOf, setOf } from '../board/hex';
import type { Card, Effect } from '../decks/deck';
import { EFFECT_KINDS } from '../decks/effect-types';
import { isTurnTrigger, type Trigger } from '../decks/vocabulary';
import { type Duel, leaderUnit, type Ongoing, roundOf, type Seat, type Unit } from './duel';

/** The two sides of the attack or kill that set a trigger off, by id. */
export interface Clash {
  readonly attacker: number | null;
  readonly defender: number | null;
}

export const NO_CLASH: Clash = { attacker: null, defender: null };

/** The effects of one card that one trigger set off, waiting in the queue. */
export interface Firing {
  readonly seat: Seat;
  readonly name: string;
  readonly trigger: Trigger | 'lingering';
  readonly effects: readonly Effect[];
  /** The unit that acts and is credited with kills; none for a spell as it is cast. */
  readonly source: number | null;
  /** `unit` needs its source on the board when its turn comes, and ties modifiers of duration −1 to it. */
  readonly from: 'unit' | 'corpse' | 'spell';
  /** What `adjacent` is around. */
  readonly centre: Cell | null;
  readonly target: Cell | null;
  readonly clash: Clash;
  /** The spell being cast, whose own `on_kill` answers to its kills. */
  readonly cast?: Card;
  /** What a lingering effect hits, in place of its target. */
  readonly units?: readonly number[];
}

/** Adds what a trigger sets off for one unit: its own effects, then, for a leader, those of attached spells. */
export function addFirings(queue: Firing[], duel: Duel, unit: Unit, trigger: Trigger, clash: Clash): void {
  const { id: source, seat, card, cell: centre, target } = unit;
  if (card.effects.some((effect) => effect.trigger === trigger)) {
    const effects = card.effects.filter((effect) => effect.trigger === trigger && !isSpent(effect, unit, duel.turn));
    const from = trigger === 'on_death' ? 'corpse' : 'unit';
    queue.push({ seat, name: card.name, trigger, effects, source, from, centre, target, clash });
  }
  if (!unit.leader) return;
  for (const { kind, seat: owner, name, effect, target: picked } of duel.ongoing) {
    if (kind !== 'attached' || owner !== seat || effect.trigger !== trigger) continue;
    queue.push({
      seat,
      name,
      trigger,
      effects: [effect],
      source,
      from: 'spell',
      centre: picked,
      target: picked,
      clash,
    });
  }
}

export function castFiring(seat: Seat, cast: Card, trigger: Trigger, target: Cell | null): Firing {
  const effects = cast.effects.filter((effect) => effect.trigger === trigger);
  return {
    seat,
    name: cast.name,
    trigger,
    effects,
    source: null,
    from: 'spell',
    centre: target,
    target,
    clash: NO_CLASH,
    cast,
  };
}

export function lingeringFiring({ seat, name, effect, source, units }: Ongoing): Firing {
  const place = { centre: null, target: null, clash: NO_CLASH };
  return { seat, name, trigger: 'lingering', effects: [effect], source, from: 'corpse', ...place, units };
}

/** A repeating effect with a turn trigger and duration N fires on its unit's first N turns only. */
function isSpent({ type, trigger, duration }: Effect, unit: Unit, turn: number): boolean {
  if (duration <= 0 || !isTurnTrigger(trigger) || EFFECT_KINDS[type].duration !== 'repeats') return false;
  const endsTurnOfEntry = trigger === 'turn_end' && !unit.leader;
  return roundOf(turn - unit.enteredOn) + (endsTurnOfEntry ? 1 : 0) > duration;
}

/** The ids of the units that an effect reaches, oldest first. */
export function targetsOf(duel: Duel, firing: Firing, effect: Effect): number[] {
  const reaches = reachOf(duel, firing, effect);
  const { sparesLeaders } = EFFECT_KINDS[effect.type];
  const ids: number[] = [];
  for (const unit of duel.units) {
    const kept = effect.filter === 'any' || (effect.filter === 'allies_only') === (unit.seat === firing.seat);
    if (kept && reaches(unit) && !(sparesLeaders && unit.leader)) ids.push(unit.id);
  }
  return ids;
}

function reachOf(duel: Duel, firing: Firing, effect: Effect): (unit: Unit) => boolean {
  const { seat, units, clash } = firing;
  if (units) return ({ id }) => units.includes(id);
  switch (effect.target_type) {
    case 'adjacent': {
      const cells = around(firing.centre, effect, seat !== duel.first);
      return ({ cell }) => (cells & bitOf(cell)) !== 0;
    }
    case 'all_allies':
      return (unit) => unit.seat === seat;
    case 'all_enemies':
      return (unit) => unit.seat !== seat;
    case 'all_cards':
      return () => true;
    case 'self': {
      const self = firing.source ?? leaderUnit(duel, seat)?.id;
      return ({ id }) => id === self;
    }
    case 'specific_position':
      return ({ cell }) => cell === (effect.cell ?? firing.target);
    case 'attack_target':
      return ({ id }) => id === clash.defender;
    case 'attacker':
      return ({ id }) => id === clash.attacker;
    case 'game_state':
      return () => false;
  }
}

function around(centre: Cell | null, { directions }: Effect, mirrored: boolean): CellSet {
  if (!centre) return 0;
  if (!directions) return neighboursOf(centre);
  return setOf(directions.flatMap((direction) => neighbour(centre, direction, mirrored) ?? []));
}
