import { consumableOf, maxHp } from '@fragua/combat';
import type { Item } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import { countsOfHandling } from '../check/deeds';
import { SECONDS_PER_COMMAND } from './calendar';
import type { Player } from './player';

/** A player carries so many, and buys more with a share of their ready money once half are gone. */
const STOCK = { potions: 8, share: 0.5 };
/** One that restores more than this share of full HP would mostly be wasted. */
const LARGEST = 0.7;
/** Of the potions within reach, so many of the strongest are considered. */
const MAX_KINDS = 10;

export function healsAtOnce(item: Item): boolean {
  const { effect, amount, duration } = item.metadata;
  const heals = effect === 'heal' || effect === 'heal_hp';
  return heals && amount > 0 && duration === 0 && consumableOf(item).status === 'done';
}

/** The potions with which one seeded player cuts a rest short. */
export class Healing {
  private kinds: readonly Item[] = [];
  private readonly readyAt = new Map<Item, number>();

  constructor(private readonly player: Player) {}

  get isStocked(): boolean {
    return this.kinds.some((item) => this.held(item) >= 1);
  }

  restock(): void {
    const { player } = this;
    const { setting, hero, purse } = player;
    const isWithinReach = ({ key }: Item): boolean =>
      (setting.reach.assets.get(itemAsset(key)) ?? Infinity) <= hero.level;
    this.kinds = setting.potions.filter(isWithinReach).slice(0, MAX_KINDS);
    const fitting = this.kinds.filter(({ metadata }) => metadata.amount <= LARGEST * maxHp(hero.level));
    for (const item of fitting.length > 0 ? fitting : this.kinds.toReversed()) {
      const asset = itemAsset(item.key);
      const offer = setting.sources
        .get(asset)
        ?.find(
          ({ verb, takes, limit }) =>
            verb === 'buy' && limit === Infinity && takes.every((lot) => lot.asset === 'coins'),
        );
      if (!offer) continue;
      const affordable = Math.floor((STOCK.share * purse.cash) / (offer.takes[0]?.quantity ?? 0));
      const times = Math.min(STOCK.potions - Math.floor(this.held(item)), affordable);
      const plan = this.held(item) < STOCK.potions / 2 && times >= 1 && purse.planStep(offer, times, hero.level);
      if (!plan) return;
      player.carryOut(plan);
      for (const lot of offer.gives) purse.add(lot.asset, lot.quantity * times);
      return;
    }
  }

  /** @returns the HP restored, which the caller adds; none if no potion is at hand */
  drink(missing: number): number {
    const { calendar, purse, journal } = this.player;
    const waste = ({ metadata }: Item): number => Math.abs(metadata.amount - missing);
    const [item] = this.kinds
      .filter((each) => this.held(each) >= 1 && (this.readyAt.get(each) ?? 0) <= calendar.now)
      .sort((a, b) => waste(a) - waste(b));
    if (!item) return 0;
    this.readyAt.set(item, calendar.now + item.metadata.cooldown);
    purse.add(itemAsset(item.key), -1);
    journal.record(countsOfHandling(item));
    return Math.min(missing, item.metadata.amount);
  }

  /** Drinks one between fights, if one is at hand. */
  mend(): boolean {
    const { player } = this;
    const healed = this.drink(maxHp(player.hero.level) - player.hero.hp);
    if (healed === 0) return false;
    player.hero = { ...player.hero, hp: player.hero.hp + healed };
    player.spend(SECONDS_PER_COMMAND);
    return true;
  }

  private held({ key }: Item): number {
    return this.player.purse.count(itemAsset(key));
  }
}
