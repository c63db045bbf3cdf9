import type { craftingRefusals } from '@fragua/contracts';
import { type Phrasing, type RefusalTexts, wording } from '@fragua/gateway/chat';

export const workshop = {
  recipe: wording({
    name: 'receta',
    aliases: ['recetas'],
    summary: 'Muestra cómo se craftea, se funde o se muta un objeto; sin objeto, todas las recetas.',
    args: { item: ['objeto', 'Su nombre o su clave'], page: ['página', 'Número de página de la lista'] },
    example: 'espada de hierro',
  }),
  craft: wording({
    name: 'craftear',
    aliases: ['fabricar'],
    summary: 'Fabrica un objeto con los materiales de su receta.',
    args: {
      item: ['objeto', 'Qué fabricas'],
      quantity: ['cantidad', 'Un número, o «todo» lo que den tus materiales; por defecto, 1'],
    },
    example: 'espada de hierro',
  }),
  smelt: wording({
    name: 'fundir',
    summary: 'Refina un material en bruto quemando combustible.',
    args: { item: ['objeto', 'Qué fundes'], quantity: ['cantidad', 'Un número, «todo» o «mitad»; por defecto, 1'] },
    example: 'hierro crudo 10',
  }),
  mutate: wording({
    name: 'mutar',
    summary: 'Transforma un objeto en otro. Antes te enseña el coste y la probabilidad.',
    args: {
      item: ['objeto', 'Qué transformas'],
      result: ['resultado', 'En qué, si hay varias opciones'],
      answer: ['respuesta', '«confirmar» o «cancelar», después de ver el coste'],
    },
    example: 'espada de hierro',
  }),
  jobs: wording({
    name: 'trabajos',
    summary: 'Muestra lo que estás crafteando y fundiendo, y cuánto le falta.',
    args: { page: ['página', 'Número de página'] },
  }),
  cancel: wording({
    name: 'cancelar',
    summary: 'Cancela un trabajo: recibes lo terminado y recuperas los materiales del resto.',
    args: { job: ['trabajo', 'Su número o su objeto; no hace falta si solo hay uno'] },
    example: '2',
  }),

  icons: { craft: '🔨', smelt: '🔥', mutation: '✨' },
  verbs: { craft: 'Craftear', smelt: 'Fundir', mutation: 'Mutar' },
  recipeOf: (item: string): string => `Receta: ${item}`,
  recipeBook: '📜 Recetas',
  noRecipes: (say: Phrasing): string =>
    `Aquí aún no hay recetas. Quien administra las añade con ${say.command('item-editar')}.`,
  recipeHint: (say: Phrasing): string => `Escribe ${say.command('receta')} y un nombre para ver qué te falta.`,
  youHave: (count: string): string => `tienes ${count}`,
  time: (duration: string): string => `Tiempo: ${duration} por unidad`,
  odds: (percent: string): string => `Éxito: ${percent}`,
  level: (level: number): string => `Nivel ${level}`,
  cost: (goods: string): string => `Coste: ${goods}`,
  keptOnFail: 'Si falla, pierdes el coste pero conservas el objeto.',
  lostOnFail: 'Si falla, pierdes el coste y el objeto.',
  moreMutations: (count: number): string => `Mutaciones que no caben aquí: ${count}`,

  spent: (goods: string): string => `Has usado ${goods}.`,
  made: (goods: string): string => `Recibes ${goods}.`,
  failed: (count: string, one: boolean): string => (one ? 'Ha fallado 1 unidad.' : `Han fallado ${count} unidades.`),
  started: (job: number, goods: string, duration: string): string =>
    `Trabajo ${job} en marcha: ${goods}. Termina en ${duration} y llega solo a tu inventario.`,
  finished: (player: string, job: number): string => `${player}, tu trabajo ${job} ha terminado.`,
  cancelled: (job: number): string => `Trabajo ${job} cancelado.`,
  refunded: (goods: string): string => `Recuperas ${goods}.`,
  jobsTitle: (running: number, limit: number): string => `⚒️ Tus trabajos (${running} de ${limit})`,
  noJobs: (say: Phrasing): string =>
    `No tienes nada en marcha. Empieza con ${say.command('craftear')} o ${say.command('fundir')}.`,
  endsIn: (duration: string): string => `Termina en ${duration}`,
  delivering: 'Entregándose…',
  cancelJob: (job: number): string => `Cancelar ${job}`,
  seeJobs: 'Ver trabajos',
  refresh: 'Actualizar',

  confirm: 'Confirmar',
  decline: 'Cancelar',
  askToConfirm: (say: Phrasing): string => `Pulsa Confirmar o escribe ${say.command('mutar confirmar')}.`,
  chooseResult: 'Elige el resultado',
  declined: 'Mutación cancelada. No has gastado nada.',
  mutated: (from: string, to: string): string => `¡Éxito! ${from} se ha convertido en ${to}.`,
  kept: (from: string): string => `La mutación ha fallado, pero conservas ${from}.`,
  lost: (from: string): string => `La mutación ha fallado y has perdido ${from}.`,
  staleQuote: (say: Phrasing): string =>
    `Esa confirmación ya se usó, ha caducado o sus condiciones han cambiado, así que no he gastado nada. Vuelve a escribir ${say.command('mutar')} y el objeto.`,
};

export const refusals: RefusalTexts<typeof craftingRefusals> = {
  not_craftable: ({ item }, say) =>
    `${say.asset(item)} no se puede craftear. Mira qué se puede con ${say.command('receta')}, o de dónde sale con ${say.command('item')} y su nombre.`,
  not_smeltable: ({ item }, say) =>
    `${say.asset(item)} no se puede fundir. Escribe el material en bruto, no el resultado; los tienes en ${say.command('receta')}.`,
  not_mutable: ({ item, result }, say) =>
    `${say.asset(item)} no se transforma en ${result ? say.asset(result) : 'nada'}. Con ${say.command('receta')} y un nombre verás las mutaciones de cada objeto.`,
  too_many_jobs: ({ limit }, say) =>
    `Tu taller está lleno: el máximo de trabajos a la vez es ${limit}. Espera a que acabe uno (${say.command('trabajos')}) o usa ${say.command('cancelar')}.`,
  no_job: (_, say) =>
    `No tienes ese trabajo en marcha; quizá ya terminó. Mira los que tienes con ${say.command('trabajos')}.`,
  which_job: ({ jobs }, say) =>
    `Tienes varios trabajos. Di cuál: ${say.list(
      jobs.map((job) => say.command(`cancelar ${job}`)),
      'disjunction',
    )}. Los ves en ${say.command('trabajos')}.`,
  which_mutation: ({ item, results }, say) =>
    `${say.asset(item)} se puede transformar en ${say.list(
      results.map((result) => say.asset(result)),
      'disjunction',
    )}. Elige un resultado, o escríbelo después del objeto.`,
  nothing_to_confirm: (_, say) =>
    `No tienes esa mutación pendiente de confirmar. Escribe antes ${say.command('mutar')} y el objeto para ver el coste y la probabilidad.`,
};
