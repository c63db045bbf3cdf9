import { drawMob, FULL_RECOVERY, heroStats, maxHp, WINS_NEEDED } from '@fragua/combat';
import { goodsOf, itemAsset, quantityOf, Random, SECOND } from '@fragua/kernel';
import { countsOf, countsOfKill } from '../check/deeds';
import type { Floor } from '../check/places';
import type { Arrival } from '../check/reach';
import { SECONDS_PER_COMMAND } from './calendar';
import type { Healing } from './healing';
import { playOuting } from './outing';
import type { Player } from './player';

/** After this many more losses than wins, a ground is left until the player is stronger, or for the day. */
const PATIENCE = 2;
/** A player sets out with a share of full HP, or so many times a ground's usual toll. A boss calls for the most. */
const CAUTION = { share: 0.5, tolls: 2, most: 0.95 };
/** The weight of the latest fight in a running mean. */
const MEMORY = 0.2;
/** So many of the grounds last opened are weighed against each other. */
const MAX_RIVALS = 4;

interface Visits {
  readonly ground: Arrival;
  readonly before: Visits | undefined;
  readonly random: Random;
  /** Of each tally, the share of fights here that add to it. */
  readonly quarry: ReadonlyMap<string, number>;
  wins: number;
  /** Losses less wins, since the player last grew stronger. */
  setbacks: number;
  /** Since then too. */
  fights: number;
  /** Running means of one fight: the share of full HP lost, the XP, and the seconds with the rest after it. */
  means: { toll: number; xp: number; seconds: number };
  readyAt: number;
  /** The day of the last win. */
  wonOn: number;
}

const isCleared = ({ ground, wins }: Visits): boolean => wins >= (ground.boss ? 1 : WINS_NEEDED);

function most(all: readonly Visits[], score: (visits: Visits) => number): Visits | undefined {
  return all.reduce<Visits | undefined>((best, each) => (best && score(best) > score(each) ? best : each), undefined);
}

/** Where and when one seeded player fights. */
export class Hunting {
  /** When each ground was cleared, in seconds of play. */
  readonly cleared = new Map<Arrival, number>();
  private readonly visits: Visits[] = [];
  private next: Visits | undefined;
  private strength = '';
  private readyAt = 0;

  constructor(
    private readonly player: Player,
    private readonly healing: Healing,
  ) {
    for (const ground of player.setting.reach.arrivals) {
      const { area, stage, boss, spawns } = ground;
      const before = this.visits.findLast((other) => other.ground.area === area);
      // Each ground has its own dice, so an edit elsewhere does not change what happens there.
      const random = new Random(`${player.seed} ${area.key} ${stage.definition.level} ${boss}`);
      const quarry = new Map<string, number>();
      for (const { mob, chance } of spawns)
        for (const [tally] of countsOfKill(mob)) quarry.set(tally, (quarry.get(tally) ?? 0) + chance);
      const means = { toll: 0, xp: 0, seconds: 0 };
      this.visits.push({
        ground,
        before,
        random,
        quarry,
        wins: 0,
        setbacks: 0,
        fights: 0,
        means,
        readyAt: 0,
        wonOn: 0,
      });
    }
  }

  /** Whether the levels below it are cleared, and the player meets its requirements. */
  admits(floor: Floor): boolean {
    const below = this.visits.findLast(({ ground }) => ground.area === floor.area && ground.place < floor.place);
    return (!below || isCleared(below)) && this.meets(floor);
  }

