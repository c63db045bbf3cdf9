import { Random } from '@fragua/kernel';
import { type Cell, distance } from '../board/hex';
import type { Move, Play } from '../duel/actions';
import { playOut } from '../duel/decide';
import { cardOf, type Duel, leaderUnit, rivalOf, type Unit, unitAt, unitById } from '../duel/duel';
import { DUEL_RULES } from '../duel/rules';
import { Ground } from './ground';
import { advantage, promise, strikingPower, VICTORY, worth } from './worth';

/** The work that a turn may take, in facts played out and units priced. Ordinary decks stay far below it. */
const WORK_PER_TURN = 200_000;
/** The effort between two chances to pause. */
export const EFFORT_PER_SLICE = 1000;
const WORTH_DOING = 0.05;
/** Lifts what must come before the attacks, or finishes the duel, above any ordinary gain. */
const FIRST = 1000;

/** Hidden cards are all face down to the bot, so how they are shuffled makes no difference. */
const IDLE_SHUFFLER = new Random(0);

export interface Choice {
  readonly move: Move;
  readonly effort: number;
}

/** Of some legal moves, the one that gains most at once, or a pass. `random` only breaks ties. */
export function* bestOf(duel: Duel, moves: readonly Move[], random: Random): Generator<void, Choice> {
  const deliberation = new Deliberation(duel, moves);
  const mostMoves = DUEL_RULES.playsPerTurn + 2 * duel.units.filter(({ seat }) => seat === duel.active).length;
  let best: Move = { type: 'pass' };
  let bestGain = WORTH_DOING;
  let sliceEnd = EFFORT_PER_SLICE;
  for (const move of inOrderOfThought(duel, moves, random)) {
    if (deliberation.work > WORK_PER_TURN / mostMoves) break;
    if (deliberation.effort > sliceEnd) {
      yield;
      sliceEnd = deliberation.effort + EFFORT_PER_SLICE;
    }
    const gain = deliberation.gainOf(move) + random.between(0, WORTH_DOING);
    if (gain > bestGain) [best, bestGain] = [move, gain];
  }
  return { move: best, effort: deliberation.effort };
}

/** Should the work run out, what goes unconsidered is a random share of the plays aimed at empty cells. */
function inOrderOfThought(duel: Duel, moves: readonly Move[], random: Random): Move[] {
  const isLongShot = (move: Move): boolean =>
    move.type === 'play' && move.target !== undefined && !unitAt(duel, move.target);
  const likely = moves.filter((move) => move.type !== 'pass' && !isLongShot(move));
  return [
    ...likely.filter(({ type }) => type === 'attack'),
    ...likely.filter(({ type }) => type !== 'attack'),
    ...random.shuffle(moves.filter(isLongShot)),
  ];
}

interface Attack {
  readonly gain: number;
  readonly kills: boolean;
}

/** Prices each move by playing it out with the real rules, so the bot understands any card. */
class Deliberation {
  work = 0;
  /** The work, and the units that effects reached. */
  effort = 0;
  private readonly ground: Ground;
  private readonly standing: number;
  private readonly power: number;
  private readonly leader: Unit | undefined;
  private readonly enemies: readonly Unit[];
  private readonly canFinish: boolean;
  private readonly attacks = new Map<string, Attack>();

  constructor(
    private readonly duel: Duel,
    moves: readonly Move[],
  ) {
    this.ground = new Ground(duel, duel.active);
    this.standing = advantage(duel, duel.active);
    this.power = strikingPower(duel);
    this.leader = leaderUnit(duel, duel.active);
    this.enemies = duel.units.filter(({ seat }) => seat !== duel.active);
    this.canFinish = canFinish(duel, moves);
  }

  gainOf(move: Move): number {
    if (move.type === 'pass') return 0;
    if (move.type === 'play') return this.playGain(move);
    const unit = unitAt(this.duel, move.from);
    if (!unit) return 0;
    if (move.type === 'move') return this.moveGain(unit, move.to);
    const defender = unitAt(this.duel, move.to);
    return defender ? this.attackGain(unit, unit.cell, defender) : 0;
  }

  /** A step is worth the better ground, and the best attack that it opens. */
  private moveGain(unit: Unit, to: Cell): number {
    let gain = this.ground.valueOf(unit, to) - this.ground.valueOf(unit, unit.cell);
    for (const enemy of this.enemies) {
      // Less a little, so that a unit that can attack from where it is does not step aside first.
      if (distance(to, enemy.cell) <= unit.range)
        gain = Math.max(gain, this.attackGain(unit, to, enemy) - 2 * WORTH_DOING);
    }
    return gain;
  }

  private attackGain(unit: Unit, from: Cell, defender: Unit): number {
    const { ground, leader } = this;
    const { gain, kills } = this.attack(unit, defender);
    const gone = kills ? defender.id : undefined;
    const footing = ground.valueOf(unit, from, gone) - ground.valueOf(unit, unit.cell);
    const relief =
      kills && leader && leader !== unit
        ? ground.valueOf(leader, leader.cell, gone) - ground.valueOf(leader, leader.cell)
        : 0;
    return gain + footing + relief + (defender.leader && this.canFinish ? FIRST : 0);
  }

  /** Played out once for each pair, from where the attacker stands now. */
  private attack(unit: Unit, defender: Unit): Attack {
    const key = unit.cell + defender.cell;
    let attack = this.attacks.get(key);
    if (!attack) {
      const after = this.after({ type: 'attack', from: unit.cell, to: defender.cell });
      attack = { gain: advantage(after, unit.seat) - this.standing, kills: !unitById(after, defender.id) };
      this.attacks.set(key, attack);
    }
    return attack;
  }

  private playGain(move: Play): number {
    const { duel } = this;
    const side = duel.sides[duel.active];
    const after = this.after(move);
    let gain = advantage(after, duel.active) - this.standing;
    if (Math.abs(gain) > VICTORY / 2 || after.result) return gain;

    const card = cardOf(side, move.card);
    if (card.effects.length > 0) gain += promise(duel, after);
    const entered = move.cell && unitAt(after, move.cell);
    // Its ground decides where a unit enters, and must not keep it in the hand.
    if (entered) gain += Math.max(-0.6 * worth(entered), 0.5 * this.ground.valueOf(entered, entered.cell));
    // A spell is kept for a better moment, unless the hand is too full to draw.
    else gain += side.hand.length >= DUEL_RULES.maxHand - 1 ? 1 : -0.3 * card.cost;

    const boost = Math.max(0, strikingPower(after) - this.power);
    gain += 0.7 * boost;
    return boost > 0 && gain > WORTH_DOING ? gain + FIRST : gain;
  }

  private after(move: Move): Duel {
    const { duel, facts, reached } = playOut(this.duel, this.duel.active, move, IDLE_SHUFFLER);
    this.work += facts.length + duel.units.length;
    this.effort += facts.length + duel.units.length + reached;
    return duel;
  }
}

/** Whether the units that can get at the enemy leader have the attack to bring it down. */
function canFinish(duel: Duel, moves: readonly Move[]): boolean {
  const prey = leaderUnit(duel, rivalOf(duel.active));
  if (!prey) return false;
  const hunters = new Set<Unit>();
  for (const move of moves) {
    if (move.type !== 'move' && move.type !== 'attack') continue;
    const unit = unitAt(duel, move.from);
    if (unit && (move.type === 'attack' ? move.to === prey.cell : distance(move.to, prey.cell) <= unit.range))
      hunters.add(unit);
  }
  return [...hunters].reduce((sum, { attack }) => sum + attack, 0) >= prey.health;
}
