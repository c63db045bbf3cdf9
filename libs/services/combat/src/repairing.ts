import { combat, type GearSlot, inventory, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  type ExchangeKind,
  goodsOf,
  handle,
  itemAsset,
  type PlayerId,
  type Work,
} from '@fragua/kernel';
import { characters } from './character';
import { whyGearIsFixed } from './equipping';
import { type Gear, lotOf, type Piece, pieceOf, piecesOf, pointsLost, repairCost } from './rules/gear';
import { gearToday } from './world';

/** Worn gear is mended where it is. A copy in the bag is taken, and a new one given. */
interface Damaged {
  readonly worn: Gear;
  readonly inBag: readonly Piece[];
}

export const repairs: ExchangeKind<{ player: PlayerId; worn: Gear; version?: number }> = {
  name: 'repair',
  async decide(work, { id, terms: { player, worn, version } }) {
    const character = await work.load(characters, player);
    const fixed = whyGearIsFixed(character.state, version, work.now);
    if (fixed) return fixed;
    const quoted = piecesOf(worn);
    const { gear } = character.state;
    if (quoted.some(([slot, { item, wear }]) => gear[slot]?.item !== item || gear[slot].wear !== wear))
      return refuse('stale', {});
    const mended = Object.fromEntries(quoted.map(([slot, piece]) => [slot, { ...piece, wear: 0 }]));
    character.append({ type: 'GearRepaired', gear: mended, exchange: id });
    return done({});
  },
};

async function findDamaged(work: Work, gear: Gear, slot?: GearSlot, name?: string): Promise<Answer<Damaged>> {
  const { player } = work;
  const damaged = piecesOf(await gearToday(work, gear)).filter(([, piece]) => pointsLost(piece) > 0);
  if (name === undefined) {
    const piece = slot && gear[slot];
    if (slot && !piece) return refuse('not_equipped', { slot });
    const worn = damaged.filter(([each]) => slot === undefined || each === slot);
    if (worn.length === 0) return refuse('nothing_to_repair', piece ? { item: itemAsset(piece.item) } : {});
    return done({ worn: Object.fromEntries(worn), inBag: [] });
  }

  const found = await work.ask(inventory.findHeld, { player, name });
  if (found.status === 'refused') return found;
  const { item, copies, held } = found.data;
  const worn = damaged.find(([, piece]) => piece.item === item.key);
  if (worn) return done({ worn: Object.fromEntries([worn]), inBag: [] });
  const worst = pieceOf(item, copies.at(-1)?.wear);
  if (pointsLost(worst) > 0) return done({ worn: {}, inBag: [worst] });
  const asset = itemAsset(item.key);
  return held > 0 || piecesOf(gear).some(([, piece]) => piece.item === item.key)
    ? refuse('nothing_to_repair', { item: asset })
    : refuse('not_enough', { player, missing: [{ asset, needed: 1, held }] });
}

export const repair = handle(combat.repair, async (work, { slot, item, version }) => {
  const { player } = work;
  const character = await work.read(characters, player);
  const found = whyGearIsFixed(character, version, work.now) ?? (await findDamaged(work, character.gear, slot, item));
  if (found.status === 'refused') return found;

  const { worn, inBag } = found.data;
  const pieces = [...piecesOf(worn).map(([, piece]) => piece), ...inBag];
  const paid = goodsOf({ coins: pieces.reduce((sum, piece) => sum + repairCost(piece), 0) });
  const exchange = work.open(repairs, {
    takes: [{ player, goods: [...paid, ...inBag.map(lotOf)] }],
    gives: [{ player, goods: inBag.map((piece) => lotOf({ ...piece, wear: 0 })) }],
    terms: { player, worn, version },
  });
  const repaired = pieces.map((piece) => {
    return { item: itemAsset(piece.item), points: pointsLost(piece), durability: piece.maxDurability ?? 0 };
  });
  return done({ exchange, repaired, paid });
});
