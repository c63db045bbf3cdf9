import type { match, seasonRefusals } from '@fragua/contracts';
import { type Phrasing, type RefusalTexts, type SlashGroup, STAFF_GROUP, wording } from '@fragua/gateway/chat';

const group: SlashGroup = { name: 'temporada', summary: 'Las temporadas del servidor, con sus tablas y sus premios.' };

export const seasons = {
  view: wording({
    name: 'temporada-ver',
    aliases: ['temporada'],
    group,
    summary: 'Muestra las tablas y los premios de la temporada en curso, o de una pasada.',
    args: {
      board: ['tabla', 'Cuál; por defecto, la de XP'],
      number: ['número', 'El de una temporada pasada'],
      page: ['página', 'Número de página'],
    },
    example: 'monedas',
  }),
  list: wording({
    name: 'temporada-lista',
    aliases: ['temporadas'],
    group,
    summary: 'Muestra todas las temporadas, para ver cómo acabó cada una.',
    args: { page: ['página', 'Número de página'] },
  }),
  start: wording({
    name: 'temporada-iniciar',
    aliases: ['temporada-empezar'],
    group,
    summary: 'Prepara una temporada con sus premios y lo que reinicia, y la empieza cuando confirmas.',
    args: {
      end: ['fin', 'Cuánto dura (30d, 4sem) o su último día (AAAA-MM-DD)'],
      name: ['nombre', 'Cómo se llama'],
    },
    example: '30d Verano',
  }),
  end: wording({
    name: 'temporada-terminar',
    aliases: ['temporada-cerrar', 'temporada-fin'],
    group,
    summary: 'Muestra cómo acabaría la temporada, y la termina cuando confirmas.',
    args: { reason: ['motivo', 'Queda en el registro'] },
  }),

  title: (number: number, name: string): string => `Temporada ${number}: ${name}`,
  boards: { xp: 'XP ganada', coins: 'Monedas ganadas', duels: 'Duelos ganados' },
  wins: (count: number): string => `${count} ${count === 1 ? 'victoria' : 'victorias'}`,
  nobody: 'Nadie ha puntuado.',
  yours: (score: string, place: string | null): string => `Tú: ${score} · ${place ?? 'sin puesto'}`,
  prizesOf: (board: string): string => `Premios · ${board}`,
  aTitle: (title: string): string => `el título «${title}»`,
  aRole: 'un rol',
  endsAt: (date: string): string => `⏳ Termina: ${date}`,
  openEnded: '⏳ Termina cuando lo decida el staff.',
  willReset: (parts: string): string => `♻️ Al terminar se reinicia para todos: ${parts}.`,
  resetsNothing: '♻️ No se reinicia nada al terminar.',
  running: 'En curso',
  endedAt: (date: string): string => `Terminó: ${date}`,
  listTitle: '🏆 Temporadas',
  noneYet: (say: Phrasing): string =>
    `Aún no ha habido ninguna. El staff empieza una con ${say.command('temporada-iniciar')}.`,

  begins: '¡Empieza la temporada! Cuentan la XP y las monedas que ganes jugando, y tus victorias en duelos.',
  settling: '⏳ La temporada ha terminado y se está cerrando. Hasta entonces no se puede ganar, gastar ni mover nada.',
  isOver: '¡La temporada ha terminado, y los premios están pagados!',
  wasReset: (parts: string): string => `♻️ Se ha reiniciado para todos: ${parts}. Los títulos y los logros se quedan.`,
  stakeBack: (who: string, stake: string): string =>
    `${who}, un reinicio o el fin de la temporada anula la apuesta de tu duelo, y cada cual recupera la suya (${stake}). El duelo sigue.`,

  planTitle: (name: string): string => `Nueva temporada: ${name}`,
  notStarted:
    'Aún no ha empezado. Marca lo que se reinicia al terminar y añade premios; después ya no se podrá cambiar.',
  endQuestion: (name: string): string => `¿Terminar ya la temporada «${name}»?`,
  resetsEveryone: (parts: string): string => `⚠️ Se reinicia para todos, sin vuelta atrás: ${parts}.`,
  endingDoes:
    'Las tablas quedan fijas, las apuestas en juego se devuelven y se pagan los premios. Los títulos y los logros se quedan.',
  buttons: {
    all: 'Todas',
    choose: 'Elige una temporada',
    boards: 'Ver las tablas',
    rename: 'Nombre y fin',
    addPrize: 'Añadir un premio',
    dropPrize: 'Quitar el último',
    start: 'Empezar',
    end: 'Sí, terminarla',
  },
  inputs: {
    name: 'Nombre',
    end: 'Fin',
    board: 'Tabla',
    place: 'Puesto',
    goods: 'Monedas, gemas, XP y objetos',
    title: 'Título',
    role: 'Id de un rol',
  },
  hints: {
    end: '30d, AAAA-MM-DD o AAAA-MM-DD 20:00. En blanco, la termina el staff',
    board: 'xp, monedas o duelos',
    place: '1',
    goods: '500 monedas, 2 gemas, 3 poción',
    title: 'Campeón del verano',
    role: 'En Discord: Ajustes del servidor, Roles, Copiar ID del rol',
  },
  faults: {
    end: (days: number): string =>
      `escribe una duración, como 30d, o una fecha de los próximos ${days} días, como AAAA-MM-DD`,
    text: (most: number): string => `debe ser un texto de hasta ${most} caracteres`,
    board: 'escribe xp, monedas o duelos',
    place: (last: number): string => `escribe un número del 1 al ${last}`,
    role: 'escribe el id del rol, que es un número',
    amounts: 'escribe cada cantidad con un número, de hasta un billón',
    empty: 'un premio debe dar algo: bienes, un título o un rol',
    tooMany: (most: number): string => `una temporada admite ${most} premios`,
  },
};

