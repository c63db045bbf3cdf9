import {
  type Area,
  bestTool,
  type combat,
  type Gather,
  inventory,
  refuse,
  suits,
  toolTypeOf,
  usesLeft,
} from '@fragua/contracts';
import {
  activeEntries,
  type Answer,
  done,
  findEntry,
  type InputOf,
  itemAsset,
  type ItemAsset,
  readCatalogue,
  type Refusal,
  type Work,
} from '@fragua/kernel';
import type { Character } from './character';
import { candidates, whyBarred } from './gates';
import { type Stage, stagesOf } from './rules/areas';
import { piecesOf } from './rules/gear';
import { areas, mobFinder, named } from './world';

/** Each may cost a question to the inventory, about the items that its level asks for. */
const MAX_TRIED = 25;

/** A level at which something is gathered, as one player finds it. */
export interface Spot {
  readonly area: Area;
  readonly stage: Stage;
  /** All of its area's. */
  readonly stages: readonly Stage[];
  readonly gather: Gather;
}

export interface Chosen extends Spot {
  /** Absent where it takes none. */
  readonly tool?: inventory.HeldTool;
}

type Wish = InputOf<typeof combat.gather>;

function easiestFirst(a: Spot, b: Spot): number {
  return (
    a.gather.minTier - b.gather.minTier ||
    a.stage.minLevel - b.stage.minLevel ||
    a.stage.definition.level - b.stage.definition.level
  );
}

/** In a named area, a type of tool is only a preference: `minar` gathers wood where there is nothing else. */
async function spotsOf(work: Work, { records }: Character, { area: name, level, tool }: Wish): Promise<Answer<Spot[]>> {
  const [catalogue, findMob] = await Promise.all([readCatalogue(work, areas), mobFinder(work)]);
  const found = name === undefined ? undefined : findEntry(catalogue, name, 'unknown_area');
  if (found?.status === 'refused') return found;
  const within = found?.data.definition;
  const stagesIn = (area: Area): Stage[] => stagesOf(area, records.get(area.key), findMob);

  const all = (within ? [within] : activeEntries(catalogue).map(({ definition }) => definition))
    .filter(({ levels }) => levels.some(({ gather }) => gather))
    .flatMap((area) =>
      stagesIn(area).flatMap((stage, _, stages): Spot[] => {
        const { gather, level: own } = stage.definition;
        return gather && own === (level ?? own) ? [{ area, stage, stages, gather }] : [];
      }),
    );
  const type = tool === undefined ? undefined : toolTypeOf(tool);
  const ofType = all.filter(({ gather }) => gather.tool !== null && toolTypeOf(gather.tool) === type);
  const spots = type === undefined || (within && ofType.length === 0) ? all : ofType;
  if (spots.length > 0) return done(spots.sort(easiestFirst));

  const lacking = within && level !== undefined ? candidates(within, stagesIn(within), level) : undefined;
  if (lacking?.status === 'refused' && lacking.code === 'unknown_level') return lacking;
  return refuse('no_gathering', { area: within ? named(within) : null, level: level ?? null, tool: tool ?? null });
}

async function lackOfTool(
  work: Work,
  { gear }: Character,
  { area, stage, gather }: Spot,
  held: readonly inventory.HeldTool[],
): Promise<Refusal> {
  const needs = { tool: gather.tool ?? '', minTier: gather.minTier };
  const others = piecesOf(gear).map(([, { item }]) => item);
  const suitable = await work.ask(inventory.suitableTools, { ...needs, others });
  if (suitable.status === 'refused') return suitable;
  const assetOf = (key: string | undefined): ItemAsset | null => (key === undefined ? null : itemAsset(key));
  return refuse('no_tool', {
    area: named(area),
    level: stage.definition.level,
    ...needs,
    options: suitable.data.options.map(itemAsset),
    broken: assetOf(held.find((tool) => usesLeft(tool) === 0 && suits(tool, needs))?.item),
    weak: assetOf(bestTool(held, { ...needs, minTier: 0 })?.item),
    worn: assetOf(suitable.data.others[0]),
  });
}

async function whyClosed(work: Work, { rank }: Character, { area, stage, stages }: Spot): Promise<Refusal | undefined> {
  const open = candidates(area, stages, stage.definition.level);
  return open.status === 'refused' ? open : whyBarred(work, work.player, stage, rank.level);
}

/**
 * The hardest spot that the player may enter and has a tool for, in the area of `lastArea` if it is given and has one.
 * Failing that, the nearest miss says why not.
 */
export async function chooseSpot(
  work: Work,
  character: Character,
  wish: Wish,
  lastArea: string | undefined,
): Promise<Answer<Chosen>> {
  const found = await spotsOf(work, character, wish);
  if (found.status === 'refused') return found;
  const spots = found.data;
  const enterable = spots.filter(({ stage }) => stage.open && stage.minLevel <= character.rank.level);
  const types = [...new Set(enterable.flatMap(({ gather }) => gather.tool ?? []))].slice(0, inventory.MAX_TOOL_TYPES);
  const held =
    types.length > 0 ? await work.ask(inventory.heldTools, { player: work.player, types }) : done({ tools: [] });
  if (held.status === 'refused') return held;

  const { tools } = held.data;
  const byType = new Map(types.map((tool) => [tool, bestTool(tools, { tool, minTier: 0 })]));
  const usable = enterable.flatMap((spot): Chosen[] => {
    if (spot.gather.tool === null) return [spot];
    const tool = byType.get(spot.gather.tool);
    return tool && tool.tier >= spot.gather.minTier ? [{ ...spot, tool }] : [];
  });
  const isLast = ({ area }: Spot): number => Number(area.key === lastArea);
  const tried = usable.sort((a, b) => isLast(b) - isLast(a) || easiestFirst(b, a)).slice(0, MAX_TRIED);
  let barred: Refusal | undefined;
  for (const spot of tried) {
    barred = await whyBarred(work, work.player, spot.stage, character.rank.level);
    if (!barred) return done(spot);
  }
  if (barred) return barred;

  // Someone whose pickaxe has just broken wants to hear of that, and not of fishing.
  const nearest = enterable.find(({ gather }) => tools.some((tool) => suits(tool, gather))) ?? enterable[0] ?? spots[0];
  if (!nearest) throw new Error('a search for spots found none, and did not refuse');
  return (await whyClosed(work, character, nearest)) ?? lackOfTool(work, character, nearest, tools);
}
