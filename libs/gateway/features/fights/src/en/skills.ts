import type * as es from '../es/skills';

const rounds = (count: number): string => (count === 1 ? '1 round' : `${count} rounds`);

export const skills: typeof es.skills = {
  title: 'Skills',
  cost: (mana) => `${mana} mana`,
  cooldown: (count) => `cooldown of ${rounds(count)}`,
  strike: (times, onSelf) => `${onSelf ? 'strikes you' : 'strikes'} at ×${times} force`,
  direct_damage: (amount, onSelf) => `costs ${onSelf ? 'you' : 'the enemy'} ${amount} HP`,
  heal: (amount, onSelf) => `heals ${onSelf ? 'you' : 'the enemy'} for ${amount} HP`,
  modifier: (change, onSelf) => `${change} for ${onSelf ? 'you' : 'the enemy'}`,
  forRounds: (count) => `for ${rounds(count)}`,
  eachRound: (count) => `in each of ${rounds(count)}`,
};
