import type { combat } from '@fragua/contracts';
import { lines } from '@fragua/gateway/chat';
import { abilityName, prizeText, statChange } from './figures';
import type { Chat } from './texts';

type Effect = Extract<combat.Beat, { type: 'effect' }>;

/** One round can hold more only through a mob's own abilities; the latest matter most. */
const BEATS_TOLD = 10;

/** What a command did to the fight, in words. */
export function narrate(chat: Chat, report: combat.FightReport): string {
  const { t, say } = chat;
  const { fight, log, rounds, dealt, taken, ending, rewards, firstWin, levelReached } = report;
  const mob = say.template(fight.mob.name);
  const told = log.filter(({ round }) => round === fight.round).slice(-BEATS_TOLD);
  // Of the earlier rounds of a run, only what outlasts them.
  const earlier = log.filter(({ round, type }) => round < fight.round && ['gear_broke', 'mob_joined'].includes(type));
  return lines(
    ...earlier.map((beat) => beatText(chat, beat, mob)),
    rounds > 1 && t.fights.runOfRounds(rounds, say.number(dealt), say.number(taken)),
    ...told.map((beat) => beatText(chat, beat, mob)),
    ending && t.fights.endings[ending](mob),
    rewards.length > 0 && t.fights.rewards(say.goods(rewards)),
    rewards.length > 0 && fight.boost && t.fights.boosted(say.multipliers(fight.boost)),
    firstWin && t.fights.prize.won(mob, prizeText(chat, firstWin, 400)),
    levelReached !== null && t.fights.levelReached(say.number(levelReached)),
    progressText(chat, report),
  );
}

function progressText({ t, say }: Chat, { progress, fight }: combat.FightReport): string | undefined {
  if (!progress) return undefined;
  const { winsLeft, boss, cleared, justCleared, next } = progress;
  const texts = t.fights.progress;
  if (justCleared) return next === null ? texts.finished(say.template(fight.area.name)) : texts.opened(next);
  if (cleared) return undefined;
  if (!boss) return texts.toNext(winsLeft);
  return winsLeft > 0 ? texts.toBoss(winsLeft, say.template(boss.name)) : texts.bossReady(say.template(boss.name));
}

function beatText(chat: Chat, beat: combat.Beat, mob: string): string {
  const { say } = chat;
  const texts = chat.t.fights.beats;
  const flourish = 'critical' in beat && beat.critical ? ` ${texts.critical}` : '';
  switch (beat.type) {
    case 'blow': {
      const byMob = beat.round === 0 ? texts.ambush : texts.mobBlow;
      const word = beat.by === 'mob' ? byMob : beat.skill ? texts.skill : texts.blow;
      return word(mob, say.number(beat.damage)) + flourish;
    }
    case 'ability':
      return texts.ability(mob, abilityName(chat, beat.ability)) + flourish;
    case 'interrupted':
      return texts.interrupted(mob, abilityName(chat, beat.ability));
    case 'skill':
      return texts.gearSkill(beat.ability);
    case 'guard':
      return texts.guard(beat.mana);
    case 'effect':
      return effectText(chat, beat, mob) + (beat.rounds === undefined ? '' : ` ${texts.lasts(beat.rounds)}`);
    case 'gear_broke':
      return texts.gearBroke(say.asset(beat.item), say);
    default:
      return texts[beat.type](mob);
  }
}

function effectText(chat: Chat, { effect, on, ability: name, amount, stat }: Effect, mobName: string): string {
  const texts = chat.t.fights.beats;
  const ability = abilityName(chat, name);
  const mob = on === 'mob' ? mobName : undefined;
  switch (effect) {
    case 'struck':
    case 'damaged':
      return texts.hurt(ability, chat.say.number(amount), mob);
    case 'healed':
      return texts.healed(ability, chat.say.number(amount), mob);
    case 'modified': {
      const changed = stat === 'attack' || stat === 'defense' || stat === 'speed' ? stat : 'hp';
      return texts.modified(ability, statChange(chat, changed, amount), mob);
    }
    case 'expired':
      return texts.expired(ability, mob);
  }
}
