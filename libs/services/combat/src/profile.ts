import { combat } from '@fragua/contracts';
import { statOf } from '@fragua/engine';
import { done, handle, itemAsset, secondsUntil } from '@fragua/kernel';
import { characters, presentOf } from './character';
import { fightView } from './fight-report';
import { roleBooks, rolesToBe } from './role-book';
import { heroFighter } from './rules/clash';
import { skillsIn } from './rules/fight';
import { piecesOf, wornView } from './rules/gear';
import { heroStats, twoDecimals, vitalsOf } from './rules/hero';
import { xpToLeave } from './rules/levels';
import { skillsOf } from './rules/skills';
import { gearToday } from './world';

export const profile = handle(combat.profile, async (work, { player }) => {
  const [character, book] = await Promise.all([work.read(characters, player), work.read(roleBooks, player)]);
  const { hero: stored, fight } = presentOf(character, work.now);
  // A profile is still worth showing while the inventory is down, with the gear as it was last read.
  const gear = fight ? stored.gear : await gearToday(work, stored.gear).catch(() => stored.gear);
  const hero = { ...stored, gear };
  const stats = heroStats(hero);
  const stat = (name: 'attack' | 'defense' | 'speed'): number =>
    fight ? twoDecimals(statOf(heroFighter(hero, fight.field), name)) : stats[name];
  const { rank, version, owedRoles } = character;
  return done({
    player,
    version,
    ...rank,
    nextLevelXp: rank.levelXp + xpToLeave(rank.level),
    ...vitalsOf(hero, fight?.field.marks.modifiers),
    attack: stat('attack'),
    defense: stat('defense'),
    speed: stat('speed'),
    equipment: Object.fromEntries(piecesOf(gear).map(([slot, piece]) => [slot, wornView(piece)])),
    skills: (fight ? skillsIn(hero, fight) : skillsOf(gear)).map(({ slot: _slot, ...skill }) => skill),
    boons: hero.boons.map(({ item, stat, amount, until }) => {
      return { item: itemAsset(item), stat, amount, seconds: secondsUntil(until, work.now) };
    }),
    owedRoles: [...new Set([...owedRoles.map(({ role }) => role), ...rolesToBe('give', book)])],
    roles: [...book.held].map(([role, until]) => ({
      role,
      seconds: until === null ? null : Math.max(0, secondsUntil(until, work.now)),
    })),
    endedRoles: rolesToBe('take', book),
    fight: fight && fightView(hero, fight),
  });
});
