import { combat, refuse } from '@fragua/contracts';
import {
  type Answer,
  done,
  type ExchangeKind,
  handle,
  NameIndex,
  type PlayerId,
  quantityOf,
  type Stream,
  sumGoods,
  type Work,
} from '@fragua/kernel';
import { firstWin, hasHadFirstWin } from './bosses';
import { type Character, characters, conditionOf, IDLE_LIMIT, isStale, presentOf } from './character';
import type { CharacterEvent, Site } from './character-events';
import { rankAfter } from './experience';
import { tell } from './fight-report';
import { awaitTurnIfLong } from './long-fights';
import { afterWin, type LevelRecord, NO_RECORD, WINS_NEEDED } from './rules/areas';
import { type Fight, SKILL, type Turn } from './rules/clash';
import { type Move, playMove, roundsToWait, skillsIn } from './rules/fight';
import { gearChange } from './rules/gear';
import { atLevel, type Hero, whole } from './rules/hero';
import { withoutSkills } from './rules/skills';
import { named } from './world';

export type CharacterStream = Stream<Character, CharacterEvent>;

export const loot: ExchangeKind<null> = { name: 'loot' };

/** Appends and announces what came of a turn. The caller pays the report's rewards, and then announces a first win. */
export function recordTurn(
  work: Work,
  player: PlayerId,
  character: CharacterStream,
  site: Site,
  turn: Turn,
  { opening = false }: { opening?: boolean } = {},
): combat.FightReport {
  const { hero, fight, ending, kills } = turn;
  const { encounter, field } = fight;
  const expiresAt = work.now + IDLE_LIMIT;
  const win = ending === 'won' ? winAt(character.state, site) : undefined;
  const blows = {
    at: work.now,
    condition: conditionOf(hero),
    ...gearChange(character.state.gear, withoutSkills(hero.gear)),
    record: win?.record,
    field,
    ending,
    expiresAt,
  };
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

  const progress = win?.progress ?? null;
  if (progress?.justCleared) work.announce(combat.levelCleared, { player, area: site.area.key, level: site.level });
  const due = ending === 'won' && !hasHadFirstWin(character.state, site.area.key, site.level);
  const prize = due ? site.firstWin : undefined;
  if (prize) character.append({ type: 'FirstWinPaid', area: site.area.key, level: site.level });
  const rewards = prize ? sumGoods(turn.rewards, prize.goods) : turn.rewards;
  const { rank, version } = character.state;
  const { level } = rankAfter(rank, quantityOf(rewards, 'xp'));
  const levelReached = level > rank.level ? level : null;
  // The XP lands in this same transaction, so the report shows the hero at the new level.
  const told = tell({ ...turn, rewards, hero: atLevel(hero, level) }, { ...fight, site, expiresAt });
  return { version, ...told, ...(prize && { firstWin: prize }), levelReached, progress };
}

export function payRewards(work: Work, player: PlayerId, report: combat.FightReport): void {
  const gives = report.rewards.length > 0 ? [{ player, goods: report.rewards }] : [];
  const { area, mob } = report.fight;
  if (report.firstWin)
    work.open(firstWin, { gives, terms: { player, victory: { firstWin: report.firstWin, fight: { area, mob } } } });
  else if (gives.length > 0) work.open(loot, { gives, terms: null });
}

function winAt({ records }: Character, site: Site): { record: LevelRecord; progress: combat.FightReport['progress'] } {
  const { area, level, boss, bossFight, nextLevel } = site;
  const before = records.get(area.key)?.get(level) ?? NO_RECORD;
  const record = afterWin(before, bossFight, boss !== null);
  const { wins, cleared } = record;
  const winsLeft = bossFight ? 0 : Math.max(0, WINS_NEEDED - wins);
  return { record, progress: { winsLeft, boss, cleared, justCleared: cleared && !before.cleared, next: nextLevel } };
}

/** The gear's skill that was typed, or with no name the plain one, if it can be used now. */
function chooseSkill(hero: Hero, fight: Fight, typed: string | undefined): Answer<Move> {
  const paidFor = (move: Move, needed: number): Answer<Move> =>
    whole(hero.mana) >= needed ? done(move) : refuse('not_enough_mana', { needed, mana: whole(hero.mana) });
  if (typed === undefined) return paidFor('skill', SKILL.mana);

  const skills = skillsIn(hero, fight).map((skill) => ({ ...skill, key: skill.name }));
  const found = new NameIndex(skills).find(typed, 'unknown_skill');
  if (found.status === 'refused')
    return found.code === 'ambiguous'
      ? found
      : refuse('unknown_skill', { name: typed, suggestions: skills.map(named) });
  const { name: skill, mana } = found.data;
  const rounds = roundsToWait(found.data, fight);
  return rounds > 0 ? refuse('skill_not_ready', { skill, rounds }) : paidFor({ skill }, mana);
}

async function play(
  work: Work,
  version: number | undefined,
  choose: (hero: Hero, fight: Fight) => Answer<Move>,
): Promise<Answer<combat.FightReport>> {
  const { player } = work;
  const character = await work.load(characters, player);
  if (isStale(character.state, version)) return refuse('stale', {});
  const { hero, fight } = presentOf(character.state, work.now);
  if (!fight) return refuse('no_fight', { expired: character.state.fight !== null });
  const move = choose(hero, fight);
  if (move.status === 'refused') return move;
  if (move.data === 'auto') await awaitTurnIfLong(work, fight);

  const report = recordTurn(work, player, character, fight.site, playMove(hero, fight, move.data, character.random()));
  payRewards(work, player, report);
  return done(report);
}

export const fightHandlers = [
  ...(['attack', 'defend', 'auto', 'flee'] as const).map((move) =>
    handle(combat[move], (work, { version }) => play(work, version, () => done(move))),
  ),
  handle(combat.skill, (work, { name, version }) =>
    play(work, version, (hero, fight) => chooseSkill(hero, fight, name)),
  ),
];
