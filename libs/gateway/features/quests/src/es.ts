import type { progressRefusals, QuestType, Verb } from '@fragua/contracts';
import { type RefusalTexts, type SlashGroup, wording } from '@fragua/gateway/chat';

export const group: SlashGroup = {
  name: 'progreso',
  summary: 'Logros y títulos, y los editores de misiones y logros.',
};

/** `what` is the target's name, if there is a target. The hint is a command without its prefix. */
interface GoalText {
  words(what: string | undefined, count: string): string;
  readonly hint: string;
}

const goals: Record<Verb, GoalText> = {
  defeat: { words: (what) => (what ? `Derrota a ${what}` : 'Derrota enemigos'), hint: 'explorar' },
  clear: { words: (what = 'cualquier área') => `Supera niveles de ${what}`, hint: 'explorar' },
  gather: { words: (what = 'lo que sea') => `Recolecta ${what}`, hint: 'recolectar' },
  craft: { words: (what = 'objetos') => `Craftea ${what}`, hint: 'craftear' },
  smelt: { words: (what = 'materiales') => `Consigue ${what} en la fundición`, hint: 'fundir' },
  mutate: { words: (what) => (what ? `Consigue ${what} con una mutación` : 'Muta objetos'), hint: 'mutar' },
  buy: { words: (what = 'objetos') => `Compra ${what} en la tienda`, hint: 'comprar' },
  sell: { words: (what = 'objetos') => `Vende ${what} a la tienda`, hint: 'vender' },
  open: { words: (what = 'cofres') => `Abre ${what}`, hint: 'abrir' },
  use: { words: (what = 'consumibles') => `Usa ${what}`, hint: 'usar' },
  equip: { words: (what = 'cualquier pieza') => `Equípate ${what}`, hint: 'equipar' },
  daily: { words: () => 'Cobra la recompensa diaria', hint: 'daily' },
  duel_win: { words: (what) => (what ? `Gana al bot cuando juega con ${what}` : 'Gana duelos'), hint: 'duelo bot' },
  raid: { words: (what) => (what ? `Vence en la incursión ${what}` : 'Vence en incursiones'), hint: 'incursion' },
  earn: {
    words: (what = 'monedas') => `Gana ${what} con combates, recolección, cofres o la recompensa diaria`,
    hint: 'explorar',
  },
  level: { words: (_what, count) => `Llega al nivel ${count}`, hint: 'explorar' },
};

const types: Record<QuestType, string> = { story: 'Historia', daily: 'Diaria', weekly: 'Semanal', event: 'Evento' };
const whose = { player: ['jugador', 'De quién; por defecto, lo tuyo'], page: ['página', 'Número de página'] } as const;

export const quests = {
  quests: wording({
    name: 'misiones',
    aliases: ['mision'],
    summary: 'Muestra tus misiones, lo que les falta y lo que pagan.',
    args: whose,
  }),
  achievements: wording({
    name: 'logros',
    aliases: ['logro'],
    group,
    summary: 'Muestra tus logros y tus puntos.',
    args: whose,
  }),
  title: wording({
    name: 'titulo',
    aliases: ['titulos'],
    group,
    summary: 'Muestra tus títulos, o elige el que luces junto a tu nombre.',
    args: { title: ['título', 'El que eliges, o «ninguno»'] },
  }),
  goals,
  tagged: (tag: string): string => `enemigos de tipo «${tag}»`,
  types,
  questsOf: (name: string): string => `📜 Misiones de ${name}`,
  achievementsOf: (name: string): string => `🏅 Logros de ${name}`,
  noQuests: 'No hay misiones abiertas por ahora. Se abren más al subir de nivel y con cada nuevo día.',
  noAchievements: 'Aquí no hay logros a la vista.',
  questCount: (open: string, done: string): string => `En curso: ${open} · Cumplidas: ${done}`,
  achievementCount: (done: string, all: string, points: string): string => `${done} de ${all} · Puntos: ${points}`,
  hiddenCount: (count: string): string => `Ocultos: ${count}`,
  points: (points: string): string => `${points} pts`,
  endsIn: (time: string): string => `⏳ Termina en ${time}`,
  reward: (rewards: string): string => `🎁 ${rewards}`,
  aTitle: (title: string): string => `el título «${title}»`,
  aRole: 'un rol',
  buttons: {
    raid: 'Incursión',
    season: 'Temporada',
    quests: 'Misiones',
    achievements: 'Logros',
    titles: 'Títulos',
    top: 'Clasificación',
  },

  titlesTitle: '🎖️ Tus títulos',
  noTitles: 'Aún no tienes títulos. Los dan algunas misiones, logros y jefes.',
  chooseTitle: 'Elige un título',
  wearTitle: 'Lucir el título',
  takeOff: 'No lucir ninguno',
  wearing: (title: string): string => `Ahora luces el título «${title}».`,
  wearingNone: 'Ya no luces ningún título.',

  finished: {
    season: (who: string, name: string): string => `🏆 ${who} gana un premio de la temporada «${name}».`,
    raid: (who: string, name: string): string => `⚔️ ${who} cobra su parte de la incursión «${name}».`,
    quest: (who: string, name: string): string => `📜 ${who} ha cumplido la misión «${name}».`,
    achievement: (who: string, name: string): string => `🏅 ${who} ha conseguido el logro «${name}».`,
  },
};

export const refusals: RefusalTexts<typeof progressRefusals> = {
  unknown_title: ({ name }, say) => `No tienes el título «${name}». Mira los tuyos con ${say.command('titulo')}.`,
};
