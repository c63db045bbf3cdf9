import { type AreaLevel, combat, rewardEarned } from '@fragua/contracts';
import {
  activeDefinition,
  cooldownLeft,
  done,
  type ExchangeKind,
  goodsOf,
  handle,
  type Instant,
  pageOf,
  type PlayerId,
  readCatalogue,
  type Work,
} from '@fragua/kernel';
import { type Character, characters } from './character';
import { areas, mobFinder, named } from './world';

/** Seconds until the player can face this level's boss again. It goes by today's cooldown, so an edit counts at once. */
export function bossWait({ bossWins }: Character, area: string, definition: AreaLevel, now: Instant): number {
  return cooldownLeft(bossWins.get(area)?.get(definition.level), definition.bossCooldown ?? 0, now);
}

export function hasHadFirstWin({ firstWins }: Character, area: string, level: number): boolean {
  return firstWins.get(area)?.includes(level) ?? false;
}

/**
 * What the player's next win over this level's boss pays. Wins from before the level had a reward do not use it up.
 * @param gone items that are undefined or retired, and so are left out
 */
export function prizeDue(
  character: Character,
  area: string,
  { level, firstWin }: AreaLevel,
  gone: readonly string[] = [],
): combat.Prize | undefined {
  if (!firstWin || hasHadFirstWin(character, area, level)) return undefined;
  const { title, role_id: role, items, ...amounts } = firstWin;
  const kept = Object.entries(items).filter(([key]) => !gone.includes(key));
  const goods = goodsOf({ ...amounts, items: Object.fromEntries(kept) });
  return goods.length > 0 || title !== null || role !== null ? { goods, title, role } : undefined;
}

type Victory = Pick<combat.FightReport, 'firstWin'> & { readonly fight: Pick<combat.FightView, 'area' | 'mob'> };

/** Call it once the report's rewards have been paid. */
export function announceFirstWin(work: Work, player: PlayerId, { firstWin, fight }: Victory): void {
  if (firstWin)
    work.announce(rewardEarned, { player, for: 'first_win', key: fight.area.key, name: fight.mob.name, ...firstWin });
}

/** It carries the boss's loot too, as a command opens one exchange. */
export const firstWin: ExchangeKind<{ player: PlayerId; victory: Victory }> = {
  name: 'first_win',
  closed: (work, { terms: { player, victory } }) => announceFirstWin(work, player, victory),
};

export const beatenBosses = handle(combat.beatenBosses, async (work, { player, ...paging }) => {
  const [character, catalogue, findMob] = await Promise.all([
    work.read(characters, player),
    readCatalogue(work, areas),
    mobFinder(work),
  ]);
  const rows = [...character.bossWins].flatMap(([key, levels]) => {
    const area = activeDefinition(catalogue, key);
    return [...levels].map(([level, beatenAt]): combat.BeatenBoss => {
      const definition = area?.levels.find((each) => each.level === level);
      const boss = definition?.bossKey ? findMob(definition.bossKey) : undefined;
      return {
        area: { key, name: area?.name ?? key },
        level,
        boss: boss ? named(boss) : null,
        beatenAt,
        seconds: definition && boss ? bossWait(character, key, definition, work.now) : 0,
        firstWinPaid: hasHadFirstWin(character, key, level),
      };
    });
  });
  return done(
    pageOf(
      rows.sort((a, b) => b.seconds - a.seconds),
      paging,
    ),
  );
});
