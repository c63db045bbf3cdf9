import { type Goal, goalKind } from '@fragua/contracts';
import { type PlayerId, SECOND } from '@fragua/kernel';
import { inDealingOrder, levelToFinish, tallyOf } from '@fragua/progress';
import type { Budget } from '../check/budget';
import { type Count, markOf } from '../check/deeds';
import { handSize, type Period, type Pursuit } from '../check/pursuits';
import type { Reach } from '../check/reach';
import type { Survey } from '../check/survey';

/** In rounds of fighting: to look at a pursuit, and to draw its lot. */
const COSTS = { look: 0.005, lot: 0.5 };

/** A goal of an open pursuit, which is met when its tally stands at `mark`. */
interface Aim {
  readonly pursuit: Pursuit;
  readonly goal: Goal;
  readonly tally: string;
  readonly mark: number;
}

export interface Task {
  readonly goal: Goal;
  readonly tally: string;
  readonly left: number;
  readonly pursuit: Pursuit;
}

/** One seeded player's quests and achievements. */
export class Journal {
  private readonly tallies = new Map<string, number>();
  private readonly open = new Map<Pursuit, readonly Aim[]>();
  /** The aims that are not yet met, by tally. */
  private readonly unmet = new Map<string, Set<Aim>>();
  private readonly doneQuests = new Set<string>();
  /** Those that are done once, and have not opened yet. */
  private readonly ahead: Set<Pursuit>;
  /** Of the day and the week: the quests of the pool not yet dealt, in their order, and how many more may be. */
  private readonly hands = new Map<Period, { readonly pool: Set<Pursuit>; room: number }>();
  private readonly toPay: Pursuit[] = [];

  constructor(
    private readonly survey: Survey,
    private readonly reach: Reach,
    private readonly player: PlayerId,
    private readonly budget: Budget,
  ) {
    this.ahead = new Set([...reach.finished.keys()].filter(({ period }) => period === null));
  }

  record(counts: readonly Count[], times: number = 1): void {
    for (const [tally, units] of counts) {
      const total = (this.tallies.get(tally) ?? 0) + units * times;
      this.tallies.set(tally, total);
      const aims = this.unmet.get(tally);
      this.budget.spend(COSTS.look * (1 + (aims?.size ?? 0)));
      for (const aim of aims ?? []) if (total >= aim.mark && aims?.delete(aim)) this.settle(aim.pursuit);
    }
  }

  /** Those finished since it was last asked. */
  collect(): Pursuit[] {
    return this.toPay.splice(0);
  }

  /** What the open quests still ask for. Achievements come as they come. */
  tasks(): Task[] {
    this.budget.spend(COSTS.look * this.open.size);
    return [...this.open].flatMap(([{ kind }, aims]) =>
      (kind === 'quest' ? aims : [])
        .map(({ goal, tally, pursuit, mark }) => ({
          goal,
          tally,
          pursuit,
          left: mark - (this.tallies.get(tally) ?? 0),
        }))
        .filter(({ left }) => left > 0),
    );
  }

  /** Opens what a level, a date or another quest has unlocked, and closes what has ended. */
  review(level: number, seconds: number): void {
    this.budget.spend(COSTS.look * (this.ahead.size + this.open.size));
    for (const pursuit of this.open.keys()) if (!this.isDue(pursuit, level, seconds)) this.close(pursuit);
    for (const pursuit of this.ahead)
      if (this.isDue(pursuit, level, seconds) && this.ahead.delete(pursuit)) this.begin(pursuit);
    for (const [period, hand] of this.hands)
      for (const quest of hand.pool) {
        if (hand.room === 0) break;
        this.budget.spend(COSTS.look * quest.goals.length);
        if (!this.isDue(quest, level, seconds) || this.levelFor(quest, period) > level) continue;
        hand.pool.delete(quest);
        hand.room--;
        this.begin(quest);
      }
  }

  /** Starts a day or a week. `review` deals its hand, as the quests come within reach. */
  shuffle(period: Period, day: number): void {
    const { finished } = this.reach;
    for (const pursuit of this.open.keys()) if (pursuit.period === period) this.close(pursuit);
    const pool = [...finished.keys()].filter((pursuit) => pursuit.period === period);
    this.budget.spend(COSTS.look * finished.size + COSTS.lot * pool.length);
    const room = handSize(period, this.survey.settings);
    this.hands.set(period, { pool: new Set(inDealingOrder(pool, this.player, day)), room });
  }

  private levelFor(quest: Pursuit, type: Period): number {
    const levelOf = (goal: Goal): number | undefined =>
      goal.do === 'level' ? goal.count : this.reach.assets.get(markOf(goal));
    return levelToFinish({ ...quest, type }, levelOf) ?? Infinity;
  }

  private isDue({ after, minLevel, start, end }: Pursuit, level: number, seconds: number): boolean {
    const { now } = this.survey;
    const isInSeason = now === undefined || (start <= now + seconds * SECOND && now + seconds * SECOND <= end);
    return isInSeason && minLevel <= level && (after === null || this.doneQuests.has(after));
  }

  private begin(pursuit: Pursuit): void {
    const aims = pursuit.goals.map((goal): Aim => {
      const tally = tallyOf(goal);
      const isLifelong = pursuit.kind === 'achievement' || goalKind(goal.do).present;
      return { pursuit, goal, tally, mark: goal.count + (isLifelong ? 0 : (this.tallies.get(tally) ?? 0)) };
    });
    this.open.set(pursuit, aims);
    for (const aim of aims.filter(({ tally, mark }) => (this.tallies.get(tally) ?? 0) < mark))
      this.unmet.set(aim.tally, (this.unmet.get(aim.tally) ?? new Set<Aim>()).add(aim));
    this.settle(pursuit);
  }

  private settle(pursuit: Pursuit): void {
    if (this.open.get(pursuit)?.some((aim) => this.unmet.get(aim.tally)?.has(aim)) ?? true) return;
    this.open.delete(pursuit);
    if (pursuit.kind === 'quest') this.doneQuests.add(pursuit.key);
    this.toPay.push(pursuit);
  }

  private close(pursuit: Pursuit): void {
    for (const aim of this.open.get(pursuit) ?? []) this.unmet.get(aim.tally)?.delete(aim);
    this.open.delete(pursuit);
  }
}
