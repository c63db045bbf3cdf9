import {
  combat,
  CONTENT_KINDS,
  crafting,
  economy,
  inventory,
  match,
  progress,
  WORLD_SECTIONS,
} from '@fragua/contracts';
import { type ContentKind, goodsOf } from '@fragua/kernel';
import { moved, nothing, recorded } from './claims';
import { isProtected, RATED_DUELS } from './protections';
import { HAND_SIZES } from './pursuits-world';
import type { Deed, Visit } from './visit';
import { KIT, WORLD } from './world';

export function define(visit: Visit, kind: ContentKind, definitions: readonly unknown[]): Promise<unknown> {
  const edits = definitions.map((definition) => ({ definition }));
  return visit.administer(kind.define, { edits }, ({ added, updated }) =>
    added + updated > 0 ? recorded('ContentDefined') : [],
  );
}

export function grant(visit: Visit, amounts: Parameters<typeof goodsOf>[0]): Promise<unknown> {
  return visit.administer(economy.grant, { player: visit.me, ...amounts }, ({ exchange, player, goods }) =>
    moved('grant', exchange, { player, gained: goods }),
  );
}

/** Gives a guild its content and settings. */
export async function foundGuild(visit: Visit): Promise<void> {
  await Promise.all([
    ...WORLD_SECTIONS.map((section) => define(visit, CONTENT_KINDS[section], WORLD[section])),
    visit.administer(economy.settings.change, { chatCoins: 3, chatCooldown: 5 }, nothing),
    visit.administer(inventory.settings.change, { bagSlots: 16 }, nothing),
    visit.administer(combat.settings.change, { exploreCooldown: 1 }, nothing),
    visit.administer(crafting.settings.change, { fuelItem: 'coal', maxJobs: 2 }, nothing),
    visit.administer(
      match.settings.change,
      { duelStakes: true, turnSeconds: 6, ...(isProtected(visit.guild) && RATED_DUELS) },
      nothing,
    ),
    visit.administer(
      progress.settings.change,
      { dailyQuests: HAND_SIZES.daily, weeklyQuests: HAND_SIZES.weekly },
      nothing,
    ),
  ]);
}

export function joinGuild(visit: Visit): Promise<unknown> {
  return grant(visit, KIT);
}

/** Takes an entry out of the game while others use it, and brings it back. */
async function retireAndRevive<T>(visit: Visit, kind: ContentKind<T>, entries: readonly T[]): Promise<void> {
  const entry = visit.random.pick(entries);
  if (entry === undefined) return;
  await visit.administer(kind.retire, { name: kind.identify(entry).key }, () => recorded('ContentRetired'));
  await define(visit, kind, [entry]);
}

export const ADMINS: readonly Deed[] = [
  {
    name: 'grant',
    weight: 7,
    run: (visit) =>
      grant(
        visit,
        visit.oneOf<Parameters<typeof grant>[1]>(
          { coins: 150, gems: 2 },
          { coins: 100, xp: 20, items: { ore: 4, coal: 4 } },
          { items: { ingot: 3, sand: 3, potion: 1, tonic: 1, chest: 1 } },
        ),
      ),
  },
  {
    name: 'remove',
    weight: 3,
    run: (visit) =>
      visit.administer(
        economy.remove,
        {
          player: visit.me,
          asset: visit.oneOf('coins', 'item:ore', 'item:glass', 'item:sword'),
          amount: visit.amount(3),
        },
        ({ exchange, player, goods }) => moved('removal', exchange, { player, lost: goods }),
      ),
  },
  {
    name: 'reprice',
    weight: 3,
    run(visit) {
      const { random } = visit;
      const repriced = WORLD.offers.map((offer) => ({
        ...offer,
        price: { ...offer.price, coins: offer.price.coins + random.int(0, 9) },
        stock: offer.stock === null ? null : random.int(0, 12),
      }));
      return define(visit, economy.offers, repriced);
    },
  },
  {
    name: 'edit an item',
    weight: 2,
    run(visit) {
      const { random } = visit;
      const edited = WORLD.items
        .filter(() => random.chance(0.3))
        .map(({ metadata, ...item }) => ({
          ...item,
          value: { ...item.value, coins: item.value.coins + random.int(0, 8) },
          metadata: {
            ...metadata,
            fuel_cost: random.int(0, 2),
            recipe: metadata.recipe && { ingot: random.int(1, 2) },
          },
        }));
      return define(visit, inventory.items, edited);
    },
  },
  {
    name: 'edit mobs and mutations',
    weight: 1,
    run(visit) {
      const mobs = WORLD.mobs.map((mob) => ({ ...mob, base: { ...mob.base, hp: visit.random.int(8, 35) } }));
      const mutations = WORLD.mutations.map((each) => ({ ...each, success_rate: visit.random.int(2, 8) / 10 }));
      return Promise.all([define(visit, combat.mobs, mobs), define(visit, crafting.mutations, mutations)]);
    },
  },
  {
    name: 'retire',
    weight: 2,
    run: (visit) =>
      visit.oneOf(
        () => retireAndRevive(visit, inventory.items, WORLD.items),
        () => retireAndRevive(visit, economy.offers, WORLD.offers),
        () => retireAndRevive(visit, match.decks, WORLD.decks),
      )(),
  },
  {
    name: 'change settings',
    weight: 1,
    run: (visit) =>
      visit.administer(
        economy.settings.change,
        { sellPercent: visit.random.int(30, 70), timeZone: visit.oneOf('UTC', 'Europe/Madrid', 'America/Lima') },
        nothing,
      ),
  },
];
