import {
  combat,
  crafting,
  economy,
  GEAR_SLOTS,
  type Goal,
  inventory,
  type Item,
  recipeOf,
  smeltProductOf,
  toolOf,
  type World,
} from '@fragua/contracts';
import { itemKeyOf } from '@fragua/kernel';
import type { Hands } from './scripted-player-hands';
import { plainOffer, Plan } from './scripted-player-plans';

/** It sells the materials that it has beyond this, once they are twice as many. */
const KEPT = 20;
const POTIONS = 8;
const REPAIR_UNDER = 0.3;

function worthInFight({ metadata }: Item): number {
  return metadata.attack + 1.5 * metadata.defense + 0.2 * metadata.speed;
}

export function heals({ metadata }: Item): boolean {
  return metadata.effect === 'heal' || metadata.effect === 'heal_hp';
}

/** All that a scripted player does between outings: the bag, the shop and the workshop. */
export class Chores {
  bag = new Map<string, number>();
  /** What its plans lack, and so what it looks for. */
  readonly wanted = new Set<string>();
  private coins = 0;
  private level = 1;
  private worn: combat.Worn[] = [];
  private wornOut: string[] = [];
  /** What its running jobs will make. */
  private coming: string[] = [];

  constructor(
    private readonly hands: Hands,
    private readonly world: World,
  ) {}

  /** The best unbroken tool of a type. */
  tierOf(type: string): number {
    const usable = this.held().filter((item) => toolOf(item)?.type === type && !this.wornOut.includes(item.key));
    return Math.max(-1, ...usable.map((item) => toolOf(item)?.tier ?? 0));
  }

  held(): Item[] {
    return this.world.items.filter(({ key }) => (this.bag.get(key) ?? 0) > 0);
  }

  /** @param findable what the places open to it can give */
  async doAll(goals: readonly Goal[], findable: ReadonlySet<string>): Promise<void> {
    await this.hands.table.advance(0);
    await this.takeStock();
    this.wanted.clear();
    await this.tidy();
    for (const goal of goals) await this.pursue(goal);
    const usable = this.world.items.filter(({ metadata }) => metadata.level_req <= this.level);
    for (const slot of GEAR_SLOTS) {
      const fitting = usable.filter(({ type, metadata }) => type === 'equipment' && metadata.slot === slot);
      await this.improve(fitting, worthInFight, findable);
      await this.wearBest(fitting);
    }
    for (const type of new Set(usable.flatMap((item) => toolOf(item)?.type ?? []))) {
      const tools = usable.filter((item) => toolOf(item)?.type === type);
      await this.improve(tools, (item) => toolOf(item)?.tier ?? 0, findable);
    }
    await this.restock();
  }

  async takeStock(): Promise<void> {
    const { player } = this.hands;
    const { rows } = await this.hands.look(inventory.bag, { player, limit: 500 });
    const { level, equipment } = await this.hands.look(combat.profile, { player });
    this.bag = new Map(rows.map(({ item, quantity }) => [item, quantity]));
    this.wornOut = rows.filter(({ copies }) => copies?.[0]?.durability === 0).map(({ item }) => item);
    this.level = level;
    this.worn = Object.values(equipment);
    this.coins = (await this.hands.look(economy.wallet, { player })).coins;
    this.coming = (await this.hands.look(crafting.jobs, { player })).rows.map(({ product }) => itemKeyOf(product));
  }

  private async tidy(): Promise<void> {
    const { hands } = this;
    const before = hands.commands;
    for (const item of this.held()) {
      const { key, type, metadata } = item;
      const [quantity = 0, tool] = [this.bag.get(key), toolOf(item)];
      if (metadata.loot) await hands.act(inventory.open, { item: key, quantity });
      else if (type === 'material' && quantity >= 2 * KEPT)
        await hands.act(economy.sell, { item: key, quantity: quantity - KEPT });
      else if (tool && tool.tier > this.tierOf(tool.type)) await hands.act(combat.repair, { item: key });
    }
    const isShabby = ({ durability, maxDurability }: combat.Worn): boolean =>
      (durability ?? 1) / (maxDurability ?? 1) < REPAIR_UNDER;
    if (this.worn.some(isShabby)) await hands.act(combat.repair, {});
    if (hands.commands > before) await this.takeStock();
  }

