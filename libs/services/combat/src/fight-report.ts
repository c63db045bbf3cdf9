import type { combat } from '@fragua/contracts';
import { type Fighter, statOf } from '@fragua/engine';
import type { Outing } from './character';
import { announcedIn, heroFighter, SKILL, type Turn } from './rules/clash';
import { mobYield } from './rules/estimates';
import { fleeChance, roundsToWait, skillsIn } from './rules/fight';
import { type Hero, twoDecimals, vitalsOf } from './rules/hero';
import { answerTo } from './rules/tactics';

/** `auto` may play a thousand rounds; a reply tells of the last few and gives totals for all. */
const ROUNDS_TOLD = 10;
/** Twenty abilities of ten lingering effects each make 200 beats a round. */
const BEATS_TOLD = 200;

export function fightView(hero: Hero, outing: Outing): combat.FightView {
  const { site, encounter, field, expiresAt } = outing;
  const { key, name, image } = encounter.mob;
  const { foe, marks, round } = field;
  return {
    area: site.area,
    level: site.level,
    boss: site.bossFight,
    image: site.image,
    mob: {
      key,
      name,
      image,
      hp: foe.health,
      maxHp: statOf(foe, 'health'),
      attack: twoDecimals(statOf(foe, 'attack')),
      defense: twoDecimals(statOf(foe, 'defense')),
      speed: twoDecimals(statOf(foe, 'speed')),
    },
    round,
    maxRounds: encounter.maxRounds,
    expiresAt,
    fleeChance: fleeChance(hero, outing),
    skillCost: SKILL.mana,
    effects: [...effectsOn('player', marks), ...effectsOn('mob', foe)],
    announced: announcement(hero, outing),
    skills: skillsIn(hero, outing).map((skill) => {
      return { name: skill.name, mana: skill.mana, cooldown: skill.cooldown, wait: roundsToWait(skill, outing) };
    }),
    ...(encounter.boost && { boost: encounter.boost }),
  };
}

function announcement(hero: Hero, outing: Outing): combat.Announcement | null {
  const [ability, counter] = [announcedIn(outing), answerTo(hero, outing)];
  if (!ability || !counter) return null;
  const { encounter, field } = outing;
  const { move, aim } = counter;
  return {
    ability: ability.name,
    interruptible: ability.interruptible ?? false,
    damage: Math.round(mobYield(ability, encounter.mob, field.foe, heroFighter(hero, field)).harm),
    answer: typeof move === 'string' ? { move, skill: null, aim } : { move: 'skill', skill: move.skill, aim },
  };
}

type Told = Omit<combat.FightReport, 'version' | 'levelReached' | 'progress'>;

export function tell({ hero, fight, ending, log, rewards }: Turn, outing: Outing): Told {
  const { round, marks } = fight.field;
  return {
    fight: { ...fightView(hero, outing), ...(ending && { announced: null }) },
    vitals: vitalsOf(hero, ending ? [] : marks.modifiers),
    ending,
    log: log.filter((beat) => beat.round > round - ROUNDS_TOLD).slice(-BEATS_TOLD),
    rounds: new Set(log.flatMap((beat) => (beat.round > 0 ? beat.round : []))).size,
    dealt: damageTo('mob', log),
    taken: damageTo('player', log),
    rewards,
  };
}

function damageTo(side: combat.Side, log: readonly combat.Beat[]): number {
  return log.reduce((sum, beat) => {
    if (beat.type === 'blow') return beat.by === side ? sum : sum + beat.damage;
    const hurts = beat.type === 'effect' && beat.on === side && (beat.effect === 'struck' || beat.effect === 'damaged');
    return hurts ? sum + beat.amount : sum;
  }, 0);
}

function effectsOn(on: combat.Side, fighter: Pick<Fighter, 'modifiers' | 'lingering'>): combat.FightView['effects'] {
  const names = [...fighter.modifiers.map(({ source }) => source), ...fighter.lingering.map(({ ability }) => ability)];
  return [...new Set(names)].map((ability) => ({ on, ability: String(ability) }));
}
