import { wording } from '@fragua/gateway/chat';

export const commands = {
  decks: wording({
    name: 'mazos',
    summary: 'Muestra los mazos con los que se puede jugar.',
    args: { page: ['página', 'Número de página'] },
  }),
  deck: wording({
    name: 'mazo',
    summary: 'Elige un mazo para tus duelos y muestra sus cartas.',
    args: { deck: ['mazo', 'Su nombre; sin él, ves el tuyo'] },
    example: 'Forja',
  }),
  card: wording({
    name: 'carta',
    summary: 'Muestra una carta y lo que hace.',
    args: { name: ['carta', 'Su nombre'] },
    example: 'Aprendiz',
  }),
  rules: wording({ name: 'reglas', summary: 'Explica en dos páginas cómo se juega un duelo.', args: {} }),
  duel: wording({
    name: 'duelo',
    aliases: ['retar'],
    summary: 'Reta a alguien a un duelo de cartas, o juega contra el bot.',
    args: {
      rival: ['rival', 'Una persona, o «bot»'],
      stake: ['apuesta', 'Monedas que pone cada parte, si el servidor lo permite'],
      deck: ['mazo', 'Solo contra el bot: su mazo; por defecto, uno al azar'],
      level: ['nivel', 'Solo contra el bot: fácil (no cuenta para misiones ni logros), normal o difícil'],
    },
    example: 'bot',
  }),
  accept: wording({
    name: 'aceptar',
    summary: 'Acepta un reto y empieza el duelo.',
    args: { from: ['rival', 'Quién te retó, si tienes varios retos'] },
  }),
  decline: wording({
    name: 'rechazar',
    summary: 'Rechaza un reto, o retira el tuyo.',
    args: { rival: ['rival', 'Con quién es, si tienes varios retos'] },
  }),
  board: wording({
    name: 'tablero',
    summary: 'Muestra el tablero de un duelo.',
    args: { player: ['jugador', 'De quién; por defecto, el tuyo'] },
  }),
  hand: wording({ name: 'mano', summary: 'Te muestra en privado tus cartas, con un menú para jugarlas.', args: {} }),
  play: wording({
    name: 'jugar',
    summary: 'Juega una carta de tu mano.',
    args: {
      card: ['carta', 'Su nombre'],
      cell: ['casilla', 'Dónde entra la unidad, o adónde va el hechizo'],
      target: ['objetivo', 'La casilla a la que apunta el efecto de la unidad'],
    },
    example: 'Aprendiz C6',
  }),
  move: wording({
    name: 'mover',
    summary: 'Mueve una de tus unidades y, si quieres, ataca con ella.',
    args: {
      from: ['desde', 'La casilla de tu unidad'],
      to: ['hasta', 'Una casilla libre'],
      attack: ['objetivo', 'La casilla del enemigo al que ataca después'],
    },
    example: 'C6 C5',
  }),
  strike: wording({
    name: 'golpear',
    summary: 'Ataca con una de tus unidades.',
    args: { from: ['desde', 'La casilla de tu unidad'], to: ['objetivo', 'La casilla del enemigo'] },
    example: 'C4 C3',
  }),
  pass: wording({ name: 'pasar', summary: 'Termina tu turno del duelo.', args: {} }),
  surrender: wording({ name: 'rendirse', summary: 'Abandona el duelo y lo da por perdido.', args: {} }),
  duels: wording({
    name: 'duelos',
    summary: 'Muestra la puntuación y los duelos pasados de alguien.',
    args: { player: ['jugador', 'De quién; por defecto, los tuyos'], page: ['página', 'Número de página'] },
  }),
  replay: wording({
    name: 'repeticion',
    summary: 'Repasa paso a paso un duelo terminado.',
    args: {
      match: ['duelo', 'Su identificador; por defecto, tu último duelo'],
      step: ['paso', 'Por qué paso empezar'],
    },
  }),
  importDecks: wording({
    name: 'mazo-importar',
    aliases: ['mazos-importar'],
    summary: 'Añade o actualiza mazos desde un archivo adjunto o un texto pegado.',
    args: {
      file: ['archivo', 'Un archivo de mazos, en JSON o YAML'],
      text: ['texto', 'Los mazos pegados, en vez del archivo'],
    },
  }),
};
