import type * as es from '../es/fights';
import { character } from './character';
import { world } from './world';

export { refusals } from './refusals';

const area = ['area', 'Its name or key'] as const;
const level = ['level', 'By default, the highest that is open to you'] as const;
const moreWins = (wins: number): string => (wins === 1 ? '1 more win' : `${wins} more wins`);

export const fights: typeof es.fights = {
  character,
  world,
  explore: {
    name: 'explore',
    summary: 'Looks for an enemy in an area and starts a fight.',
    args: { area, level },
    example: 'forest 2',
  },
  boss: {
    name: 'boss',
    summary: "Challenges a level's boss, after 5 wins there.",
    args: { area, level },
    example: 'forest',
  },
  attack: { name: 'attack', summary: 'Plays one round of the fight.', args: {} },
  skill: { name: 'skill', summary: 'Spends 10 mana on a blow of twice the force.', args: {} },
  auto: { name: 'auto', summary: 'Attacks until the fight ends or your HP is under a quarter.', args: {} },
  flee: { name: 'flee', summary: 'Tries to leave the fight. If you fail, the enemy strikes.', args: {} },
  buttons: {
    attack: '⚔️ Attack',
    skill: (mana) => `✨ Skill (${mana} mana)`,
    auto: '⏩ Auto',
    item: '🎒 Item',
    flee: (chance) => `🏃 Flee (${chance})`,
    again: '🧭 Keep exploring',
    boss: '👑 Challenge the boss',
    nextLevel: (next) => `⬆️ Go to level ${next}`,
    profile: '👤 Profile',
  },
  whichArea: (say, command) => `Where? Pick an area, or type ${say.command(command)}.`,
  pickItem: 'Use an item (takes your blow)',
  noItems: (say) => `You carry no consumables. You can buy some in ${say.command('shop')}.`,
  place: (name, at) => `${name}, level ${at}`,
  round: (round, max) => `Round ${round} of ${max}`,
  hint: (say) => ['attack', 'skill', 'auto', 'use', 'flee'].map((name) => say.command(name)).join(' · '),
  appears: (mob, isBoss) =>
    isBoss ? `👑 ${mob}, the boss of this level, takes up your challenge.` : `${mob} crosses your path!`,
  runOfRounds: (rounds, dealt, taken) => `${rounds} rounds: you deal ${dealt} damage and take ${taken}. The last one:`,
  autoStopped: '⚠️ You have under a quarter of your HP: heal, flee or go on blow by blow.',
  abilities: {
    bite: 'Bite',
    howl: 'Howl',
    poison: 'Poison',
    regenerate: 'Regenerate',
    crushing_blow: 'Crushing Blow',
    second_wind: 'Second Wind',
    rising_fury: 'Rising Fury',
  },
  beats: {
    blow: (mob, damage) => `⚔️ You hit ${mob} for ${damage}.`,
    skill: (mob, damage) => `✨ Your skill hits ${mob} for ${damage}.`,
    ambush: (mob, damage) => `💥 ${mob} gets in first and hits you for ${damage}.`,
    mobBlow: (mob, damage) => `💥 ${mob} hits you for ${damage}.`,
    critical: 'Critical!',
    ability: (mob, ability) => `🌀 ${mob} uses ${ability}.`,
    interrupted: (mob, ability) => `✋ You interrupt ${mob}: its ${ability} is lost.`,
    gearSkill: (skill) => `✨ You use ${skill}.`,
    guard: (mana) => `🛡️ You raise your guard${mana > 0 ? ` and recover ${mana} mana` : ''}.`,
    hurt: (ability, amount, mob) => `🩸 ${ability}: ${mob ? `${mob} loses` : 'you lose'} ${amount} HP.`,
    healed: (ability, amount, mob) => `💚 ${ability}: ${mob ? `${mob} recovers` : 'you recover'} ${amount} HP.`,
    modified: (ability, change, mob) => `🔸 ${ability}: ${change} for ${mob ?? 'you'}.`,
    expired: (ability, mob) => `⌛ ${ability} no longer affects ${mob ?? 'you'}.`,
    lasts: (rounds) => (rounds === 1 ? 'It lasts 1 round.' : `It lasts ${rounds} rounds.`),
    gearBroke: (item, say) => `🔧 Your ${item} breaks: it gives nothing until you ${say.command('repair')} it.`,
    flee_failed: (mob) => `🚫 You try to flee, but ${mob} cuts you off.`,
    mob_fell: (mob) => `☠️ ${mob} falls.`,
    mob_joined: (mob) => `🐾 It was not alone! Another ${mob} takes its place.`,
  },
  endings: {
    won: () => '🏆 You win!',
    lost: () => '💀 You lose. You have 1 HP left and keep everything; rest or heal before you go back.',
    fled: () => '🏃 You get away.',
    mob_fled: (mob) => `💨 ${mob} flees, leaving half its XP and no loot.`,
    teleported: () => '🌌 You leave the fight without another scratch.',
    out_of_rounds: (mob) => `⌛ The rounds run out and ${mob} withdraws.`,
  },
  rewards: (goods) => `🎁 You get ${goods}.`,
  rewardsLate: '⏳ The loot is on its way, and will arrive by itself.',
  levelReached: (reached) => `🎉 You reach level ${reached}!`,
  progress: {
    toBoss: (wins, boss) => `${moreWins(wins)} and you can challenge ${boss}.`,
    toNext: (wins) => `${moreWins(wins)} to clear this level.`,
    bossReady: (boss) => `👑 You can now challenge ${boss}.`,
    opened: (next) => `🔓 Level ${next} is open.`,
    finished: (name) => `🏁 You have cleared the last level of ${name}.`,
  },
};