  /** Does what a quest still asks for, if that can be done here. `count` is what is left of it. */
  private async pursue({ do: verb, target, count }: Goal): Promise<void> {
    const { items, mutations } = this.world;
    const among = (keys: readonly string[]): readonly string[] => (target === null ? keys : [target]);
    const cheapFirst = items.toSorted((a, b) => a.value.coins - b.value.coins);
    const keysOf = (wanted: (item: Item) => unknown): string[] => cheapFirst.filter(wanted).map(({ key }) => key);
    const products = {
      craft: keysOf(recipeOf),
      smelt: cheapFirst.flatMap((item) => smeltProductOf(item) ?? []),
      mutate: mutations.map(({ to_item }) => to_item),
    };
    if (verb === 'craft' || verb === 'smelt' || verb === 'mutate') {
      const plans = among(products[verb]).map((key) =>
        verb === 'mutate' ? this.plan().mutate(key) : this.plan().make(key, count),
      );
      await this.follow(plans.find(({ isReady }) => isReady) ?? plans[0]);
    } else if (verb === 'buy') {
      await this.follow(
        among(keysOf(heals))
          .map((key) => this.plan().buy(key, count))
          .find(({ isReady }) => isReady),
      );
    } else if (verb === 'sell' || verb === 'use' || verb === 'equip') {
      const type = ({ sell: 'material', use: 'consumable', equip: 'equipment' } as const)[verb];
      const suits = (item: Item): boolean => item.type === type && (verb !== 'equip' || item.metadata.slot !== null);
      const item = among(keysOf(suits)).find((key) => (this.bag.get(key) ?? 0) >= (verb === 'sell' ? count : 1));
      if (item === undefined) return target === null ? undefined : this.follow(this.plan().take(target, count));
      if (verb === 'sell') await this.hands.act(economy.sell, { item, quantity: count });
      else await this.hands.act(verb === 'use' ? combat.use : combat.equip, { item });
      await this.takeStock();
    } else if ((verb === 'gather' || verb === 'open') && target !== null) {
      this.wanted.add(target);
    }
  }

  /** Works towards the best of these that beats all that it owns, and whose materials it can find. */
  private async improve(
    kind: readonly Item[],
    worth: (item: Item) => number,
    findable: ReadonlySet<string>,
  ): Promise<void> {
    const stock = this.stock();
    const best = Math.max(0, ...kind.filter(({ key }) => stock.has(key)).map(worth));
    const plans = kind
      .filter((item) => worth(item) > best)
      .sort((a, b) => worth(b) - worth(a))
      .map(({ key }) => this.plan().take(key, 1))
      .filter(({ steps, lacking }) => steps.length > 0 && [...lacking].every((key) => findable.has(key)));
    await this.follow(plans.find(({ isReady }) => isReady) ?? plans[0]);
  }

  private async wearBest(fitting: readonly Item[]): Promise<void> {
    const stock = this.stock();
    const [best] = fitting.filter(({ key }) => stock.has(key)).sort((a, b) => worthInFight(b) - worthInFight(a));
    if (!best || this.worn.some(({ item }) => item === best.key)) return;
    await this.hands.act(combat.equip, { item: best.key });
    await this.takeStock();
  }

  /** Spends up to half of its coins on the largest potion that it does not waste. */
  private async restock(): Promise<void> {
    const { maxHp } = await this.hands.look(combat.profile, { player: this.hands.player });
    const [potion] = this.world.items
      .filter((item) => heals(item) && item.metadata.duration === 0 && item.metadata.amount <= maxHp * 0.7)
      .filter(({ key }) => plainOffer(this.world, key))
      .sort((a, b) => b.metadata.amount - a.metadata.amount);
    if (!potion) return;
    const [held = 0, price = 1] = [this.bag.get(potion.key), plainOffer(this.world, potion.key)?.price.coins];
    const quantity = Math.min(POTIONS - held, Math.floor(this.coins / 2 / price));
    if (held < POTIONS / 2 && quantity > 0) await this.follow(this.plan().buy(potion.key, quantity));
  }

  /** Goes as far as the first job that takes time. The next round of chores plans the rest afresh. */
  private async follow(plan: Plan | undefined): Promise<void> {
    for (const key of plan?.lacking ?? []) this.wanted.add(key);
    if (!plan?.isReady || plan.steps.some(({ result }) => this.coming.includes(result))) return;
    const { hands } = this;
    for (const step of plan.steps) {
      if (step.do === 'mutate') {
        if (!this.bag.has(step.key)) await hands.act(combat.unequip, { item: step.key });
        if (await hands.act(crafting.quoteMutation, { item: step.key, result: step.result }))
          await hands.act(crafting.confirmMutation, {});
      } else if (step.do === 'buy') {
        await hands.act(economy.buy, { offer: step.key, quantity: step.quantity });
      } else if ((await hands.act(crafting[step.do], { item: step.key, quantity: step.quantity }))?.job !== null) {
        break;
      }
    }
    await this.takeStock();
  }

  private stock(): Map<string, number> {
    return new Map([...this.worn.map(({ item }): [string, number] => [item, 1]), ...this.bag]);
  }

  private plan(): Plan {
    return new Plan(this.world, this.level, this.coins, this.stock());
  }
}
