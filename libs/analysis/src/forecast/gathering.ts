import { boostedDrops, boostedGoods, gatherOdds, rollGather } from '@fragua/contracts';
import { Random } from '@fragua/kernel';
import { countsOfItems } from '../check/deeds';
import { type Lookup, worthOf } from '../check/lookup';
import type { Floor, Site } from '../check/places';
import type { OpenSite } from '../check/reach';
import { SECONDS_PER_COMMAND } from './calendar';
import type { Player } from './player';
import { allows, costOfUse, type ToolItem } from './tools';

/** Rolls of one line of drops that take as long as a round of fighting. */
const LINES_PER_ROUND = 50;

/** The mean coins that gathering once gives or sells for. */
export function worthOfHaul({ gather }: Site, lookup: Lookup): number {
  const { items, boost } = lookup;
  const odds = gatherOdds({ ...gather, drops: boostedDrops(gather.drops, boost) }, (key) => items.has(key));
  return odds.reduce(
    (sum, { asset, mean }) => sum + mean * (asset === 'coins' ? boost.coins : worthOf(asset, lookup)),
    0,
  );
}

interface Round {
  readonly site: OpenSite;
  readonly random: Random;
  readonly worth: number;
  readonly lines: number;
  readonly tallies: ReadonlySet<string>;
  readyAt: number;
}

/** Where and when one seeded player gathers. */
export class Gathering {
  /** The richest first. */
  private readonly all: readonly Round[];
  private chosen: readonly Round[] = [];

  constructor(private readonly player: Player) {
    const { survey, reach } = player.setting;
    const rounds = reach.sites.map((site): Round => {
      const { area, stage, gather } = site;
      const finds = gatherOdds(gather).map(({ asset }) => ({ asset, quantity: 1 }));
      return {
        site,
        random: new Random(`${player.seed} ${area.key} ${stage.definition.level} gather`),
        worth: worthOfHaul(site, survey),
        lines: finds.length * gather.rolls,
        tallies: new Set(countsOfItems('gather', finds).map(([tally]) => tally)),
        readyAt: 0,
      };
    });
    this.all = rounds.sort((a, b) => b.worth - a.worth);
  }

  /** The richest site for each type of tool, and one for each thing that a quest asks for. */
  choose(admits: (floor: Floor) => boolean): void {
    const { journal, budget } = this.player;
    const open = this.all.filter(
      ({ site }) => (site.toolType === null || allows(this.toolFor(site), site)) && admits(site),
    );
    const tasks = open.length === 0 ? [] : journal.tasks().filter(({ goal }) => goal.do === 'gather');
    budget.spend((this.all.length * (40 + tasks.length)) / 200);
    const asked = tasks.flatMap(({ tally }) => open.find(({ tallies }) => tallies.has(tally)) ?? []);
    const richest = new Map(open.toReversed().map((round) => [round.site.toolType, round]));
    this.chosen = [...new Set([...asked, ...richest.values()])];
  }

  get wait(): number {
    const { now } = this.player.calendar;
    return this.chosen.reduce((least, { readyAt }) => Math.min(least, Math.max(0, readyAt - now)), Infinity);
  }

  gather(): void {
    const { player } = this;
    const round = this.chosen.reduce((first, other) => (other.readyAt < first.readyAt ? other : first));
    const { gather } = round.site;
    const { items, boost } = player.today;
    const drops = boostedDrops(gather.drops, boost);
    const goods = boostedGoods(
      rollGather({ ...gather, drops }, round.random, (key) => items.has(key)),
      boost,
    );
    round.readyAt = player.calendar.now + gather.cooldown;
    player.budget.spend(0.2 + round.lines / LINES_PER_ROUND);
    player.spend(SECONDS_PER_COMMAND);
    player.earn('gathering', goods, costOfUse(this.toolFor(round.site)));
    player.journal.record(countsOfItems('gather', goods));
  }

  private toolFor({ toolType: type }: OpenSite): ToolItem | undefined {
    return type === null ? undefined : this.player.tools.get(type);
  }
}
