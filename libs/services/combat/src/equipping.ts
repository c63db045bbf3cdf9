import { combat, type GearSlot, inventory, refuse } from '@fragua/contracts';
import {
  done,
  type ExchangeKind,
  handle,
  type Instant,
  itemAsset,
  type ItemAsset,
  type PlayerId,
  type Refusal,
  type Work,
} from '@fragua/kernel';
import { type Character, characters, isStale, presentOf } from './character';
import { type Gear, lotOf, type Piece, pieceOf, piecesOf, slotOf, wornView } from './rules/gear';
import { heroStats } from './rules/hero';
import { gearToday } from './world';

interface Fitting {
  readonly player: PlayerId;
  readonly slot: GearSlot;
  readonly piece: Piece;
  readonly version?: number;
}

export function whyGearIsFixed(character: Character, version: number | undefined, now: Instant): Refusal | undefined {
  if (isStale(character, version)) return refuse('stale', {});
  return presentOf(character, now).fight ? refuse('in_fight', {}) : undefined;
}

/** The hero's stats in this gear, and with one slot changed. */
function comparison(
  character: Character,
  gear: Gear,
  { slot, piece }: { slot: GearSlot; piece?: Piece },
  now: Instant,
): { before: combat.Stats; after: combat.Stats } {
  const { hero } = presentOf(character, now);
  return { before: heroStats({ ...hero, gear }), after: heroStats({ ...hero, gear: { ...gear, [slot]: piece } }) };
}

function assetOf(piece: Piece | undefined): ItemAsset | null {
  return piece ? itemAsset(piece.item) : null;
}

const displacedSchema = combat.gearEquipped.data.pick({ displaced: true });

export const equipment: ExchangeKind<Fitting> = {
  name: 'equip',
  async decide(work, { id, terms: { player, slot, piece, version }, taken }) {
    const character = await work.load(characters, player);
    const fixed = whyGearIsFixed(character.state, version, work.now);
    if (fixed) return fixed;
    const old = character.state.gear[slot];
    const lost = old ? [lotOf(old)] : [];
    character.append({ type: 'GearEquipped', slot, piece, gained: taken(player), lost, exchange: id, cause: 'equip' });
    return done({ gives: [{ player, goods: lost }], result: { displaced: assetOf(old) } });
  },
  closed(work, { id, terms: { player, slot, piece }, outcome }) {
    if (outcome.status !== 'done') return;
    const { displaced } = displacedSchema.parse(outcome.data);
    work.announce(combat.gearEquipped, { exchange: id, player, item: itemAsset(piece.item), slot, displaced });
  },
};

export const removal: ExchangeKind<null> = { name: 'unequip' };

export const equip = handle(combat.equip, async (work, { item: name, version }) => {
  const { player, now } = work;
  const [character, found] = await Promise.all([
    work.read(characters, player),
    work.ask(inventory.findHeld, { player, name }),
  ]);
  if (found.status === 'refused') return found;
  const { item, copies } = found.data;
  const asset = itemAsset(item.key);
  const slot = slotOf(item);
  if (!slot) return refuse('not_equippable', { item: asset });
  const fixed = whyGearIsFixed(character, version, now);
  if (fixed) return fixed;

  const old = character.gear[slot];
  const [best] = copies;
  const wear = best?.wear ?? 0;
  if (old?.item === item.key && (!best || wear >= old.wear)) return refuse('already_equipped', { item: asset });
  if (!best) return refuse('not_enough', { player, missing: [{ asset, needed: 1, held: 0 }] });
  const { level } = character.rank;
  if (level < item.metadata.level_req) return refuse('level_too_low', { needed: item.metadata.level_req, level });

  const piece = pieceOf(item, wear);
  const stats = comparison(character, await gearToday(work, character.gear), { slot, piece }, now);
  const exchange = work.open(equipment, {
    takes: [{ player, goods: [{ asset, quantity: 1, wear }] }],
    terms: { player, slot, piece, version },
  });
  return done({ exchange, slot, worn: wornView(piece), displaced: assetOf(old), ...stats });
});

/** Returns the exchange that brings it to the bag. */
async function takeOff(work: Work, player: PlayerId, slot: GearSlot, piece: Piece): Promise<string> {
  const character = await work.load(characters, player);
  const lost = [lotOf(piece)];
  const exchange = work.open(removal, { gives: [{ player, goods: lost }], terms: null });
  character.append({ type: 'GearRemoved', slot, lost, exchange, cause: removal.name });
  work.announce(combat.gearUnequipped, { exchange, player, item: itemAsset(piece.item), slot });
  return exchange;
}

export const strip = handle(combat.strip, async (work, { player, item }) => {
  const { gear } = await work.read(characters, player);
  const worn = piecesOf(gear).find(([, piece]) => assetOf(piece) === item);
  if (!worn) return refuse('not_equipped', { item });
  return done({ exchange: await takeOff(work, player, ...worn), slot: worn[0], item });
});

export const unequip = handle(combat.unequip, async (work, { slot: wanted, item: name, version }) => {
  const { player, now } = work;
  const character = await work.load(characters, player);
  const found = name === undefined ? undefined : await work.ask(inventory.findHeld, { player, name });
  if (found?.status === 'refused') return found;
  const fixed = whyGearIsFixed(character.state, version, now);
  if (fixed) return fixed;
  const key = found?.data.item.key;
  const worn = piecesOf(character.state.gear).find(([slot, { item }]) => slot === wanted || item === key);
  if (!worn) return refuse('not_equipped', key === undefined ? { slot: wanted } : { item: itemAsset(key) });

  const [slot, piece] = worn;
  const stats = comparison(character.state, await gearToday(work, character.state.gear), { slot }, now);
  const exchange = await takeOff(work, player, slot, piece);
  return done({ exchange, slot, item: itemAsset(piece.item), ...stats });
});
