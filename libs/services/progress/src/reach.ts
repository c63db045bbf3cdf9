import {
  type Area,
  type Drops,
  dropOdds,
  type Goal,
  type Item,
  MAX_CONTENT_LEVEL,
  type Mob,
  type Mutation,
  type Offer,
  type OptionalTopic,
  type Quest,
  type Raid,
  recipeOf,
  smeltProductOf,
  toolOf,
  toolTypeOf,
  type Verb,
} from '@fragua/contracts';
import { isItem, itemKeyOf } from '@fragua/kernel';
import { isClosed, talliesOf, tallyOf } from './goals';

/** What is in use in a guild, with only the offers that are open. */
export interface Reachable {
  readonly items: readonly Item[];
  readonly offers: readonly Offer[];
  readonly mobs: readonly Mob[];
  readonly areas: readonly Area[];
  readonly mutations: readonly Mutation[];
  readonly quests: readonly Quest[];
  readonly raids: readonly Raid[];
  /** Their names. */
  readonly decks: readonly string[];
  readonly fuelItem: string;
  /** The topics that are switched off. */
  readonly off?: readonly OptionalTopic[];
}

/** A player of this level who has all that it needs can get all that it gives: tallies, items, stages and tools. */
interface Way {
  readonly level?: number;
  readonly needs: readonly string[];
  readonly gives: readonly string[];
}

const held = (key: string): string => `held ${key}`;
const stage = (area: string, level: number): string => `stage ${area}/${level}`;
const tool = (type: string, tier: number): string => `tool ${tier} ${toolTypeOf(type)}`;
const allHeld = (counts: object): string[] => Object.keys(counts).map(held);

function droppedKeys(drops: Drops | null): string[] {
  if (drops === null) return [];
  return dropOdds(drops).flatMap(({ asset, chance }) => (isItem(asset) && chance > 0 ? [itemKeyOf(asset)] : []));
}

/** An item that is retired or was never defined cannot be had. */
type Getting = (verb: Verb | null, keys: readonly string[]) => string[];

function itemWays(item: Item, fuel: string, getting: Getting): Way[] {
  const { key, type, value, metadata } = item;
  const own = [held(key)];
  const [recipe, product] = [recipeOf(item), smeltProductOf(item)];
  const ways: (Way | false | null)[] = [
    type !== 'key_item' && value.coins + value.gems > 0 && { needs: own, gives: talliesOf('sell', [key]) },
    metadata.effect !== null && { needs: own, gives: talliesOf('use', [key]) },
    type === 'equipment' &&
      metadata.slot && { level: metadata.level_req, needs: own, gives: talliesOf('equip', [key]) },
    metadata.loot && { needs: own, gives: [...talliesOf('open', [key]), ...getting(null, droppedKeys(metadata.loot))] },
    recipe && { level: metadata.level_req, needs: allHeld(recipe), gives: getting('craft', [key]) },
    product !== null && {
      needs: metadata.fuel_cost > 0 ? [...own, held(fuel)] : own,
      gives: getting('smelt', [product]),
    },
  ];
  return ways.flatMap((way) => way || []);
}

function areaWays({ key, config, levels }: Area, mobs: ReadonlyMap<string, Mob>, getting: Getting): Way[] {
  const ways: Way[] = [];
  let before: string[] = [];
  for (const { level, requirements, weights, bossKey, gather, firstWin, ...rest } of levels) {
    const here = stage(key, level);
    const foes = [...rest.mobs.filter((_, place) => weights[place] !== 0), bossKey ?? ''].filter((mob) =>
      mobs.has(mob),
    );
    const prizes = bossKey !== null && mobs.has(bossKey) ? Object.keys(firstWin?.items ?? {}) : [];
    ways.push({
      level: Math.max(config.minLevel, requirements.minPlayerLevel),
      needs: [...before, ...allHeld(requirements.items)],
      gives: [here, ...foes.map((mob) => `mob ${mob}`), ...getting(null, prizes)],
    });
    if (foes.length > 0) {
      before = [here];
      ways.push({ needs: before, gives: [`cleared ${key}/${level}`, ...talliesOf('clear', [key])] });
    }
    if (gather) {
      const needs = gather.tool === null ? [here] : [here, tool(gather.tool, gather.minTier)];
      ways.push({ needs, gives: getting('gather', droppedKeys(gather.drops)) });
    }
  }
  return ways;
}

/** A tool also does the work of every lower tier that some place asks for. */
function toolWays({ items, areas }: Reachable): Way[] {
  const tiers = new Map<string, Set<number>>();
  const note = (type: string, tier: number): unknown =>
    tiers.set(toolTypeOf(type), (tiers.get(toolTypeOf(type)) ?? new Set<number>()).add(tier));
  const owned = items.flatMap((item) => {
    const found = toolOf(item);
    if (found) note(found.type, found.tier);
    return found ? [{ needs: [held(item.key)], gives: [tool(found.type, found.tier)] }] : [];
  });
  for (const { gather } of areas.flatMap(({ levels }) => levels)) if (gather?.tool) note(gather.tool, gather.minTier);
  const lower = [...tiers].flatMap(([type, known]) => {
    const rising = [...known].sort((a, b) => a - b);
    return rising
      .slice(1)
      .map((tier, place) => ({ needs: [tool(type, tier)], gives: [tool(type, rising[place] ?? 0)] }));
  });
  return [...owned, ...lower];
}

