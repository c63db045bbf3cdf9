import { rested } from '@fragua/combat';
import { dailyPay } from '@fragua/economy';
import { goodsOf, SECOND } from '@fragua/kernel';
import { countsOf } from '../check/deeds';
import { SECONDS_PER_COMMAND } from './calendar';
import { runErrands } from './errands';
import { Gathering } from './gathering';
import { Healing } from './healing';
import { Hunting } from './hunting';
import type { Player } from './player';
import { Shopping } from './shopping';

/** The player looks over the shop and the workshop this often: in seconds, or as a share of the time played. */
const SHOPPING = { seconds: 120, share: 0.02 };

/** The course of one seeded player's days, from nothing. */
export class Career {
  readonly hunting: Hunting;
  private readonly gathering: Gathering;
  private readonly healing: Healing;
  private readonly shopping: Shopping;
  private nextShopping = 0;
  private newsSeen = 0;
  private hasJustFought = false;

  constructor(readonly player: Player) {
    this.healing = new Healing(player);
    this.hunting = new Hunting(player, this.healing);
    this.gathering = new Gathering(player);
    this.shopping = new Shopping(player);
  }

  /** @param until in seconds of play */
  play(until: number): void {
    const { player } = this;
    const { calendar, budget } = player;
    while (calendar.played < until && !budget.isSpent) {
      budget.spend(0.05);
      if (calendar.leftToday <= 0) this.wake();
      else if (calendar.played >= this.nextShopping) this.shop();
      else if (player.news > this.newsSeen) this.lookAround();
      else this.act();
      player.collect();
    }
  }

  private wake(): void {
    const { player } = this;
    const { calendar, journal } = player;
    player.hero = rested(player.hero, calendar.nextDay() * SECOND);
    journal.shuffle('daily', calendar.day);
    if (calendar.day % 7 === 1) journal.shuffle('weekly', calendar.day);
    journal.review(player.hero.level, calendar.now);
    // The clock starts with the first reward in hand, so what it buys takes no time.
    if (calendar.day > 1) player.spend(SECONDS_PER_COMMAND);
    player.earn('daily', goodsOf(dailyPay(player.setting.survey.settings.dailyCoins, calendar.day)));
    journal.record(countsOf('daily'));
    this.nextShopping = 0;
  }

  private shop(): void {
    const { player } = this;
    const { played } = player.calendar;
    this.nextShopping = played + Math.max(SHOPPING.seconds, played * SHOPPING.share);
    runErrands(player);
    this.shopping.look();
    this.healing.restock();
    player.news++;
  }

  private lookAround(): void {
    const { player, hunting } = this;
    this.newsSeen = player.news;
    player.journal.review(player.hero.level, player.calendar.now);
    this.gathering.choose((floor) => hunting.admits(floor));
    hunting.choose();
  }

  /** Gathering fills the waits between fights. With no waits, the two take turns. */
  private act(): void {
    const { player, hunting, gathering } = this;
    const { played, leftToday } = player.calendar;
    const [toFight, toGather] = [hunting.wait, gathering.wait];
    const gathers = toGather === 0 && (toFight > 0 || this.hasJustFought);
    this.hasJustFought = !gathers && toFight === 0;
    if (gathers) gathering.gather();
    else if (hunting.isHurt && this.healing.mend()) return;
    else if (toFight > 0) player.spend(Math.ceil(Math.min(toFight, toGather, leftToday, this.nextShopping - played)));
    else {
      hunting.fight();
      hunting.choose();
    }
  }
}
