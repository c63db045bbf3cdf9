import type { Settings } from '@fragua/contracts';
import { type Phrasing, wording } from '@fragua/gateway/chat';
import type { Defined } from '@fragua/kernel';

const settings: Record<keyof Settings, readonly [name: string, meaning: string]> = {
  timeZone: ['zona_horaria', 'La zona del daily y de las fechas de las ofertas, como Europe/Madrid'],
  dailyCoins: ['monedas_diarias', 'Lo que paga el daily, sin contar la racha'],
  sellPercent: ['porcentaje_venta', 'La parte del valor que se cobra al vender'],
  chatCoins: ['monedas_chat', 'Monedas por escribir un mensaje; 0 lo desactiva'],
  chatCooldown: ['espera_chat', 'Segundos entre dos mensajes pagados'],
  bagSlots: ['huecos_bolsa', 'Los huecos de una bolsa'],
  marketFee: ['comision_mercado', 'El porcentaje de cada venta del mercado que se destruye'],
  exploreCooldown: ['espera_explorar', 'Segundos entre dos exploraciones'],
  maxRounds: ['rondas_max', 'Rondas tras las que un combate acaba sin premio'],
  fuelItem: ['combustible', 'La clave del objeto que se quema al fundir'],
  maxJobs: ['trabajos_max', 'Trabajos a la vez por jugador'],
  turnSeconds: ['segundos_turno', 'Lo que dura un turno de duelo'],
  duelStakes: ['apuestas', 'Si se pueden apostar monedas en los duelos'],
  deckMin: ['baraja_min', 'El mínimo de cartas de una baraja, con su líder'],
  deckMax: ['baraja_max', 'El máximo de cartas de una baraja, con su líder'],
  ratedMinRound: ['ronda_puntuable', 'Un duelo abandonado antes de esta ronda no da nada a quien gana; 0 lo desactiva'],
  ratedPerPairWeek: [
    'duelos_por_pareja',
    'Duelos entre las mismas dos personas que cuentan en 7 días; «ninguno» es sin límite',
  ],
  transferMinLevel: ['nivel_envios', 'El nivel necesario para enviar algo a otra persona'],
  transferMinAccountDays: [
    'antiguedad_envios',
    'Los días que debe tener una cuenta de Discord para enviar algo a otra persona',
  ],
  transferDailyLimit: [
    'limite_envios',
    'Las monedas, y aparte el valor en objetos, que se pueden enviar al día; «ninguno» es sin límite',
  ],
  dailyQuests: ['misiones_diarias', 'Cuántas misiones diarias recibe cada persona'],
  weeklyQuests: ['misiones_semanales', 'Cuántas misiones semanales recibe cada persona'],
  language: ['idioma', 'El idioma de las respuestas: es o en'],
  prefix: ['prefijo', 'Con qué empiezan los comandos escritos'],
  staffRole: ['rol_staff', 'Un rol cuyos miembros administran el juego'],
  noticeChannel: ['canal_avisos', 'El canal de los avisos; sin él, donde cada cual jugó por última vez'],
};

