import { combat, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  type ExchangeKind,
  handle,
  type PlayerId,
  quantityOf,
  type Stream,
  type Work,
} from '@fragua/kernel';
import { type Character, characters, conditionOf, IDLE_LIMIT, isStale, presentOf } from './character';
import type { CharacterEvent, Site } from './character-events';
import { rankAfter } from './experience';
import { tell } from './fight-report';
import { afterWin, NO_RECORD, WINS_NEEDED } from './rules/areas';
import { SKILL, type Turn } from './rules/clash';
import { canUseSkill, type Move, playMove } from './rules/fight';
import { atLevel, whole } from './rules/hero';

export type CharacterStream = Stream<Character, CharacterEvent>;

export const loot: ExchangeKind<null> = { name: 'loot' };

/** Appends and announces what came of a turn. Paying the report's rewards is left to the caller's exchange. */
export function recordTurn(
  work: Work,
  player: PlayerId,
  character: CharacterStream,
  site: Site,
  turn: Turn,
  { opening = false }: { opening?: boolean } = {},
): combat.FightReport {
  const { hero, fight, ending, kills, rewards } = turn;
  const { encounter, field } = fight;
  const expiresAt = work.now + IDLE_LIMIT;
  const blows = { at: work.now, condition: conditionOf(hero), gear: hero.gear, field, ending, expiresAt };
  character.append(opening ? { type: 'FightOpened', site, encounter, ...blows } : { type: 'MovePlayed', ...blows });

  const place = { area: site.area.key, level: site.level, boss: site.bossFight };
  for (const goods of kills)
    work.announce(combat.mobDefeated, {
      player,
      mob: encounter.mob.key,
      tags: encounter.mob.tags,
      ...place,
      rewards: goods,
    });

  const progress = ending === 'won' ? recordWin(character, site) : null;
  if (progress?.justCleared) work.announce(combat.levelCleared, { player, area: site.area.key, level: site.level });
  const { rank, version } = character.state;
  const { level } = rankAfter(rank, quantityOf(rewards, 'xp'));
  const levelReached = level > rank.level ? level : null;
  // The XP lands in this same transaction, so the report shows the hero at the new level.
  const told = tell({ ...turn, hero: atLevel(hero, level) }, { ...fight, site, expiresAt });
  return { version, ...told, levelReached, progress };
}

function recordWin(character: CharacterStream, site: Site): combat.FightReport['progress'] {
  const { area, level, boss, bossFight, nextLevel } = site;
  const before = character.state.records.get(area.key)?.get(level) ?? NO_RECORD;
  const record = afterWin(before, bossFight, boss !== null);
  character.append({ type: 'WinRecorded', area: area.key, level, record });
  const { wins, cleared } = record;
  const winsLeft = bossFight ? 0 : Math.max(0, WINS_NEEDED - wins);
  return { winsLeft, boss, cleared, justCleared: cleared && !before.cleared, next: nextLevel };
}

async function play(work: Work, move: Move, version: number | undefined): Promise<Answer<combat.FightReport>> {
  const { player } = work;
  const character = await work.load(characters, player);
  if (isStale(character.state, version)) return refuse('stale', {});
  const { hero, fight } = presentOf(character.state, work.now);
  if (!fight) return refuse('no_fight', { expired: character.state.fight !== null });
  if (move === 'skill' && !canUseSkill(hero))
    return refuse('not_enough_mana', { needed: SKILL.mana, mana: whole(hero.mana) });

  const report = recordTurn(work, player, character, fight.site, playMove(hero, fight, move, character.random()));
  if (report.rewards.length > 0) work.open(loot, { gives: [{ player, goods: report.rewards }], terms: null });
  return done(report);
}

export const fightHandlers = (['attack', 'skill', 'auto', 'flee'] as const).map((move) =>
  handle(combat[move], (work, { version }) => play(work, move, version)),
);
