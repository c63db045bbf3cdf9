import { capped, type Goods, MAX_AMOUNT, type Random, searchForm, sumGoods } from '@fragua/kernel';
import { type DropOdds, dropOdds, type Obtainable, rollDrops } from './drop-rolls';
import type { Gather, Tool } from './gathering';

export const KNOWN_TOOLS = ['pickaxe', 'rod', 'axe'] as const;
export type KnownTool = (typeof KNOWN_TOOLS)[number];

const SPELLINGS: Readonly<Record<KnownTool, readonly string[]>> = {
  pickaxe: ['pick', 'pick axe', 'pico', 'piqueta'],
  rod: ['fishing rod', 'fishingrod', 'caña', 'caña de pescar'],
  axe: ['ax', 'hatchet', 'hacha'],
};

const KNOWN_BY_SPELLING = new Map(
  KNOWN_TOOLS.flatMap((type) => SPELLINGS[type].map((spelling) => [searchForm(spelling), type] as const)),
);

/** The form in which types of tool are compared, so that `Pico` and `pickaxe` are one. */
export function toolTypeOf(written: string): string {
  const form = searchForm(written);
  return KNOWN_BY_SPELLING.get(form) ?? form;
}

export function suits(tool: Tool, gather: Pick<Gather, 'tool' | 'minTier'>): boolean {
  return gather.tool !== null && tool.tier >= gather.minTier && toolTypeOf(tool.type) === toolTypeOf(gather.tool);
}

/** One copy of a tool. */
export interface ToolCopy extends Tool {
  readonly wear: number;
  /** Null if it never wears. */
  readonly maxDurability: number | null;
}

/** An admin may have lowered the durability under what a copy has already lost. */
export function usesLeft({ wear, maxDurability }: ToolCopy): number {
  return maxDurability === null ? Infinity : Math.max(0, maxDurability - wear);
}

/** The unbroken copy of the highest tier. Among equals, one that never wears, or else the one nearest to its end. */
export function bestTool<T extends ToolCopy>(
  copies: readonly T[],
  gather: Pick<Gather, 'tool' | 'minTier'>,
): T | undefined {
  const turnOf = (copy: T): number => (copy.maxDurability === null ? 0 : usesLeft(copy));
  return copies
    .filter((copy) => usesLeft(copy) > 0 && suits(copy, gather))
    .sort((a, b) => b.tier - a.tier || turnOf(a) - turnOf(b))[0];
}

/** All that gathering once gives. */
export function rollGather({ drops, rolls }: Gather, random: Random, obtainable?: Obtainable): Goods {
  return capped(sumGoods(...Array.from({ length: rolls }, () => rollDrops(drops, random, obtainable))));
}

/** The odds of `rollGather`, over all of its rolls. */
export function gatherOdds({ drops, rolls }: Gather, obtainable?: Obtainable): DropOdds[] {
  const inAll = (amount: number): number => Math.min(MAX_AMOUNT, amount * rolls);
  return dropOdds(drops, obtainable).map(({ asset, chance, min, max, mean }) => ({
    asset,
    chance: rolls === 1 ? chance : 1 - (1 - chance) ** rolls,
    min: chance === 1 ? inAll(min) : min,
    max: inAll(max),
    mean: inAll(mean),
  }));
}