  /** The first ground still to clear, or a boss not yet beaten today, or what a quest asks for, or the one that gives XP fastest. */
  choose(): void {
    const { hero, calendar, journal, budget } = this.player;
    const strength = JSON.stringify([heroStats(hero), calendar.day]);
    if (strength !== this.strength) for (const visits of this.visits) Object.assign(visits, { setbacks: 0, fights: 0 });
    this.strength = strength;
    budget.spend(this.visits.length / 100);
    const open = this.visits.filter(
      ({ ground, before, readyAt }) => readyAt <= calendar.now && (!before || isCleared(before)) && this.meets(ground),
    );
    const fair = open.filter(({ setbacks }) => setbacks < PATIENCE);
    const usual = fair.filter(({ ground }) => !ground.boss);
    // With potions to spare there is no rest to count.
    const isRich = usual.length > 1 && this.healing.isStocked;
    const rateOf = ({ fights, means }: Visits): number =>
      fights === 0 ? Infinity : means.xp / (isRich ? 1 : means.seconds);
    const best = most(usual.slice(-MAX_RIVALS), rateOf);
    const rematch = fair.findLast(({ ground, wonOn }) => ground.boss && wonOn < calendar.day);
    const forQuest = (): Visits | undefined => {
      for (const { goal, tally } of journal.tasks()) {
        if (goal.do !== 'defeat') continue;
        budget.spend(fair.length / 200);
        const haunts = fair.filter(({ quarry }) => quarry.has(tally));
        if (haunts.length > 0)
          return best && haunts.includes(best) ? best : most(haunts, ({ quarry }) => quarry.get(tally) ?? 0);
      }
      return undefined;
    };
    this.next = fair.find((each) => !isCleared(each)) ?? rematch ?? forQuest() ?? best ?? fair[0] ?? open[0];
  }

  /** The seconds until the player may set out, and is rested enough to. */
  get wait(): number {
    if (!this.next) return Infinity;
    return Math.max(this.rest, this.readyAt - this.player.calendar.now);
  }

  /** Whether HP keeps the player waiting for longer than a drink would take. */
  get isHurt(): boolean {
    return this.rest > Math.max(SECONDS_PER_COMMAND, this.readyAt - this.player.calendar.now);
  }

  private get rest(): number {
    if (!this.next) return 0;
    const { hp, level } = this.player.hero;
    const wanted = this.next.ground.boss ? 1 : Math.max(CAUTION.share, CAUTION.tolls * this.next.means.toll);
    const lack = Math.min(CAUTION.most, wanted) - hp / maxHp(level);
    return Math.max(0, Math.ceil((lack * FULL_RECOVERY) / SECOND - 1e-6));
  }

  fight(): void {
    const { player, next: visits } = this;
    const mob = visits && drawMob(visits.ground.spawns, visits.random);
    if (!visits || !mob) throw new Error('there is nothing to fight');
    const { ground, random, means } = visits;
    const { calendar, journal, hero, setting } = player;
    const outing = playOuting(hero, ground, mob, player.today, random, (missing) => this.healing.drink(missing));
    player.budget.spend(outing.rounds + 1);
    this.readyAt = calendar.now + setting.survey.settings.exploreCooldown;
    calendar.pass(outing.commands * SECONDS_PER_COMMAND);
    // Wear is paid for as it comes, so the gear stays whole.
    player.hero = { ...outing.hero, gear: hero.gear };

    const weight = Math.max(MEMORY, 1 / ++visits.fights);
    means.toll += weight * ((hero.hp - outing.hero.hp) / maxHp(hero.level) - means.toll);
    means.xp += weight * (quantityOf(outing.rewards, 'xp') - means.xp);
    means.seconds += weight * (outing.seconds - means.seconds);
    visits.setbacks = Math.max(-PATIENCE, visits.setbacks + (outing.won ? -1 : 1));
    player.earn('fights', outing.rewards, outing.repairs);
    journal.record(countsOfKill(mob), outing.kills);
    if (outing.won) this.win(visits);
  }

  private win(visits: Visits): void {
    const { player } = this;
    const { ground } = visits;
    const { firstWin, bossCooldown = 0 } = ground.stage.definition;
    visits.wins++;
    visits.wonOn = player.calendar.day;
    if (ground.boss) visits.readyAt = player.calendar.now + bossCooldown;
    if (!isCleared(visits) || this.cleared.has(ground)) return;
    this.cleared.set(ground, player.calendar.played);
    if (ground.boss && firstWin) player.gain('fights', goodsOf(firstWin));
    if (ground.boss || !ground.stage.boss) player.journal.record(countsOf('clear', [ground.area.key]));
    player.news++;
  }

  private meets({ stage }: Floor): boolean {
    const { hero, purse } = this.player;
    const isWorn = (key: string): number => Number(Object.values(hero.gear).some(({ item }) => item === key));
    return (
      stage.minLevel <= hero.level &&
      Object.entries(stage.definition.requirements.items).every(
        ([key, n]) => purse.count(itemAsset(key)) + isWorn(key) >= n,
      )
    );
  }
}
