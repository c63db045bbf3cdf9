import type { combat, raidRefusals } from '@fragua/contracts';
import { type RefusalTexts, type SlashGroup, wording } from '@fragua/gateway/chat';

export const group: SlashGroup = { name: 'incursion', summary: 'Un jefe al que se enfrenta todo el servidor.' };

const stops: Record<combat.RaidStop, (boss: string) => string> = {
  out_of_rounds: () => '',
  won: (boss) => `🏆 ¡Das el golpe final a ${boss}! El botín se reparte ahora.`,
  lost: (boss) => `💀 ${boss} te derriba. Tu daño cuenta, y sales con 1 de vida.`,
  withdrew: () => '🩹 Te queda poca vida y te retiras antes de tiempo. Cúrate para aguantar más rondas.',
};

export const raids = {
  raid: wording({
    name: 'incursion-ver',
    aliases: ['incursion', 'incursiones'],
    group,
    summary: 'Muestra la incursión en curso, o la última, y quién ha hecho más daño.',
    args: { page: ['página', 'Número de página'] },
  }),
  attack: wording({
    name: 'incursion-atacar',
    aliases: ['raid-atacar'],
    group,
    summary: 'Lucha unas rondas contra el jefe de la incursión. Solo arriesgas tu vida.',
    args: {},
  }),
  start: wording({
    name: 'incursion-iniciar',
    aliases: ['raid-iniciar'],
    group,
    summary: 'Empieza una incursión ahora mismo.',
    args: { raid: ['incursión', 'Su nombre o su clave'] },
    example: 'noche_ojancano',
  }),

  running: (boss: string): string => `¡Todos contra ${boss}!`,
  won: (boss: string): string => `🏆 ¡Victoria sobre ${boss}! El botín se reparte según el daño.`,
  lost: (boss: string): string => `⌛ Se acabó el tiempo y ${boss} sigue en pie. No hay botín.`,
  endsAt: (date: string): string => `⏳ Termina: ${date}`,
  endsIn: (time: string): string => `⏳ Termina en ${time}`,
  pace: (rounds: string, wait: string | false): string =>
    `Rondas por ataque: ${rounds}${wait ? ` · Espera entre ataques: ${wait}` : ''}`,
  upcoming: (name: string, time: string): string => `📅 La próxima es ${name}, en ${time}.`,
  pool: 'Botín, repartido según el daño',
  reward: (damage: string): string => `Para quien llegue a ${damage} de daño`,
  aTitle: (title: string): string => `el título «${title}»`,
  aRole: 'un rol',
  leaders: (count: string): string => `Más daño (atacantes: ${count})`,
  nobodyYet: 'Nadie le ha hecho daño.',
  yours: (damage: string): string => `Tu daño: ${damage}`,
  yourSpoils: (spoils: string): string => `Te llevas ${spoils}.`,
  buttons: { attack: 'Atacar', again: 'Atacar otra vez', view: 'Ver la incursión' },

  started: (name: string, hp: string, time: string): string =>
    `⚔️ ¡Empieza la incursión ${name}! El jefe tiene ${hp} de vida, y hay ${time} para vencerlo.`,
  ended: {
    won: (name: string): string => `🏆 ¡Victoria en la incursión ${name}! El botín se reparte según el daño.`,
    lost: (name: string): string => `⌛ La incursión ${name} termina con el jefe en pie. No hay botín.`,
  },
  topAttacker: (who: string): string => `🥇 Nadie hizo más daño que ${who}.`,
  struck: (damage: string, boss: string, rounds: number, taken: string): string =>
    `Haces ${damage} de daño a ${boss} en ${rounds} ${rounds === 1 ? 'ronda' : 'rondas'}, y pierdes ${taken} de vida.`,
  stops,
  toReward: (damage: string): string => `Con ${damage} más de daño optas a la recompensa.`,
  againIn: (time: string): string => `Puedes volver a atacar en ${time}.`,
};

export const refusals: RefusalTexts<typeof raidRefusals> = {
  no_raid: ({ next }, say) =>
    `Ahora no hay ninguna incursión en curso. ${
      next
        ? raids.upcoming(say.template(next.name), say.duration(next.seconds))
        : `Un admin puede empezar una con ${say.command('incursion iniciar')}.`
    }`,
  raid_running: ({ raid, seconds }, say) =>
    `Solo puede haber una incursión a la vez, y a ${say.template(raid.name)} le quedan ${say.duration(seconds)}.`,
  no_raid_boss: ({ raid, mob }, say) =>
    `El jefe de ${say.template(raid.name)} es el mob «${mob}», que está retirado o sin definir. Elige otro con ${say.command(`incursion editar ${raid.key}`)}.`,
};
