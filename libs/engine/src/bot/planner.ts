import type { Random } from '@fragua/kernel';
import { distance } from '../board/hex';
import type { Move } from '../duel/actions';
import { playOut } from '../duel/decide';
import { type Duel, leaderUnit, rivalOf, unitAt } from '../duel/duel';
import { legalMoves, objection } from '../duel/legal';
import { bestOf, EFFORT_PER_SLICE } from './deliberation';
import { outlook } from './outlook';

const PASS: Move = { type: 'pass' };
/** What a turn's searches may take: facts played out, units that effects reached, and moves and units priced. */
const EFFORT_PER_TURN = 80_000;
/** The share of the turn's remaining effort that one search takes. The rest is for after a card is drawn. */
const SEARCH_SHARE = 0.6;
/** A search ends early when so many variations in a row lead to positions that it has judged. */
const MOST_REPEATS = 12;
/** The chances that a variation begins before the first move, and that it leaves a move out. */
const AT_THE_START = 0.4;
const LEAVES_OUT = 0.2;

interface Step {
  readonly before: Duel;
  readonly move: Move;
}

/** Some moves of one turn, and the duel that they lead to. */
interface Line {
  readonly steps: readonly Step[];
  readonly duel: Duel;
}

/**
 * The hard level, for one turn. It plans the whole turn, and plans again when it draws a card. Once its effort is spent
 * it plays as the normal level.
 */
export class Planner {
  private effortLeft = EFFORT_PER_TURN;
  private plan: Step[] = [];

  *next(duel: Duel, random: Random): Generator<void, Move> {
    const planned = this.plan.shift();
    if (planned && sketchOf(planned.before) === sketchOf(duel) && !objection(duel, planned.move)) return planned.move;

    const search = new Search(duel, random, SEARCH_SHARE * this.effortLeft);
    this.plan = yield* search.bestPlan();
    this.effortLeft -= search.effort;
    return this.plan.shift()?.move ?? (yield* bestOf(duel, legalMoves(duel), random)).move;
  }
}

/** Tells positions of one turn apart. */
function sketchOf({ units, sides, active }: Duel): string {
  let sketch = sides[active].hand.join();
  for (const { cell, attack, health, range } of units) sketch += ` ${cell}${attack}/${health}/${range}`;
  return sketch;
}

/** The card or the unit that makes a move. */
function actorOf(move: Move): number | string {
  return move.type === 'pass' ? '' : move.type === 'play' ? move.card : move.from;
}

/** Whether a move may help to bring the enemy leader down in this turn. */
function goesForLeader(move: Move, duel: Duel): boolean {
  const prey = leaderUnit(duel, rivalOf(duel.active));
  if (!prey || move.type === 'pass') return false;
  if (move.type === 'attack') return move.to === prey.cell;
  if (move.type === 'move') return distance(move.to, prey.cell) <= (unitAt(duel, move.from)?.range ?? 0);
  if (move.target === prey.cell) return true;
  return !move.cell && !(move.target && unitAt(duel, move.target)?.seat === prey.seat);
}

/**
 * Hill climbing over whole turns. It starts from the normal level's turn, changes one thing at a time, and keeps a change
 * if the duel looks better once the rival has answered with the units on the board.
 */
class Search {
  effort = 0;
  private pausedAt = 0;

  constructor(
    private readonly start: Duel,
    private readonly random: Random,
    private readonly budget: number,
  ) {}

  /** It ends with the pass. It is empty if the effort ran out before one turn was thought through. */
  *bestPlan(): Generator<void, Step[]> {
    let best = yield* this.completed({ steps: [], duel: this.start });
    if (this.isSpent) return [];
    // A kill may need every move to change at once, and no single change leads towards it.
    const assault = yield* this.completed({ steps: [], duel: this.start }, goesForLeader);
    if (this.wins(assault)) best = assault;
    let bestScore = yield* this.judged(best);
    const seen = new Set([sketchOf(best.duel)]);
    for (let repeats = 0; repeats < MOST_REPEATS && !this.isSpent && !this.wins(best); repeats++) {
      const line = yield* this.varied(best);
      const sketch = sketchOf(line.duel);
      if (seen.has(sketch)) continue;
      seen.add(sketch);
      repeats = -1;
      const score = yield* this.judged(line);
      if (score > bestScore && !this.isSpent) [best, bestScore] = [line, score];
    }
    return [...best.steps, { before: best.duel, move: PASS }];
  }

