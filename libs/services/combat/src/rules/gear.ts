import { type combat, GEAR_SLOTS, type GearSlot, gearSlotSchema, type Item, skillsOfItem } from '@fragua/contracts';
import { skillSchema } from '@fragua/engine';
import { isSame, itemAsset, type Lot } from '@fragua/kernel';
import { z } from 'zod';

/** One copy of a piece of equipment, with the terms that its item had when they were last read. */
export const pieceSchema = z.object({
  item: z.string(),
  wear: z.int(),
  attack: z.number(),
  defense: z.number(),
  speed: z.number(),
  maxDurability: z.int().nullable(),
  /** In coins. */
  value: z.int(),
  /** Absent when it has none. */
  skills: z.array(skillSchema).readonly().optional(),
});
export type Piece = Readonly<z.infer<typeof pieceSchema>>;

export const gearSchema = z.partialRecord(gearSlotSchema, pieceSchema);
export type Gear = Readonly<z.infer<typeof gearSchema>>;

export function slotOf({ type, metadata }: Item): GearSlot | null {
  return type === 'equipment' ? metadata.slot : null;
}

export function pieceOf(item: Item, wear: number = 0): Piece {
  const { key, value, metadata } = item;
  const skills = skillsOfItem(item);
  const { attack, defense, speed, durability } = metadata;
  const piece = { item: key, wear, attack, defense, speed, maxDurability: durability, value: value.coins };
  return skills.length > 0 ? { ...piece, skills } : piece;
}

/** New copies of these items, each in its slot. */
export function gearOf(items: readonly Item[]): Gear {
  return items.reduce<Gear>((gear, item) => {
    const slot = slotOf(item);
    return slot ? { ...gear, [slot]: pieceOf(item) } : gear;
  }, {});
}

export function piecesOf(gear: Gear): [GearSlot, Piece][] {
  return GEAR_SLOTS.flatMap((slot): [GearSlot, Piece][] => (gear[slot] ? [[slot, gear[slot]]] : []));
}

export type Wear = Readonly<Partial<Record<GearSlot, number>>>;

export function withWear(gear: Gear, wear: Wear | undefined): Gear {
  if (!wear) return gear;
  return Object.fromEntries(
    piecesOf(gear).map(([slot, piece]) => [slot, { ...piece, wear: wear[slot] ?? piece.wear }]),
  );
}

/** The least that says how gear has changed: nothing, the wear of some pieces, or all of it. */
export function gearChange(before: Gear, gear: Gear): { wear?: Wear; gear?: Gear } {
  const worn = piecesOf(gear).filter(([slot, { wear }]) => wear !== before[slot]?.wear);
  const wear = worn.length > 0 ? Object.fromEntries(worn.map(([slot, piece]) => [slot, piece.wear])) : undefined;
  return isSame(withWear(before, wear), gear) ? { wear } : { gear };
}

export function lotOf({ item, wear }: Piece): Lot {
  return { asset: itemAsset(item), quantity: 1, ...(wear > 0 && { wear }) };
}

/** An admin may have lowered the item's durability under what this copy has already lost. */
export function pointsLost({ wear, maxDurability }: Piece): number {
  return Math.min(wear, maxDurability ?? 0);
}

export function isBroken(piece: Piece): boolean {
  return pointsLost(piece) === piece.maxDurability;
}

export function afterBlow(piece: Piece): Piece {
  return piece.maxDurability === null || isBroken(piece) ? piece : { ...piece, wear: piece.wear + 1 };
}

/** Half the item's value times the share lost, and at least 1 coin per 10 points; rounded up. */
export function repairCost(piece: Piece): number {
  const lost = pointsLost(piece);
  return Math.ceil(Math.max((piece.value * lost) / (2 * (piece.maxDurability ?? 1)), lost / 10));
}

export function wornView(piece: Piece): combat.Worn {
  const { item, attack, defense, speed, maxDurability } = piece;
  const durability = maxDurability === null ? null : maxDurability - pointsLost(piece);
  const asset = itemAsset(item);
  return { item, asset, durability, maxDurability, attack, defense, speed, repairCost: repairCost(piece) };
}
