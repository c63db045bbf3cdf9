import { consumableOf, maxHp } from '@fragua/combat';
import type { Item } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import { countsOfHandling } from '../check/deeds';
import { SECONDS_PER_COMMAND } from './calendar';
import type { Player } from './player';
import type { Plan } from './purse';

/** Of all that a player has earned, the most that goes on potions. */
const POTION_SHARE = 0.5;
/** Of the potions within reach, so many of the largest are considered. */
const MAX_POTIONS = 6;
/** They are bought several at a time, so each takes this share of a command. */
const SHARE_OF_PURCHASE = 1 / 5;

interface Dose {
  readonly item: Item;
  readonly plan: Plan;
  readonly coins: number;
}

export function healsAtOnce(item: Item): boolean {
  const { effect, amount, duration } = item.metadata;
  return (
    (effect === 'heal' || effect === 'heal_hp') && amount > 0 && duration === 0 && consumableOf(item).status === 'done'
  );
}

/** The potions with which one seeded player cuts a rest short. */
export class Healing {
  private potions: readonly Item[] = [];
  private readonly readyAt = new Map<Item, number>();
  private spent = 0;

  constructor(private readonly player: Player) {}

  /** Whether there is money to spare for them. */
  get isAffordable(): boolean {
    return this.doseFor(Infinity) !== undefined;
  }

  choose(): void {
    const { setting, hero } = this.player;
    const isWithinReach = ({ key }: Item): boolean =>
      (setting.reach.assets.get(itemAsset(key)) ?? Infinity) <= hero.level;
    this.potions = setting.potions.filter(isWithinReach).slice(0, MAX_POTIONS);
  }

  /** @returns the HP restored, which the caller adds; none if no potion is at hand */
  drink(missing: number): number {
    const { player } = this;
    const dose = this.doseFor(missing);
    if (!dose) return 0;
    const { item, plan, coins } = dose;
    this.spent += coins;
    this.readyAt.set(item, player.calendar.now + item.metadata.cooldown);
    player.carryOut(plan, SHARE_OF_PURCHASE);
    player.journal.record(countsOfHandling(item));
    return Math.min(missing, item.metadata.amount);
  }

  /** Drinks one between fights, if one is at hand. */
  mend(): boolean {
    const { player } = this;
    const full = maxHp(player.hero.level);
    const healed = this.drink(full - player.hero.hp);
    if (healed === 0) return false;
    player.hero = { ...player.hero, hp: Math.min(full, player.hero.hp + healed) };
    player.spend(SECONDS_PER_COMMAND);
    return true;
  }

  /** One from the bag, or else the one that restores most for its price. */
  private doseFor(missing: number): Dose | undefined {
    const { purse, hero, calendar, income } = this.player;
    const allowance = POTION_SHARE * [...income.values()].reduce((sum, { coins }) => sum + coins, 0) - this.spent;
    const doses = this.potions.flatMap((item): Dose[] => {
      const plan = (this.readyAt.get(item) ?? 0) <= calendar.now && purse.plan(itemAsset(item.key), 1, hero.level);
      if (!plan || plan.seconds > 0) return [];
      const coins = plan.moves.length === 0 ? 0 : (plan.spent.get('coins') ?? 0);
      return coins <= Math.max(0, allowance) ? [{ item, plan, coins }] : [];
    });
    const priceOf = ({ item, coins }: Dose): number => coins / Math.min(missing, item.metadata.amount);
    return doses.sort((a, b) => priceOf(a) - priceOf(b))[0];
  }
}