export const resets = {
  reset: wording({
    name: 'reiniciar',
    group: STAFF_GROUP.es,
    summary: 'Muestra lo que perdería un jugador, y lo reinicia cuando confirmas.',
    args: {
      player: ['jugador', 'A quién'],
      parts: ['partes', 'dinero, bolsa, nivel, duelos, misiones o todo'],
      reason: ['motivo', 'Queda en el registro'],
    },
    example: '@Ana dinero,bolsa usó otras cuentas',
  }),
  parts: { money: 'Dinero', bag: 'Bolsa', level: 'Nivel', rating: 'Duelos', quests: 'Misiones' },
  whichParts: (say: Phrasing): string =>
    `Las partes son dinero, bolsa, nivel, duelos, misiones o todo, y van antes del motivo: ${say.command('reiniciar @Ana dinero,bolsa usó otras cuentas')}`,
  preview: (who: string): string => `¿Reiniciar a ${who}?`,
  losses: {
    money: (held: string): string => `➖ Dinero: ${held}, y lo que tenga apostado en un duelo.`,
    bag: (kinds: number, worn: number, jobs: number, listings: number): string =>
      `➖ Bolsa: todo, también las cartas. Objetos distintos: ${kinds} · Equipo puesto: ${worn} · Trabajos: ${jobs} · En el mercado: ${listings}`,
    level: (level: number, xp: string): string =>
      `➖ Nivel: del ${level} (${xp} XP) al 1, sin sus áreas superadas. Los premios de primera victoria no se repiten.`,
    rating: (rating: string, { wins, losses, draws }: match.DuelistRecord): string =>
      `➖ Duelos: ${rating} puntos (${wins} V, ${losses} D, ${draws} E) vuelven a los de quien empieza.`,
    quests: '➖ Misiones: las de historia vuelven a empezar, y pagan otra vez.',
  },
  stays:
    'Con nivel o bolsa pierde su daño en la incursión en curso. Con dinero, nivel o duelos pierde también su puntuación en esa tabla de la temporada. Los títulos y los logros se quedan.',
  chooseParts: 'Marca al menos una parte.',
  reason: (reason: string): string => `Motivo: ${reason}`,
  nothingYet: 'Aún no ha cambiado nada. No se puede deshacer.',
  confirm: 'Sí, reiniciar',
  done: (who: string, parts: string): string => `♻️ Reinicio de ${who} hecho: ${parts}.`,
  underWay: (who: string, parts: string): string =>
    `⏳ El reinicio de ${who} (${parts}) espera a una parte del juego que no responde. Terminará solo; no lo repitas.`,
};

export const refusals: RefusalTexts<typeof seasonRefusals> = {
  no_season: ({ number }, say) =>
    number === undefined
      ? `No hay ninguna temporada en curso. El staff empieza una con ${say.command('temporada-iniciar')}.`
      : `No ha habido una temporada ${number}. Míralas todas con ${say.command('temporada-lista')}.`,
  season_running: ({ name }, say) =>
    `Solo hay una temporada a la vez, y «${name}» sigue en curso. Termínala con ${say.command('temporada-terminar')}.`,
  unknown_reset: () => 'No hay ningún reinicio con ese id.',
};
