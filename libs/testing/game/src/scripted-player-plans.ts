import { type Offer, recipeOf, smeltProductOf, type World } from '@fragua/contracts';

export type Step =
  | { readonly do: 'buy' | 'craft' | 'smelt'; readonly key: string; readonly quantity: number; readonly result: string }
  | { readonly do: 'mutate'; readonly key: string; readonly result: string };

type Counts = Readonly<Record<string, number>>;

/** Deeper than any recipe that does not lead back to itself. */
const MAX_DEPTH = 6;

/** An offer that is always there, for coins alone. */
export function plainOffer({ offers }: World, key: string): Offer | undefined {
  return offers.find(
    ({ itemKey, enabled, price, stock, perUserLimit, endAt }) =>
      itemKey === key &&
      enabled &&
      price.gems + Object.keys(price.items).length === 0 &&
      [stock, perUserLimit, endAt].every((limit) => limit === null),
  );
}

/** How to come by something with what a player has: the steps in order, and what must first be found or earned. */
export class Plan {
  readonly steps: Step[] = [];
  readonly lacking = new Set<string>();
  private readonly left: Map<string, number>;

  constructor(
    private readonly world: World,
    private readonly level: number,
    private coins: number,
    stock: ReadonlyMap<string, number>,
  ) {
    this.left = new Map(stock);
  }

  get isReady(): boolean {
    return this.lacking.size === 0 && this.coins >= 0;
  }

  /** From the bag, or else from the shop, or else from the workshop. */
  take(key: string, quantity: number, depth: number = 0): this {
    const held = Math.min(quantity, this.left.get(key) ?? 0);
    this.left.set(key, (this.left.get(key) ?? 0) - held);
    if (held === quantity) return this;
    return plainOffer(this.world, key) ? this.buy(key, quantity - held) : this.make(key, quantity - held, depth);
  }

  buy(key: string, quantity: number): this {
    const offer = plainOffer(this.world, key);
    if (!offer) return this.lack(key);
    this.coins -= offer.price.coins * quantity;
    return this.step({ do: 'buy', key: offer.id, quantity, result: key });
  }

  make(key: string, quantity: number, depth: number = 0): this {
    if (depth > MAX_DEPTH) return this.lack(key);
    const { items, settings } = this.world;
    const gather = (counts: Counts): void =>
      Object.entries(counts).forEach(([input, each]) => this.take(input, each * quantity, depth + 1));

    const item = items.find((each) => each.key === key);
    const recipe = item && item.metadata.level_req <= this.level && recipeOf(item);
    if (recipe) {
      gather(recipe);
      return this.step({ do: 'craft', key, quantity, result: key });
    }
    const ore = items.find((each) => smeltProductOf(each) === key);
    if (ore) {
      gather({ [ore.key]: 1, [settings.fuelItem ?? 'carbon']: ore.metadata.fuel_cost });
      return this.step({ do: 'smelt', key: ore.key, quantity, result: key });
    }
    return this.mutate(key, depth);
  }

  mutate(key: string, depth: number = 0): this {
    const mutation = this.world.mutations.find(
      ({ to_item, requirements }) => to_item === key && requirements.level <= this.level,
    );
    if (!mutation) return this.lack(key);
    for (const [input, quantity] of Object.entries({ [mutation.from_item]: 1, ...mutation.requirements.items }))
      this.take(input, quantity, depth + 1);
    this.coins -= mutation.requirements.coins;
    return this.step({ do: 'mutate', key: mutation.from_item, result: key });
  }

  private step(step: Step): this {
    this.steps.push(step);
    return this;
  }

  private lack(key: string): this {
    this.lacking.add(key);
    return this;
  }
}
