import { type Area, combat } from '@fragua/contracts';
import {
  activeDefinition,
  type Catalogue,
  cooldownLeft,
  done,
  handle,
  type Instant,
  itemAsset,
  pageOf,
  readCatalogue,
  readSettings,
  SECOND,
} from '@fragua/kernel';
import { bossWait } from './bosses';
import { type Character, characters, presentOf } from './character';
import { type Gatherer, gatherers, waitAfter } from './gatherer';
import { raidWaits } from './raids/attacking';
import type { MobFinder } from './rules/areas';
import { FULL_RECOVERY, vitalsOf } from './rules/hero';
import { areas, mobFinder, named } from './world';

/** Rest and slow potions add up, so it looks for the first second at which the gauge is full. */
function recovery(character: Character, kind: 'hp' | 'mana', now: Instant): combat.Wait {
  let [low, high] = [0, FULL_RECOVERY / SECOND];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const { hp, maxHp, mana, maxMana } = vitalsOf(presentOf(character, now + middle * SECOND).hero);
    if (kind === 'hp' ? hp >= maxHp : mana >= maxMana) high = middle;
    else low = middle + 1;
  }
  return { kind, seconds: low };
}

function itemWaits({ waits }: Character, now: Instant): combat.Wait[] {
  return [...waits].map(([key, { from, until }]) => {
    return { kind: 'item', item: itemAsset(key), seconds: cooldownLeft(from, (until - from) / SECOND, now) };
  });
}

function gatherWaits({ visits }: Gatherer, catalogue: Catalogue<Area>, now: Instant): combat.Wait[] {
  return visits.flatMap((visit) => {
    const area = activeDefinition(catalogue, visit.area);
    const gather = area?.levels.find(({ level }) => level === visit.level)?.gather;
    if (!area || !gather) return [];
    return { kind: 'gather', area: named(area), level: visit.level, seconds: waitAfter(visit, gather.cooldown, now) };
  });
}

function bossWaits(character: Character, catalogue: Catalogue<Area>, findMob: MobFinder, now: Instant): combat.Wait[] {
  return [...character.bossWins.keys()]
    .flatMap((key) => activeDefinition(catalogue, key) ?? [])
    .flatMap((area) =>
      area.levels.flatMap((definition): combat.Wait[] => {
        const { level, bossKey } = definition;
        if (bossKey === null || !findMob(bossKey)) return [];
        return [{ kind: 'boss', area: named(area), level, seconds: bossWait(character, area.key, definition, now) }];
      }),
    );
}

export const waits = handle(combat.waits, async (work, { player, ...paging }) => {
  const { now } = work;
  const [character, gatherer, catalogue, findMob, { exploreCooldown }] = await Promise.all([
    work.read(characters, player),
    work.read(gatherers, player),
    readCatalogue(work, areas),
    mobFinder(work),
    readSettings(work, combat.settings),
  ]);
  const all: combat.Wait[] = [
    { kind: 'explore', seconds: cooldownLeft(character.exploredAt, exploreCooldown, now) },
    ...(presentOf(character, now).fight ? [] : [recovery(character, 'hp', now), recovery(character, 'mana', now)]),
    ...itemWaits(character, now),
    ...gatherWaits(gatherer, catalogue, now),
    ...bossWaits(character, catalogue, findMob, now),
    ...(await raidWaits(work, player)),
  ];
  const running = all.filter(({ seconds }) => seconds > 0).sort((a, b) => a.seconds - b.seconds);
  return done(pageOf(running, paging));
});
