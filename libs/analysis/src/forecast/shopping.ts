import { pieceOf, slotOf } from '@fragua/combat';
import type { Item } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import { countsOfHandling } from '../check/deeds';
import { gearScore } from '../check/reach';
import { SECONDS_PER_COMMAND } from './calendar';
import type { Player } from './player';
import { allows, type ToolItem } from './tools';

/** Something that the workshop is still making. */
interface Order {
  readonly readyAt: number;
  receive(): void;
}

/** What one seeded player buys and makes for their own sake. */
export class Shopping {
  /** By slot, type of tool or item: only one is awaited for each. */
  private readonly orders = new Map<string, Order>();

  constructor(private readonly player: Player) {}

  /** Notes every item that has come within their means, and gets what opens a level, better gear and better tools. */
  look(): void {
    const { purse, calendar, setting, budget } = this.player;
    const { level } = this.player.hero;
    const { survey, reach } = setting;
    const isWithinReach = ({ key }: Item): boolean => (reach.assets.get(itemAsset(key)) ?? Infinity) <= level;
    const items = survey.world.items.filter(isWithinReach);
    budget.spend(survey.world.items.length / 50);
    this.receive();
    for (const { key } of items) {
      const plan = this.player.items.has(key) ? undefined : purse.plan(itemAsset(key), 1, level);
      if (plan) this.player.note(key, calendar.playedAfter(plan.seconds));
    }
    for (const { stage } of [...reach.arrivals, ...reach.sites].filter((floor) => floor.stage.minLevel <= level))
      for (const [key, count] of Object.entries(stage.definition.requirements.items))
        if (purse.count(itemAsset(key)) < count)
          this.order(`item ${key}`, key, count, () => purse.add(itemAsset(key), count));

    const wearable = items.filter((item) => slotOf(item) && item.metadata.level_req <= level);
    for (const item of wearable.sort((a, b) => gearScore(b.metadata) - gearScore(a.metadata))) this.wear(item);
    for (const tool of setting.tools) if (isWithinReach(tool.item)) this.carry(tool);
  }

  private wear(item: Item): void {
    const { player } = this;
    const slot = slotOf(item);
    const worn = slot && player.hero.gear[slot];
    if (!slot || gearScore(item.metadata) <= (worn ? gearScore(worn) : 0)) return;
    this.order(slot, item.key, 1, () => {
      player.hero = { ...player.hero, gear: { ...player.hero.gear, [slot]: pieceOf(item) } };
      player.journal.record(countsOfHandling(item));
      player.spend(SECONDS_PER_COMMAND);
    });
  }

  /** A tool is worth getting only if it opens a site. */
  private carry(tool: ToolItem): void {
    const { tools, hero, setting, budget } = this.player;
    const held = tools.get(tool.type);
    if (budget.isSpent || (held && held.tier >= tool.tier)) return;
    const { sites } = setting.reach;
    budget.spend(sites.length / 500);
    if (sites.some((site) => site.playerLevel <= hero.level && allows(tool, site) && !allows(held, site)))
      this.order(`tool ${tool.type}`, tool.item.key, 1, () => tools.set(tool.type, tool));
  }

  private order(purpose: string, key: string, count: number, receive: () => void): void {
    const { player } = this;
    const plan = !this.orders.has(purpose) && player.purse.plan(itemAsset(key), count, player.hero.level);
    if (!plan) return;
    player.carryOut(plan);
    this.orders.set(purpose, { readyAt: player.calendar.now + plan.seconds, receive });
    this.receive();
  }

  private receive(): void {
    for (const [purpose, order] of this.orders)
      if (order.readyAt <= this.player.calendar.now && this.orders.delete(purpose)) order.receive();
  }
}
