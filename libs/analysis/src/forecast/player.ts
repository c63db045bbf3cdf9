import { atLevel, type Hero, newHero, rested, xpToLeave } from '@fragua/combat';
import { type Item, MAX_CONTENT_LEVEL } from '@fragua/contracts';
import { type Goods, goodsOf, isItem, itemKeyOf, quantityOf, SECOND } from '@fragua/kernel';
import type { Budget } from '../check/budget';
import { countsOf, countsOfStep } from '../check/deeds';
import { type Lookup, worthOf } from '../check/lookup';
import type { Pursuit } from '../check/pursuits';
import type { Reach } from '../check/reach';
import type { Step } from '../check/steps';
import type { Survey } from '../check/survey';
import { Calendar, SECONDS_PER_COMMAND } from './calendar';
import { Journal } from './journal';
import { type Plan, Purse } from './purse';
import type { ToolItem } from './tools';

export const SOURCES = ['fights', 'gathering', 'quests', 'achievements', 'daily'] as const;
export type Source = (typeof SOURCES)[number];

/** What all the seeded players of one forecast share. */
export interface Setting {
  readonly survey: Survey;
  readonly reach: Reach;
  /** By asset, the steps that give it. */
  readonly sources: ReadonlyMap<string, readonly Step[]>;
  /** By tally, the steps that add to it. */
  readonly errands: ReadonlyMap<string, readonly Step[]>;
  /** The items that heal at once, the strongest first. */
  readonly potions: readonly Item[];
  /** The highest tier first. */
  readonly tools: readonly ToolItem[];
  /** Seconds of play a day. */
  readonly session: number;
}

/** All that one seeded player is and has, and when, in seconds of play, they came by it. */
export class Player {
  readonly levels = new Map<number, number>();
  readonly items = new Map<string, number>();
  readonly finished = new Map<Pursuit, number>();
  readonly income = new Map<Source, { coins: number; xp: number }>();
  /** The best of each type. */
  readonly tools = new Map<string, ToolItem>();
  readonly calendar: Calendar;
  readonly purse: Purse;
  readonly journal: Journal;
  hero: Hero = newHero();
  /** Rises with each new level, cleared ground, finished quest and visit to the shop, any of which may change what is worth doing. */
  news = 0;
  private xp = 0;

  constructor(
    readonly setting: Setting,
    readonly seed: string,
    readonly budget: Budget,
  ) {
    const { survey, reach, sources, session } = setting;
    this.calendar = new Calendar(session);
    this.purse = new Purse(survey, sources, budget);
    this.journal = new Journal(survey, reach, seed, budget);
    this.journal.record(countsOf('level'));
  }

  /** The world under the boosts of this day of the week. */
  get today(): Lookup {
    const { survey } = this.setting;
    return { ...survey, boost: survey.week[(this.calendar.day - 1) % 7] ?? survey.boost };
  }

  /** Plays for so long outside a fight. */
  spend(seconds: number): void {
    this.calendar.pass(seconds);
    this.hero = rested(this.hero, seconds * SECOND);
  }

  note(key: string, at: number = this.calendar.played): void {
    this.items.set(key, Math.min(at, this.items.get(key) ?? Infinity));
  }

  /** @param upkeep the coins that mending the wear will take */
  gain(source: Source, goods: Goods, upkeep: number = 0): void {
    const xp = quantityOf(goods, 'xp');
    const income = this.income.get(source) ?? { coins: 0, xp: 0 };
    this.income.set(source, income);
    income.xp += xp;
    income.coins -= upkeep;
    this.purse.add('coins', -upkeep);
    for (const { asset, quantity } of goods.filter((lot) => lot.asset !== 'xp')) {
      this.purse.add(asset, quantity);
      income.coins += quantity * worthOf(asset, this.setting.survey);
      if (isItem(asset)) this.note(itemKeyOf(asset));
    }
    this.xp += xp;
    while (this.hero.level < MAX_CONTENT_LEVEL && this.xp >= xpToLeave(this.hero.level)) {
      this.xp -= xpToLeave(this.hero.level);
      this.hero = atLevel(this.hero, this.hero.level + 1);
      this.levels.set(this.hero.level, this.calendar.played);
      this.journal.record(countsOf('level'));
      this.news++;
    }
  }

  /** As `gain`, for what counts towards `earn`. */
  earn(source: Source, goods: Goods, upkeep: number = 0): void {
    this.gain(source, goods, upkeep);
    this.journal.record(countsOf('earn', [], quantityOf(goods, 'coins')));
  }

  /** Pays for a plan, and types its commands. */
  carryOut(plan: Plan): void {
    this.purse.pay(plan);
    for (const [step, times] of plan.moves) this.journal.record(countsOfStep(step), times);
    this.spend(plan.moves.length * SECONDS_PER_COMMAND);
  }

  /** Takes the pay of what is finished, and of what that finishes in turn. */
  collect(): void {
    for (let due; !this.budget.isSpent && (due = this.journal.collect()).length > 0;) {
      for (const pursuit of due) {
        if (!this.finished.has(pursuit)) this.finished.set(pursuit, this.calendar.played);
        this.gain(`${pursuit.kind}s`, goodsOf(pursuit.rewards));
      }
      this.journal.review(this.hero.level, this.calendar.now);
      this.news++;
    }
  }
}
