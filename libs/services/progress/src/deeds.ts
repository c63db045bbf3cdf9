import { combat, crafting, economy, inventory, match, type Verb } from '@fragua/contracts';
import {
  type Goods,
  isItem,
  type ItemAsset,
  itemKeyOf,
  type PlayerId,
  type PublicEvent,
  quantityOf,
} from '@fragua/kernel';
import type { z } from 'zod';
import { type Deed, talliesOf } from './goals';
import { type Counts, plus } from './journal';

interface Doing {
  readonly player: PlayerId;
  readonly deeds: readonly Deed[];
}

export interface DeedSource {
  readonly event: PublicEvent;
  read(data: unknown): Doing | undefined;
}

function from<D extends z.ZodType>(event: PublicEvent<D>, read: (data: z.output<D>) => Doing | undefined): DeedSource {
  return { event, read };
}

function by(player: PlayerId, ...deeds: (Deed | Deed[])[]): Doing {
  return { player, deeds: deeds.flat() };
}

function item(verb: Verb, asset: ItemAsset, units: number = 1): Deed {
  return { do: verb, names: [itemKeyOf(asset)], units };
}

function items(verb: Verb, goods: Goods): Deed[] {
  return goods.flatMap(({ asset, quantity }) => (isItem(asset) ? [item(verb, asset, quantity)] : []));
}

function earn(goods: Goods): Deed {
  return { do: 'earn', names: [], units: quantityOf(goods, 'coins') };
}

/** Every event that tells of deeds. Grants, refunds, undos and the rewards of quests are not among them. */
export const DEED_SOURCES: readonly DeedSource[] = [
  from(combat.mobDefeated, ({ player, mob, tags, rewards }) =>
    by(player, { do: 'defeat', names: [mob, ...tags], units: 1 }, earn(rewards)),
  ),
  from(combat.resourceGathered, ({ player, goods }) => by(player, items('gather', goods), earn(goods))),
  from(combat.raidWon, ({ player, raid }) => by(player, { do: 'raid', names: [raid], units: 1 })),
  from(combat.itemUsed, ({ player, item: used }) => by(player, item('use', used))),
  from(combat.gearEquipped, ({ player, item: worn }) => by(player, item('equip', worn))),
  from(crafting.batchMade, ({ player, kind, product, made }) => by(player, item(kind, product, made))),
  from(crafting.jobFinished, ({ player, kind, product, made }) => by(player, item(kind, product, made))),
  from(crafting.mutationTried, ({ player, to, outcome }) =>
    by(player, outcome === 'mutated' ? item('mutate', to) : []),
  ),
  from(economy.purchaseMade, ({ player, received }) => by(player, items('buy', received))),
  from(economy.saleMade, ({ player, sold }) => by(player, items('sell', sold))),
  from(economy.dailyClaimed, ({ player, goods }) => by(player, { do: 'daily', names: [], units: 1 }, earn(goods))),
  from(economy.incomeClaimed, ({ player, goods }) => by(player, earn(goods))),
  from(inventory.chestOpened, ({ player, opened, loot }) => by(player, items('open', opened), earn(loot))),
  from(match.matchEnded, ({ winner, level, players, decks, uncounted }) => {
    if (winner === null || winner === match.COMPUTER || level === 'easy' || uncounted) return undefined;
    const deck = decks?.[players.indexOf(match.COMPUTER)];
    return by(winner, { do: 'duel_win', names: deck === undefined ? [] : [deck], units: 1 });
  }),
];

/** What the deeds of one event add to each tally. */
export function countsOf(deeds: readonly Deed[]): Counts {
  const counts = new Map<string, number>();
  for (const { do: verb, names, units } of deeds)
    if (units > 0) for (const tally of talliesOf(verb, names)) counts.set(tally, plus(counts.get(tally), units));
  return Object.fromEntries(counts);
}
