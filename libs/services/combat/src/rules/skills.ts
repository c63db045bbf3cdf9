import { type GearSlot, gearSlotSchema } from '@fragua/contracts';
import { skillSchema } from '@fragua/engine';
import { searchForm } from '@fragua/kernel';
import { z } from 'zod';
import { type Gear, isBroken, piecesOf } from './gear';

/** A skill, with the slot of the piece that lends it. */
export const gearSkillSchema = skillSchema.extend({ slot: gearSlotSchema });
export type GearSkill = Readonly<z.infer<typeof gearSkillSchema>>;

/** The skills of unbroken gear. Of several with one name, the first counts. */
export function skillsOf(gear: Gear): GearSkill[] {
  const all = piecesOf(gear).flatMap(([slot, { skills = [] }]) =>
    lendsSkills(gear, slot) ? skills.map((skill) => ({ ...skill, slot })) : [],
  );
  return all.filter(
    ({ name }, place) => all.findIndex((other) => searchForm(other.name) === searchForm(name)) === place,
  );
}

export function lendsSkills(gear: Gear, slot: GearSlot): boolean {
  return gear[slot] !== undefined && !isBroken(gear[slot]);
}

/** A fight keeps its skills in its encounter, so the gear that it stores need not repeat them. */
export function withoutSkills(gear: Gear): Gear {
  return Object.fromEntries(piecesOf(gear).map(([slot, { skills: _skills, ...piece }]) => [slot, piece]));
}
