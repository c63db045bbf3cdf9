import { combat } from '@fragua/contracts';
import { goodsOf, type PlayerId, type ResetPart, type ResetRules, wipe, type Work } from '@fragua/kernel';
import { characters } from './character';
import { alignRanks } from './level-roles';
import { forfeitDamage } from './raids/forfeiting';
import { spoils } from './raids/spoils';
import { lotOf, piecesOf } from './rules/gear';

/** A fight is called off, as it would go on against a mob of the old level, or with the skills of lost gear. */
async function resetCharacter(work: Work, player: PlayerId, parts: readonly ResetPart[]): Promise<string[]> {
  const character = await work.load(characters, player);
  if (character.version === 0) return [];
  const { rank, gear, fight } = character.state;
  const isOfLevel = parts.includes('level');
  const worn = parts.includes('bag') ? piecesOf(gear) : [];
  if (fight && (isOfLevel || worn.length > 0)) character.append({ type: 'FightCalledOff', at: work.now });
  if (isOfLevel || parts.includes('bag')) await forfeitDamage(work, player);
  if (isOfLevel) character.append({ type: 'RecordsCleared' });
  if (isOfLevel) await alignRanks(work, player, 1);

  const xp = goodsOf({ xp: isOfLevel ? rank.xp : 0 });
  if (xp.length + worn.length === 0) return [];
  const { id: exchange, cause } = wipe(work, player, xp);
  for (const [slot, piece] of worn)
    character.append({ type: 'GearRemoved', slot, lost: [lotOf(piece)], exchange, cause });
  return [exchange];
}

export const resetRules: ResetRules = {
  spares: (command) => command === combat.flee,
  payouts: [spoils.timer],
  holdings: { players: characters, run: resetCharacter },
};
