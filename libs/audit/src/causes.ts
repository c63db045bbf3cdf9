import { z } from 'zod';

export type AssetClass = 'coins' | 'gems' | 'xp' | 'items';

/** The kinds of stream that hold goods for no player's free use: worn gear, a job's inputs, a pot, a listing. */
export type Escrow = 'character' | 'workshop' | 'match' | 'listing';

/** Any amount of these classes of asset, or by asset the most that the exchange's own terms declare. */
export type Allowance = readonly AssetClass[] | ((terms: unknown) => Readonly<Record<string, number>>);

/** All that exchanges of one cause may do besides moving goods between players, copy for copy. */
export interface Cause {
  readonly creates?: Allowance;
  /** A price, a fee or a material is a burn that the cause declares here. */
  readonly destroys?: Allowance;
  readonly holds?: Escrow;
  readonly releases?: Escrow | readonly Escrow[];
  /** It may give a new copy for a worn one. */
  readonly mends?: true;
  /** The points of wear that its terms declare for the one copy that it may take, and must give back. */
  readonly wears?: (terms: unknown) => number;
  /** Its decision may not change what was quoted. */
  readonly asQuoted?: true;
  readonly undoable?: true;
}

const MONEY = ['coins', 'gems'] as const;
const ITEMS = ['items'] as const;
const GOODS = [...MONEY, ...ITEMS] as const;
const ANYTHING = [...GOODS, 'xp'] as const;

const jobTerms = z.object({ product: z.string(), made: z.int() });

function productOfJob(terms: unknown): Record<string, number> {
  const job = jobTerms.safeParse(terms).data;
  return job ? { [job.product]: job.made } : {};
}

const incomeTerms = z.object({ incomes: z.array(z.object({ coins: z.int().min(0), gems: z.int().min(0) })) });

function sumOfIncomes(terms: unknown): Record<string, number> {
  const { incomes = [] } = incomeTerms.safeParse(terms).data ?? {};
  return Object.fromEntries(MONEY.map((asset) => [asset, incomes.reduce((sum, income) => sum + income[asset], 0)]));
}

const gatherTerms = z.object({
  goods: z.array(z.object({ asset: z.string(), quantity: z.int() })),
  wears: z.literal([0, 1]),
  boosted: z.object({ coins: z.int().min(0), by: z.number().min(1).max(100) }).optional(),
});

const LARGEST_REWARD = 1e12;

/** Coins that a boost raised are worked out again from those that were rolled. */
function goodsGathered(terms: unknown): Record<string, number> {
  const { goods = [], boosted } = gatherTerms.safeParse(terms).data ?? {};
  const found = Object.fromEntries(goods.flatMap(({ asset, quantity }) => (asset === 'xp' ? [] : [[asset, quantity]])));
  if (!boosted?.coins) return found;
  const hundredths = BigInt(boosted.coins) * BigInt(Math.round(boosted.by * 100));
  return { ...found, coins: Math.min(LARGEST_REWARD, Number((hundredths + 50n) / 100n)) };
}

function wearOfTool(terms: unknown): number {
  return gatherTerms.safeParse(terms).data?.wears ?? 1;
}

/** Every cause. An exchange with any other is a problem. */
export const CAUSES: ReadonlyMap<string, Cause> = new Map(
  Object.entries<Cause>({
    daily: { creates: MONEY, asQuoted: true },
    chat: { creates: ['coins'], asQuoted: true },
    income: { creates: sumOfIncomes, asQuoted: true },
    import: { creates: MONEY, asQuoted: true, undoable: true },
    grant: { creates: ANYTHING, asQuoted: true, undoable: true },
    removal: { destroys: GOODS, asQuoted: true, undoable: true },
    payment: { asQuoted: true, undoable: true },
    purchase: { creates: ITEMS, destroys: GOODS, asQuoted: true, undoable: true },
    sale: { creates: MONEY, destroys: ITEMS, asQuoted: true, undoable: true },
    // The undo book holds it to being the exact inverse of another.
    undo: { creates: GOODS, destroys: GOODS, asQuoted: true },

    gift: { undoable: true },
    trade: { undoable: true },
    chest: { creates: GOODS, destroys: ITEMS },

    listing: { holds: 'listing' },
    // It burns the fee, which the market book holds to the coin.
    market: { destroys: ['coins'], releases: 'listing' },
    delisting: { releases: 'listing', asQuoted: true },

    loot: { creates: ANYTHING, asQuoted: true },
    first_win: { creates: ANYTHING, asQuoted: true },
    raid: { creates: ANYTHING, asQuoted: true },
    // In a fight, the round that it takes may end in a kill.
    use: { creates: ANYTHING, destroys: ITEMS },
    equip: { holds: 'character', releases: 'character' },
    unequip: { releases: 'character', asQuoted: true },
    repair: { destroys: ['coins'], mends: true, asQuoted: true },
    gather: { creates: goodsGathered, wears: wearOfTool, asQuoted: true },

    craft: { creates: ITEMS, destroys: ITEMS, holds: 'workshop' },
    smelt: { creates: ITEMS, destroys: ITEMS, holds: 'workshop' },
    job: { creates: productOfJob, destroys: ITEMS, releases: 'workshop', asQuoted: true },
    mutation: { creates: ITEMS, destroys: GOODS },

    stake: { holds: 'match' },
    payout: { releases: 'match', asQuoted: true, undoable: true },

    quest: { creates: ANYTHING, asQuoted: true },
    achievement: { creates: ANYTHING, asQuoted: true },
    season: { creates: ANYTHING, asQuoted: true },

    reset: { destroys: ANYTHING, releases: ['character', 'workshop', 'listing'], asQuoted: true },
    pot_back: { releases: 'match', asQuoted: true },
  }),
);

/** By kind of stream, what can lie in it. */
export const HOLDERS: ReadonlyMap<string, readonly AssetClass[]> = new Map<string, readonly AssetClass[]>([
  ['wallet', MONEY],
  ['bag', ITEMS],
  ['character', ['xp', 'items']],
  ['workshop', ITEMS],
  ['match', ['coins']],
  ['listing', ITEMS],
]);

/**
 * The one burn that any cause may make. A give cannot refuse, so the event of the holding declares as `burnt` what would
 * lie above these, and nothing below them.
 */
export const CEILINGS: Readonly<Record<AssetClass, bigint>> = {
  coins: 9n * 10n ** 15n,
  gems: 9n * 10n ** 15n,
  items: 9n * 10n ** 15n,
  xp: 10n ** 15n,
};

export function classOf(asset: string): AssetClass | undefined {
  return /^item:./.test(asset) ? 'items' : ANYTHING.find((name) => name === asset && name !== 'items');
}