export const admin = {
  grant: wording({
    name: 'otorgar',
    summary: 'Crea monedas, gemas, XP u objetos para un jugador.',
    args: { player: ['jugador', 'Quién lo recibe'], goods: ['bienes', 'Una o varias cosas, separadas por comas'] },
    example: '@Ana 500 monedas, 3 madera, 100 xp',
  }),
  remove: wording({
    name: 'quitar',
    summary: 'Destruye monedas, gemas u objetos de un jugador.',
    args: { player: ['jugador', 'A quién'], goods: ['bienes', 'Una cosa y su cantidad, que puede ser «todo»'] },
    example: '@Ana 200 monedas',
  }),
  config: wording({
    name: 'config',
    aliases: ['ajustes'],
    summary: 'Muestra o cambia los ajustes del servidor.',
    args: { setting: ['ajuste', 'Su nombre'], value: ['valor', 'El nuevo valor, o «predeterminado»'] },
    example: 'zona_horaria Europe/Madrid',
  }),
  content: wording({
    name: 'contenido',
    summary: 'Lista, muestra, retira o restaura el contenido del servidor.',
    args: {
      action: ['acción', 'Qué hacer; por defecto, listar'],
      kind: ['tipo', 'Qué clase de contenido'],
      name: ['nombre', 'Su clave o su nombre'],
      page: ['página', 'Número de página'],
    },
    example: 'retirar objeto madera',
  }),
  world: wording({
    name: 'mundo',
    summary: 'Instala o actualiza el mundo inicial, o importa, exporta, revisa o simula el de este servidor.',
    args: {
      action: ['acción', 'Qué hacer'],
      file: ['archivo', 'El mundo que se importa, revisa o simula, en JSON o YAML'],
      minutes: ['minutos', 'Para simular a quien juega tantos minutos al día'],
      days: ['días', 'Cuántos días juega; 30 si no se indica'],
      text: ['texto', 'El mundo, pegado en el mensaje'],
    },
    example: 'instalar',
  }),
  granted: (goods: string, player: string): string => `${player} recibe ${goods}.`,
  grantNeedsNumber: 'Para otorgar hace falta un número: «todo» y «mitad» no valen aquí.',
  removed: (goods: string, player: string): string => `${player} pierde ${goods}.`,
  removeOneThing:
    'Quita una sola cosa cada vez: monedas, gemas o un objeto. La XP no se puede quitar, porque los niveles nunca bajan.',
  settings,
  settingsTitle: '⚙️ Ajustes',
  settingChanged: '⚙️ Ajuste guardado',
  howToChange: (say: Phrasing): string => `Se cambian así: ${say.command('config monedas_diarias 200')}`,
  yesNo: ['sí', 'no'] as readonly [string, string],
  sections: {
    items: 'Objetos',
    offers: 'Ofertas',
    mobs: 'Mobs',
    areas: 'Áreas',
    mutations: 'Mutaciones',
    decks: 'Mazos',
    quests: 'Misiones',
    achievements: 'Logros',
    raids: 'Incursiones',
    settings: 'Ajustes',
  },
  contentTitle: '🌍 El mundo de este servidor',
  contentHelp: (say: Phrasing): string =>
    `${say.command('mundo instalar')} añade el mundo inicial, ${say.command('mundo importar')} lee un archivo adjunto y ${say.command('mundo exportar')} te lo entrega todo.`,
  installStarter: 'Instalar el mundo inicial',
  nothingYet: 'Aquí no hay nada.',
  viewOne: 'Ver su definición',
  retiredMark: 'retirado',
  revision: (revision: number): string => `Revisión ${revision}`,
  retire: 'Retirar',
  restore: 'Restaurar',
  retired: (key: string, isItem: boolean): string =>
    `He retirado «${key}».${isItem ? ' Quien lo tenga lo conserva, pero ya no se puede conseguir.' : ''}`,
  restored: (key: string): string => `«${key}» está en juego.`,
  dependents: 'Esto depende de ello, y a partir de ahora lo omitirá o dejará de funcionar:',
  noDependents: 'Nada más depende de ello.',
  installed: '🌍 Mundo inicial instalado',
  updated: '🌍 Mundo inicial actualizado',
  updatable: (count: number): string =>
    `Hay una versión nueva de ${count === 1 ? '1 entrada' : `${count} entradas`} que nadie ha editado. El archivo adjunto detalla cada cambio; los jugadores conservan lo que tienen.`,
  keptEdits: (count: number): string =>
    count === 1 ? '1 entrada editada se queda como está.' : `${count} entradas editadas se quedan como están.`,
  update: 'Actualizar',
  imported: '🌍 Mundo importado',
  exported: (say: Phrasing): string =>
    `Aquí tienes el mundo. Edítalo y vuelve a cargarlo con ${say.command('mundo importar')}.`,
  noChanges: 'No había contenido que añadir.',
  stored: ({ added, updated, unchanged }: Defined): string =>
    `Nuevos: ${added}\nCambiados: ${updated}\nIguales: ${unchanged}`,
  warnings: (count: number): string => `Avisos: ${count}`,
};
