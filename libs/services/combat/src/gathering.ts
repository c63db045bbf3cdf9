import {
  boostedDrops,
  boostedGoods,
  combat,
  droppedItemKeys,
  type Gather,
  gatherOdds,
  type inventory,
  raisesAnything,
  refuse,
  rollGather,
  usesLeft,
} from '@fragua/contracts';
import {
  activeEntries,
  done,
  type ExchangeKind,
  type Goods,
  handle,
  itemAsset,
  type ItemAsset,
  pageOf,
  type PlayerId,
  quantityOf,
  readCatalogue,
} from '@fragua/kernel';
import { boostInForce } from './boosts/in-force';
import { characters, presentOf } from './character';
import { gatherers, waitAfter } from './gatherer';
import { chooseSpot } from './gathering-spots';
import { areas, unobtainableOf, named } from './world';

/** The audit holds the exchange to its `goods`, its `wears` and its `boosted`. */
interface Gathering {
  readonly player: PlayerId;
  readonly area: string;
  readonly level: number;
  readonly tool: ItemAsset | null;
  readonly goods: Goods;
  /** The points that the tool loses. */
  readonly wears: number;
  /** If a boost raised the coins: those that were rolled, and what it multiplied them by. */
  readonly boosted?: { readonly coins: number; readonly by: number };
}

/** It takes the tool, also one that never wears, and gives it back with what was found. */
export const gathering: ExchangeKind<Gathering> = {
  name: 'gather',
  async closed(work, { id: exchange, terms: { player, area, level, tool, goods }, outcome }) {
    const isDone = outcome.status === 'done';
    if (tool) (await work.load(gatherers, player)).append({ type: 'GatheringEnded', exchange, done: isDone });
    if (isDone) work.announce(combat.resourceGathered, { exchange, player, area, level, tool, goods });
  },
};

export function gatherCard(gather: Gather): combat.GatherCard {
  const { tool, minTier, cooldown } = gather;
  const finds = gatherOdds(gather).sort((a, b) => b.chance - a.chance);
  return { tool, minTier, cooldown, finds: finds.slice(0, combat.MAX_FINDS) };
}

function toolView(tool: inventory.HeldTool): combat.Haul['tool'] {
  const { item, type, maxDurability } = tool;
  return { item: itemAsset(item), type, durability: maxDurability === null ? null : usesLeft(tool), maxDurability };
}

export const gatheringHandlers = [
  handle(combat.gather, async (work, wish) => {
    const { player, now } = work;
    const [gatherer, character] = await Promise.all([work.load(gatherers, player), work.read(characters, player)]);
    if (presentOf(character, now).fight) return refuse('in_fight', {});
    const { visits, underway } = gatherer.state;
    // With its tool out of the bag, a choice would fall on a worse one, or on none.
    if (underway !== null) {
      const visit = visits.find(({ exchange }) => exchange === underway);
      return refuse('cooldown', { seconds: Math.max(1, waitAfter(visit, Infinity, now)) });
    }

    const chosen = await chooseSpot(work, character, wish, wish.tool === undefined ? visits.at(-1)?.area : undefined);
    if (chosen.status === 'refused') return chosen;
    const { area, stage, gather, tool } = chosen.data;
    const [{ level }, { cooldown }] = [stage.definition, gather];
    const earlier = visits.find((visit) => visit.area === area.key && visit.level === level);
    const seconds = waitAfter(earlier, cooldown, now);
    if (seconds > 0) return refuse('cooldown', { seconds });

    const [gone, inForce] = await Promise.all([
      unobtainableOf(work, droppedItemKeys(gather.drops)),
      boostInForce(work),
    ]);
    if (gone.status === 'refused') return gone;
    // Gathering gives no XP.
    const boost = { ...inForce, xp: 1 };
    const drops = boostedDrops(gather.drops, boost);
    const rolled = rollGather({ ...gather, drops }, gatherer.random(), (key) => !gone.data.includes(key));
    const goods = boostedGoods(rolled, boost);
    const boosted = boost.coins > 1 && { boosted: { coins: quantityOf(rolled, 'coins'), by: boost.coins } };
    const wears = tool && tool.maxDurability !== null ? 1 : 0;
    const used = tool && { ...tool, wear: tool.wear + wears };
    const copyOf = (copy?: inventory.HeldTool): Goods =>
      copy ? [{ asset: itemAsset(copy.item), quantity: 1, wear: copy.wear }] : [];
    const place = { area: area.key, level };
    const exchange = work.open(gathering, {
      takes: [{ player, goods: copyOf(tool) }],
      gives: [{ player, goods: [...copyOf(used), ...goods] }],
      terms: { player, ...place, tool: tool ? itemAsset(tool.item) : null, goods, wears, ...boosted },
    });
    gatherer.append({ type: 'GatheringBegun', exchange, ...place, at: now, cooldown, withTool: tool !== undefined });
    const haul = { exchange, area: named(area), level, goods, tool: used ? toolView(used) : null, cooldown };
    return done({ ...haul, ...(raisesAnything(boost) && { boost }) });
  }),

  handle(combat.gatherSources, async (work, { item, ...paging }) => {
    const sources = activeEntries(await readCatalogue(work, areas)).flatMap(({ definition: area }) =>
      area.levels.flatMap(({ level, gather }) => {
        if (!gather || !droppedItemKeys(gather.drops).includes(item)) return [];
        const where = { area: named(area), level, tool: gather.tool, minTier: gather.minTier };
        return gatherOdds(gather).flatMap(({ asset, ...odds }) =>
          asset === itemAsset(item) ? { ...where, ...odds } : [],
        );
      }),
    );
    sources.sort((a, b) => b.chance - a.chance);
    return done(pageOf(sources, paging));
  }),
];
