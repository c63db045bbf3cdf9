import { MAX_MULTIPLIER, type ScheduleDay, SPANISH_DAYS } from '@fragua/contracts';
import { PROGRESS_GROUP } from '@fragua/features/quests';
import { type Phrasing, STAFF_GROUP, wording } from '@fragua/gateway/chat';

export const boosts = {
  list: wording({
    name: 'eventos',
    group: PROGRESS_GROUP.es,
    summary: 'Muestra los eventos de XP, monedas o botín que hay ahora y los que vienen.',
    args: { page: ['página', 'Número de página'] },
  }),
  make: wording({
    name: 'evento',
    group: STAFF_GROUP.es,
    summary: 'Muestra los eventos. El staff empieza uno con «xp x2 48h» y lo acaba con «terminar».',
    args: { order: ['orden', 'Qué, por cuánto y cuánto tiempo, como xp x2 48h; o terminar'] },
    example: 'xp x2 48h',
  }),
  end: wording({
    name: 'evento-terminar',
    summary: 'Termina un evento antes de tiempo.',
    args: { name: ['evento', 'Su nombre o su clave, si hay varios'] },
  }),

  title: '🎉 Eventos',
  inForce: (multipliers: string): string => `Ahora mismo, al combatir y recolectar: ${multipliers}`,
  noneOn: 'Ahora no hay ningún evento.',
  left: (time: string | null): string => (time ? `termina en ${time}` : 'sin fin'),
  comes: (wait: string, length: string | null): string => `empieza en ${wait}${length ? ` y dura ${length}` : ''}`,
  day: (day: ScheduleDay): string => SPANISH_DAYS[day],
  endOne: 'Terminar un evento',
  which: 'Hay varios eventos en marcha. Elige cuál terminar.',
  buttons: { all: 'Ver los eventos', end: 'Terminar ya' },

  made: (title: string, time: string): string => `✅ Evento creado: ${title}. Ya está en marcha y dura ${time}.`,
  outdone: (multipliers: string): string => `Los eventos no se suman: vale el más alto, y ahora es ${multipliers}.`,
  started: (title: string, end: string | null): string =>
    `🎉 ¡Empieza el evento ${title}!${end ? ` Hasta el ${end}.` : ''}`,
  ended: (title: string): string => `🏁 Ha terminado el evento ${title}.`,
  forGood: (say: Phrasing, key: string): string =>
    `Tampoco volverá otras semanas, salvo que lo recuperes con ${say.command(`contenido restaurar eventos ${key}`)}.`,

  howTo: (say: Phrasing): string =>
    `Empieza uno con ${say.command('evento xp x2 48h')} o ${say.command('evento monedas x1,5 botín x2 3d')}. Para fechas o días de la semana, ${say.command('evento-crear')}.`,
  misread: {
    word: (typed: string): string => `No entiendo «${typed}». Un nombre para el evento va entre comillas.`,
    multiplier: (typed: string): string =>
      `«${typed}» no vale como multiplicador: debe ser mayor que 1 y como mucho ${MAX_MULTIPLIER}, con hasta dos decimales. Un tiempo lleva su unidad, como 48h.`,
  },
  lacking: {
    what: 'Falta qué se multiplica: xp, monedas, botín o todo.',
    howMuch: 'Falta por cuánto se multiplica, como x2.',
    howLong: 'Falta cuánto dura, con su unidad: 30min, 48h o 2d.',
    length: 'Un evento así dura entre 1 minuto y 365 días.',
  },
};