  private get isSpent(): boolean {
    return this.effort >= this.budget;
  }

  private wins({ duel }: Line): boolean {
    return duel.result?.winner === this.start.active;
  }

  /** Leaves a move out or puts another in, and keeps those of the later ones that are still legal. */
  private *varied({ steps, duel }: Line): Generator<void, Line> {
    const { random } = this;
    const cut = random.chance(AT_THE_START) ? 0 : random.int(0, steps.length - (duel.result ? 1 : 0));
    let line: Line = { steps: steps.slice(0, cut), duel: steps[cut]?.before ?? duel };
    const omitted = random.chance(LEAVES_OUT) ? random.pick(steps.slice(cut))?.move : undefined;
    if (!omitted) line = yield* this.extended(line, yield* this.whim(line.duel));
    for (const { move } of steps.slice(cut))
      if (move !== omitted && !this.isSpent) line = yield* this.extended(line, move);
    // Left free, the normal level would mostly take back a decision to stand still.
    const mayWalk = random.chance(0.5);
    const resting = omitted && actorOf(omitted);
    return yield* this.completed(line, (move) => actorOf(move) !== resting && (mayWalk || move.type !== 'move'));
  }

  /** Any card or unit is as likely as another. A card is mostly played where it does most. */
  private *whim(duel: Duel): Generator<void, Move> {
    const { random } = this;
    const moves = legalMoves(duel).slice(0, -1);
    yield* this.spend(1 + moves.length);
    const actor = random.pick([...new Set(moves.map(actorOf))]);
    const own = moves.filter((move) => actorOf(move) === actor);
    const best = typeof actor === 'number' && random.chance(0.5) ? yield* this.chosen(duel, own) : PASS;
    return best.type === 'pass' ? (random.pick(own) ?? PASS) : best;
  }

  /** Goes on as the normal level would, up to its pass. */
  private *completed(begun: Line, allows: (move: Move, duel: Duel) => boolean = () => true): Generator<void, Line> {
    let line = begun;
    while (!line.duel.result && !this.isSpent) {
      const { duel } = line;
      const allowed = legalMoves(duel).filter((move) => allows(move, duel));
      const move = yield* this.chosen(duel, allowed);
      if (move.type === 'pass') break;
      line = yield* this.extended(line, move);
    }
    return line;
  }

  private *judged({ duel }: Line): Generator<void, number> {
    const answer = yield* this.completed({ steps: [], duel: yield* this.after(duel, PASS) });
    const next = yield* this.after(answer.duel, PASS);
    const effects = next.units.reduce((count, { card }) => count + card.effects.length, next.ongoing.length);
    yield* this.spend((4 + effects) * next.units.length);
    return outlook(next, this.start.active);
  }

  private *chosen(duel: Duel, moves: readonly Move[]): Generator<void, Move> {
    const { move, effort } = yield* bestOf(duel, moves, this.random);
    yield* this.spend(effort + moves.length + duel.units.length);
    return move;
  }

  /** The same line if the move is a pass, or not legal there. */
  private *extended(line: Line, move: Move): Generator<void, Line> {
    const { steps, duel } = line;
    if (move.type === 'pass' || duel.result || objection(duel, move)) return line;
    return { steps: [...steps, { before: duel, move }], duel: yield* this.after(duel, move) };
  }

  private *after(before: Duel, move: Move): Generator<void, Duel> {
    if (before.result) return before;
    const { duel, facts, reached } = playOut(before, before.active, move, this.random);
    yield* this.spend(facts.length + duel.units.length + reached);
    return duel;
  }

  private *spend(effort: number): Generator<void, void> {
    this.effort += effort;
    if (this.effort < this.pausedAt + EFFORT_PER_SLICE) return;
    this.pausedAt = this.effort;
    yield;
  }
}