function questWay({ key, after, minLevel, goals, rewards }: Quest, getting: Getting): Way {
  return {
    level: Math.max(minLevel, ...goals.map((goal) => (goal.do === 'level' ? goal.count : 1))),
    needs: [...goals.map(tallyOf), ...(after === null ? [] : [`quest ${after}`])],
    gives: [`quest ${key}`, ...getting(null, Object.keys(rewards.items))],
  };
}

function* waysOf(world: Reachable): Generator<Way> {
  const defined = new Set(world.items.map(({ key }) => key));
  const mobs = new Map(world.mobs.map((mob) => [mob.key, mob]));
  const getting: Getting = (verb, keys) =>
    keys.filter((key) => defined.has(key)).flatMap((key) => [held(key), ...(verb ? talliesOf(verb, [key]) : [])]);

  yield { needs: [], gives: (['daily', 'earn', 'level'] as const).flatMap((verb) => talliesOf(verb, [])) };
  yield { needs: [], gives: world.decks.flatMap((deck) => talliesOf('duel_win', [deck])) };
  for (const item of world.items) yield* itemWays(item, world.fuelItem, getting);
  for (const area of world.areas) yield* areaWays(area, mobs, getting);
  yield* toolWays(world);
  for (const { key, tags, drops } of world.mobs)
    yield {
      needs: [`mob ${key}`],
      gives: [...talliesOf('defeat', [key, ...tags]), ...getting(null, droppedKeys(drops))],
    };
  for (const { itemKey, price, metadata } of world.offers.filter(({ roleOnly }) => !roleOnly))
    yield {
      needs: allHeld(price.items),
      gives: getting('buy', metadata.bundle.length > 0 ? metadata.bundle : [itemKey]),
    };
  for (const { from_item, to_item, requirements, success_rate } of world.mutations) {
    const needs = [held(from_item), ...allHeld(requirements.items)];
    if (success_rate > 0) yield { level: requirements.level, needs, gives: getting('mutate', [to_item]) };
  }
  // One that only an admin starts may not come while a hand is held.
  for (const { key, mob, schedule } of world.raids)
    if (mobs.has(mob) && schedule.length > 0) yield { needs: [], gives: talliesOf('raid', [key]) };
  for (const quest of world.quests) if (quest.type === 'story') yield questWay(quest, getting);
}

/** The lowest level at which a goal can be met; nothing if it cannot. */
export type Reach = (goal: Goal) => number | undefined;

const STEPS_BETWEEN_PAUSES = 5000;

/** It goes by the world's gates and sources, and takes no account of prices or of how hard a fight is. */
export async function reachOf(world: Reachable, pause: () => Promise<void> = async () => undefined): Promise<Reach> {
  type Waiting = { readonly way: Way; unmet: number };
  const waiting = new Map<string, Waiting[]>();
  const ready: Way[][] = [];
  const makeReady = (way: Way, level: number): unknown => (ready[Math.max(level, way.level ?? 1)] ??= []).push(way);
  let steps = 0;
  const { off = [] } = world;
  for (const way of waysOf(world)) {
    if (way.gives.some((given) => isClosed(given, off))) continue;
    const needs = new Set(way.needs);
    const entry = { way, unmet: needs.size };
    for (const need of needs)
      waiting
        .set(need, waiting.get(need) ?? [])
        .get(need)
        ?.push(entry);
    // A quest may ask for a level that nobody reaches, which is no place in a list.
    if ((way.level ?? 1) > MAX_CONTENT_LEVEL) entry.unmet = Infinity;
    else if (needs.size === 0) makeReady(way, 1);
    if (++steps % STEPS_BETWEEN_PAUSES === 0) await pause();
  }

  const levels = new Map<string, number>();
  for (let level = 1; level < ready.length; level++) {
    // The list grows as it is read.
    for (const { gives } of ready[level] ?? []) {
      for (const given of gives) {
        if (levels.has(given)) continue;
        levels.set(given, level);
        for (const entry of waiting.get(given) ?? []) if (--entry.unmet === 0) makeReady(entry.way, level);
      }
      if (++steps % STEPS_BETWEEN_PAUSES === 0) await pause();
    }
  }

  const clears = new Map<string | null, number[]>();
  for (const [given, level] of levels) {
    const area = /^cleared (.+)\//.exec(given)?.[1];
    if (area !== undefined)
      for (const target of [area, null])
        clears
          .set(target, clears.get(target) ?? [])
          .get(target)
          ?.push(level);
  }
  return (goal) => {
    if (goal.do === 'level') return goal.count;
    return goal.do === 'clear' ? clears.get(goal.target)?.[goal.count - 1] : levels.get(tallyOf(goal));
  };
}

/** The level from which a daily or weekly quest is dealt; nothing if it cannot be finished within its period. */
export function levelToFinish(
  { type, minLevel, goals }: Pick<Quest, 'type' | 'minLevel' | 'goals'>,
  reach: Reach,
): number | undefined {
  const days = type === 'daily' ? 1 : 7;
  const levels = goals.map((goal) => (goal.do === 'daily' && goal.count > days ? Infinity : (reach(goal) ?? Infinity)));
  const level = Math.max(1, minLevel, ...levels);
  return Number.isFinite(level) ? level : undefined;
}
