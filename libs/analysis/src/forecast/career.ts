import { drawMob, type Gear, newHero, pieceOf, slotOf, WINS_NEEDED, xpToLeave } from '@fragua/combat';
import { MAX_CONTENT_LEVEL } from '@fragua/contracts';
import { isItem, itemAsset, itemKeyOf, Random } from '@fragua/kernel';
import { type Arrival, gearScore, type Reach } from '../check/reach';
import type { Budget } from '../check/budget';
import type { Step } from '../check/steps';
import type { Survey } from '../check/survey';
import { playOuting } from './outing';
import { Purse } from './purse';

const DAY = 86_400;
/** The player looks over the shop and the workshop this often: in seconds, or as a share of the time played. */
const SHOPPING = { seconds: 120, share: 0.05 };
/** After this many more losses than wins, a ground is left until the player is stronger. */
const PATIENCE = 2;

interface Visits {
  readonly ground: Arrival;
  readonly before: Visits | undefined;
  readonly random: Random;
  wins: number;
  /** Losses less wins, since the player last grew stronger. */
  setbacks: number;
}

const isCleared = ({ ground, wins }: Visits): boolean => wins >= (ground.boss ? 1 : WINS_NEEDED);

/** One seeded player, from nothing. Times are seconds of play. */
export class Career {
  readonly levels = new Map<number, number>();
  readonly items = new Map<string, number>();
  seconds = 0;
  private level = 1;
  private xp = 0;
  private gear: Gear = {};
  private readonly purse: Purse;
  private readonly visits: Visits[] = [];

  constructor(
    private readonly survey: Survey,
    private readonly reach: Reach,
    sources: ReadonlyMap<string, readonly Step[]>,
    seed: string,
    private readonly budget: Budget,
  ) {
    this.purse = new Purse(survey, sources, budget);
    for (const ground of reach.arrivals) {
      const before = this.visits.findLast((other) => other.ground.area === ground.area);
      // Each ground has its own dice, so an edit elsewhere does not change what happens there.
      const random = new Random(`${seed} ${ground.area.key} ${ground.stage.definition.level} ${ground.boss}`);
      this.visits.push({ ground, before, random, wins: 0, setbacks: 0 });
    }
  }

  play(until: number): void {
    let [nextDaily, nextShopping] = [0, 0];
    while (this.seconds < until && !this.budget.isSpent) {
      for (; nextDaily <= this.seconds; nextDaily += DAY) this.purse.add('coins', this.survey.settings.dailyCoins);
      if (this.seconds >= nextShopping) {
        this.shop();
        nextShopping = this.seconds + Math.max(SHOPPING.seconds, this.seconds * SHOPPING.share);
      }
      const visits = this.choose();
      if (visits) this.fight(visits);
      else this.seconds = nextShopping;
    }
  }

  /** The first ground still to clear, or else the last one opened, of those where the player is not losing. */
  private choose(): Visits | undefined {
    const open = this.visits.filter(
      ({ ground: { stage }, before }) =>
        stage.minLevel <= this.level &&
        (!before || isCleared(before)) &&
        Object.entries(stage.definition.requirements.items).every(([key, n]) => this.purse.count(itemAsset(key)) >= n),
    );
    const fair = open.filter(({ setbacks }) => setbacks < PATIENCE);
    return fair.find((each) => !isCleared(each)) ?? fair.findLast(({ ground }) => !ground.boss) ?? fair[0] ?? open[0];
  }

  private fight(visits: Visits): void {
    const { ground, random } = visits;
    const mob = drawMob(ground.spawns, random);
    if (!mob) throw new Error('a ground has nothing to fight');
    const outing = playOuting(newHero(this.level, this.gear), ground, mob, this.survey, random);
    this.budget.spend(outing.rounds + 1);
    this.seconds += outing.seconds;
    visits.wins += Number(outing.won);
    visits.setbacks = Math.max(-PATIENCE, visits.setbacks + (outing.won ? -1 : 1));
    this.purse.add('coins', -outing.repairs);
    for (const { asset, quantity } of outing.rewards) {
      if (asset === 'xp') this.xp += quantity;
      else this.purse.add(asset, quantity);
      if (isItem(asset)) this.note(itemKeyOf(asset), this.seconds);
    }
    while (this.level < MAX_CONTENT_LEVEL && this.xp >= xpToLeave(this.level)) {
      this.xp -= xpToLeave(this.level++);
      this.levels.set(this.level, this.seconds);
      this.takeHeart();
    }
  }

  private takeHeart(): void {
    for (const visits of this.visits) visits.setbacks = 0;
  }

  private note(key: string, at: number): void {
    this.items.set(key, Math.min(at, this.items.get(key) ?? Infinity));
  }

  /** Notes every item that has come within their means, and gets what opens a level and any better gear. */
  private shop(): void {
    const { purse, level } = this;
    const items = this.survey.world.items.filter(
      ({ key }) => (this.reach.assets.get(itemAsset(key)) ?? Infinity) <= level,
    );
    for (const { key } of items) {
      const plan = this.items.has(key) ? undefined : purse.plan(itemAsset(key), 1, level);
      if (plan) this.note(key, this.seconds + plan.seconds);
    }
    for (const { stage } of this.reach.arrivals.filter((ground) => ground.stage.minLevel <= level)) {
      for (const [key, count] of Object.entries(stage.definition.requirements.items)) {
        const plan = purse.count(itemAsset(key)) < count && purse.plan(itemAsset(key), count, level);
        if (!plan) continue;
        purse.pay(plan);
        purse.add(itemAsset(key), count);
      }
    }
    const wearable = items.filter((item) => slotOf(item) && item.metadata.level_req <= level);
    for (const item of wearable.sort((a, b) => gearScore(b.metadata) - gearScore(a.metadata))) {
      const slot = slotOf(item);
      const worn = slot && this.gear[slot];
      const plan = gearScore(item.metadata) > (worn ? gearScore(worn) : 0) && purse.plan(itemAsset(item.key), 1, level);
      if (!slot || !plan) continue;
      purse.pay(plan);
      this.gear = { ...this.gear, [slot]: pieceOf(item) };
      this.takeHeart();
    }
  }
}
