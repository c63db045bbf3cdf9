import { bestTool, inventory, type Item, type Tool, toolOf, toolTypeOf, usesLeft } from '@fragua/contracts';
import { type Catalogue, done, type Entry, handle, itemAsset, readCatalogue } from '@fragua/kernel';
import { type Bag, copiesOf, readBag } from './bag';
import { items } from './items';

interface ToolEntry extends Tool {
  readonly entry: Entry<Item>;
}

// A catalogue never changes.
const indexes = new WeakMap<Catalogue<Item>, Map<string, ToolEntry[]>>();

/** The humblest first. Retired ones count, as they stay in bags. */
function toolsOfType(catalogue: Catalogue<Item>, type: string): readonly ToolEntry[] {
  let index = indexes.get(catalogue);
  if (!index) {
    indexes.set(catalogue, (index = new Map<string, ToolEntry[]>()));
    const tools = [...catalogue.values()].flatMap((entry) => {
      const tool = toolOf(entry.definition);
      return tool ? { ...tool, entry } : [];
    });
    for (const tool of tools.sort((a, b) => a.tier - b.tier)) {
      const alike = index.get(toolTypeOf(tool.type)) ?? [];
      index.set(toolTypeOf(tool.type), alike);
      alike.push(tool);
    }
  }
  return index.get(toolTypeOf(type)) ?? [];
}

function bestOfType(catalogue: Catalogue<Item>, bag: Bag, wanted: string): inventory.HeldTool[] {
  const copies = toolsOfType(catalogue, wanted).flatMap(({ type, tier, entry: { key, definition } }) =>
    copiesOf(bag, itemAsset(key)).map(({ wear }) => {
      return { item: key, type, tier, wear, maxDurability: definition.metadata.durability };
    }),
  );
  const broken = copies.findLast((copy) => usesLeft(copy) === 0);
  return [bestTool(copies, { tool: wanted, minTier: 0 }) ?? [], broken ?? []].flat();
}

export const toolHandlers = [
  handle(inventory.heldTools, async (work, { player, types }) => {
    const [catalogue, bag] = await Promise.all([readCatalogue(work, items), readBag(work, player)]);
    return done({ tools: [...new Set(types.map(toolTypeOf))].flatMap((type) => bestOfType(catalogue, bag, type)) });
  }),

  handle(inventory.suitableTools, async (work, { tool, minTier, others }) => {
    const suitable = toolsOfType(await readCatalogue(work, items), tool).filter(({ tier }) => tier >= minTier);
    const options = suitable.flatMap(({ entry }) => (entry.retired ? [] : entry.key));
    return done({
      options: options.slice(0, inventory.MAX_TOOL_OPTIONS),
      others: others.filter((key) => suitable.some(({ entry }) => entry.key === key)),
    });
  }),
];
