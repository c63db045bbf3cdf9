import type { match } from '@fragua/contracts';
import type { DuelResult } from '@fragua/engine';
import type { Phrasing } from '@fragua/gateway/chat';
import type { Defined } from '@fragua/kernel';
import { built } from './built';
import { commands } from './commands';
import { cards, log } from './log';
import { rules } from './rules';

export { refusals } from './refusals';

type Reason = DuelResult['reason'];

export const duels = {
  commands,
  built,
  log,
  rules,
  computer: 'Bot',
  levels: { easy: 'fácil', normal: 'normal', hard: 'difícil' },
  levelNote: (level: string, counts: boolean): string =>
    `Nivel: ${level}${counts ? '' : '. Ganar no cuenta para misiones ni logros.'}`,
  levelsAreTheComputers: (say: Phrasing): string =>
    `Solo el bot tiene niveles: ${say.command('duelo bot difícil')}. Para retar a una persona, quita el nivel.`,
  plainLeader: 'Líder',
  cardTypes: { unit: 'Unidad', legend: 'Leyenda', spell: 'Hechizo' },
  statsLegend: '⚔ ataque · ♥ vida · » velocidad · ◎ alcance',
  cards,
  mana: (count: number): string => `${count} de maná`,
  rounds: (count: number): string => `${count} ${count === 1 ? 'ronda' : 'rondas'}`,
  buttons: {
    accept: 'Aceptar',
    decline: 'Rechazar',
    hand: 'Mano',
    board: 'Tablero',
    pass: 'Pasar',
    rules: 'Reglas',
    surrender: 'Rendirse',
    reallySurrender: 'Sí, me rindo',
    refresh: 'Actualizar',
    back: 'Volver',
    replay: 'Ver la repetición',
    rematch: 'Revancha',
    useDeck: 'Jugar con este mazo',
    previousTurn: '⏪ Turno',
    previousStep: '◀ Paso',
    nextStep: 'Paso ▶',
    nextTurn: 'Turno ⏩',
    lastStep: 'Final',
  },
  menus: {
    unit: 'Elige una unidad',
    attack: 'Ataca',
    move: 'Mueve',
    moveTo: (from: string): string => `Mueve ${from} a…`,
    attackWith: (from: string): string => `Ataca con ${from} a…`,
    card: 'Juega una carta',
    wholePlay: 'O juégala de una vez',
    cell: 'Elige dónde entra',
    target: 'Elige el objetivo',
    viewDeck: 'Mira un mazo',
    readCard: 'Lee una carta',
    replay: 'Mira una repetición',
  },

  challengeTitle: '⚔️ Reto',
  challenged: (from: string, to: string): string => `${from} reta a ${to} a un duelo.`,
  staked: (coins: string): string => `Cada parte apuesta ${coins}, y quien gane se lo lleva todo.`,
  howToAnswer: (say: Phrasing): string =>
    `Responde con los botones, o con ${say.command('aceptar')} o ${say.command('rechazar')}.`,
  lapses: (duration: string): string => `Caduca en ${duration}`,
  lapsed: 'Caducó sin respuesta',
  accepted: (from: string, to: string): string => `${to} acepta el reto de ${from}. El duelo ha empezado.`,
  declined: (from: string, to: string): string => `${to} rechaza el reto de ${from}.`,
  withdrawn: (from: string, to: string): string => `${from} retira su reto a ${to}.`,
  begun: (say: Phrasing): string => `El duelo ha empezado. Míralo con ${say.command('tablero')}.`,

  versus: (one: string, other: string): string => `⚔️ ${one} contra ${other}`,
  pictureAlt: (round: number, leaders: string): string => `El tablero en la ronda ${round}. Líderes: ${leaders}`,
  holds: (hand: number, pile: number): string => `Mano: ${hand} · Por robar: ${pile}`,
  pot: (coins: string): string => `Bote: ${coins}`,
  toPlay: (player: string, mana: number, left: string): string =>
    `Le toca a ${player}, con ${mana} de maná. Tiempo: ${left}.`,
  lastChance: '⚠️ Si vuelve a quedarse sin tiempo, pierde.',
  thenAttack: (to: string, target: string): string => `${to} y ataca a ${target}`,
  wholePlay: (card: string, cell?: string, target?: string): string =>
    `${card}${cell ? ` en ${cell}` : ''}${target ? ` sobre ${target}` : ''}`,
  unitCan: (move: boolean, attack: boolean): string =>
    move && attack ? 'Puede moverse y atacar' : move ? 'Puede moverse' : 'Puede atacar',
  won: (winner: string, loser: string, reason: Reason): string =>
    `🏆 Gana ${winner}: ${
      {
        leader_fell: `ha caído el líder de ${loser}`,
        round_limit: 'se acabaron las rondas y su líder tiene más vida',
        surrender: `${loser} se rinde`,
        timeouts: `${loser} se ha quedado sin tiempo dos turnos seguidos`,
        forfeit: `${loser} abandona`,
      }[reason]
    }.`,
  drawn: (reason: Reason): string =>
    `🤝 Empate: ${reason === 'round_limit' ? 'se acabaron las rondas y los líderes tienen la misma vida' : 'los dos líderes caen a la vez'}.`,
  potWon: (coins: string): string => `Se lleva el bote: ${coins}.`,
  stakesBack: (coins: string): string => `Cada parte recupera ${coins}.`,
  potOnItsWay: '⏳ Las monedas están en camino y llegarán solas.',
  ratings: (changes: string): string => `Puntuación: ${changes}`,
  uncounted: {
    early: (round: number): string =>
      `La victoria no da puntos ni avanza misiones: el duelo se abandonó antes de la ronda ${round}.`,
    locked:
      'La victoria no da puntos ni avanza misiones: quien perdió aún no tiene el nivel o la antigüedad que pide el servidor.',
    pair: (limit: number): string =>
      `Este duelo no mueve puntos ni avanza misiones: entre las mismas dos personas ${limit === 1 ? 'cuenta' : 'cuentan'} ${limit} cada 7 días.`,
    again: (wait: string): string => `Volverán a contar en ${wait}.`,
    mark: 'no contó',
  },
  sureToSurrender: '¿Seguro que te rindes? Perderás el duelo y lo que hayas apostado.',

  yourHand: '🃏 Tu mano',
  emptyHand: 'No te quedan cartas en la mano.',
  nothingPlayable: 'Ahora no puedes jugar ninguna de estas cartas. Mueve, ataca o pasa desde el tablero.',
  whereTo: (card: string): string => `¿En qué casilla entra ${card}?`,
  aimedWhere: (card: string, cell?: string): string =>
    `¿A qué casilla apunta ${card}${cell ? `, que entra en ${cell}` : ''}?`,

  decksTitle: '🃏 Mazos',
  howToChoose: (say: Phrasing): string =>
    `Juegas con el que lleva ✅. Cámbialo con ${say.command('mazo')} y el nombre de otro.`,
  chosen: (player: string): string => `✅ ${player} jugará sus próximos duelos con este mazo.`,
  current: (player: string): string => `✅ Este es el mazo de ${player}.`,
  description: 'Descripción',
  noEffects: 'No tiene efectos.',
  ofDeck: (deck: string): string => `Mazo ${deck}`,
  imported: ({ added, updated, unchanged }: Defined): string =>
    `Mazos importados. Nuevos: ${added}; actualizados: ${updated}; sin cambios: ${unchanged}.`,
  onlyDecks: (say: Phrasing): string =>
    `Del archivo solo he leído los mazos. Lo demás se importa con ${say.command('mundo')}.`,
  noDecksInFile: 'el archivo no tiene ningún mazo',
  warnings: (count: number): string => `Avisos: ${count}`,

  recordTitle: (player: string): string => `⚔️ Duelos de ${player}`,
  record: ({ rating, wins, losses, draws }: match.DuelistRecord): string =>
    `Puntuación: ${rating} · Victorias: ${wins} · Derrotas: ${losses} · Empates: ${draws} (sin contar al bot)`,
  noPast: (say: Phrasing): string => `Aquí no hay duelos terminados. Prueba con ${say.command('duelo bot')}.`,
  outcomes: {
    won: (rival: string): string => `Victoria contra ${rival}`,
    lost: (rival: string): string => `Derrota contra ${rival}`,
    drew: (rival: string): string => `Empate con ${rival}`,
  },
  decksPlayed: (own: string, rival: string): string => `${own} contra ${rival}`,
  replayStep: (step: number, total: number, id: string): string => `Paso ${step} de ${total} · Duelo ${id}`,

  notices: {
    surrendered: (rival: string): string => `🏳️ ${rival} se ha rendido: has ganado el duelo.`,
    over: (rival: string, outcome: match.PastMatch['outcome']): string =>
      `${{ won: 'Has ganado', lost: 'Has perdido', drew: 'Has empatado' }[outcome]} tu duelo con ${rival}.`,
    yourTurn: (player: string, rival: string, round: number, left: string): string =>
      `🔔 ${player}, te toca en tu duelo con ${rival} (ronda ${round}). Tienes ${left}.`,
    timedOut: (player: string): string =>
      `⏰ ${player}, te has quedado sin tiempo y tu turno ha pasado. Si ocurre también en el siguiente, pierdes el duelo.`,
    computerPlayed: (player: string): string =>
      `⏰ ${player}, te has quedado sin tiempo y el bot ya ha jugado. Te toca otra vez.`,
    ended: (player: string, outcome: match.PastMatch['outcome']): string =>
      `⏰ ${player}, tras un turno sin tiempo ${{ won: 'has ganado', lost: 'has perdido', drew: 'has empatado' }[outcome]} tu duelo.`,
  },
};
