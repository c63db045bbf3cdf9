const rounds = (count: number): string => (count === 1 ? '1 ronda' : `${count} rondas`);

export const skills = {
  title: 'Habilidades',
  cost: (mana: number): string => `${mana} de maná`,
  cooldown: (count: number): string => `espera de ${rounds(count)}`,
  strike: (times: string, onSelf: boolean): string => `${onSelf ? 'te golpea' : 'golpea'} con fuerza ×${times}`,
  direct_damage: (amount: string, onSelf: boolean): string => `${onSelf ? 'te quita' : 'quita'} ${amount} de vida`,
  heal: (amount: string, onSelf: boolean): string => `${onSelf ? 'te cura' : 'cura al enemigo'} ${amount} de vida`,
  modifier: (change: string, onSelf: boolean): string => `${change} para ${onSelf ? 'ti' : 'el enemigo'}`,
  forRounds: (count: number): string => `durante ${rounds(count)}`,
  eachRound: (count: number): string => `por ronda, durante ${rounds(count)}`,
};
