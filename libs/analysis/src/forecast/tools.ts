import { pieceOf } from '@fragua/combat';
import { type Item, type Tool, toolOf, toolTypeOf } from '@fragua/contracts';
import { itemAsset } from '@fragua/kernel';
import type { Lookup } from '../check/lookup';
import type { OpenSite, Reach } from '../check/reach';
import { costOfWear } from './outing';

/** An item that is a tool. Its type is in the form of `toolTypeOf`. */
export interface ToolItem extends Tool {
  readonly item: Item;
}

/** Those within reach, in the order in which they come within it. */
export function toolsOf({ world }: Lookup, { assets }: Reach): ToolItem[] {
  const byAsset = new Map<string, ToolItem>();
  for (const item of world.items) {
    const tool = toolOf(item);
    if (tool) byAsset.set(itemAsset(item.key), { item, type: toolTypeOf(tool.type), tier: tool.tier });
  }
  return [...assets.keys()].flatMap((asset) => byAsset.get(asset) ?? []);
}

export function allows(tool: ToolItem | undefined, { toolType, gather }: OpenSite): boolean {
  return tool?.type === toolType && tool.tier >= gather.minTier;
}

export function costOfUse(tool: ToolItem | undefined): number {
  return tool ? costOfWear(pieceOf(tool.item, 1)) : 0;
}
