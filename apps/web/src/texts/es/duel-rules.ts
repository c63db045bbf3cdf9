import type { RULES } from '../../api/duel';

export const rules = {
  open: 'Reglas',
  title: 'Cómo se juega',
  goal: 'Cada parte tiene un líder, la unidad con corona. Derriba al de tu rival y ganas.',
  figures: {
    attack: 'cuánta vida quita. Quien defiende no devuelve el golpe.',
    health: 'a 0, la unidad muere. El daño no se cura solo.',
    speed: 'cuántas casillas libres recorre.',
    range: 'a qué distancia ataca, haya lo que haya en medio.',
  },
  sections: (n: typeof RULES): [heading: string, text: string][] => [
    [
      'Al empezar',
      `Se sortea quién abre, y cada parte roba ${n.openingHand} cartas. Tu bando es el claro, y empieza abajo.`,
    ],
    [
      'Tu turno',
      `Robas una carta, salvo en el primer turno del duelo; en la mano caben ${n.maxHand}. Juega cartas, mueve y ataca en el orden que quieras, y termina el turno.`,
    ],
    [
      'El maná',
      `Se rellena en cada turno y no se guarda: ${n.firstMana} en la primera ronda y uno más en cada una, hasta ${n.maxMana}. Quien no abre tiene ${n.secondPlayerBonus} más en su primer turno.`,
    ],
    [
      'Las cartas',
      `Cuestan el maná de su círculo, y puedes jugar hasta ${n.playsPerTurn} por turno. Una unidad entra en una casilla libre junto a tu líder y no actúa hasta tu próximo turno. Un hechizo hace su efecto y se descarta. Si no queda nada por robar, los descartes se barajan y vuelven.`,
    ],
    [
      'Mover y atacar',
      'Cada unidad, también el líder, puede moverse una vez y después atacar una vez. En un ataque van primero los efectos de quien ataca, luego los de quien defiende, y después el golpe si ambos siguen en pie.',
    ],
    [
      'El tablero',
      'Un borde dorado marca las unidades que pueden actuar. Las casillas verdes son para entrar o moverse, las rojas para atacar y las azules para el objetivo de una carta. Toca cualquier unidad para leer su carta.',
    ],
    [
      'El final',
      `Pierde quien se queda sin líder o se rinde; si los dos líderes caen a la vez, es empate. Tras ${n.maxRounds} rondas gana el líder con más vida; con la misma, es empate.`,
    ],
  ],
  time: 'El tiempo',
  turnLasts: (time: string): string => `El reloj de cada turno empieza en ${time}.`,
  timeouts: (count: number): string =>
    `Si se agota, el turno pasa solo; si se te agota ${count} turnos seguidos, pierdes.`,
};

export const guide = {
  title: 'Partida guiada',
  offer: '¿Primera vez? Aprende paso a paso contra la máquina en fácil.',
  welcome: [
    'Tu líder es la ficha clara con corona, abajo. Ganas si dejas sin vida al líder azul de arriba, y pierdes si cae el tuyo.',
    'En cada turno juegas cartas con tu maná, mueves tus unidades y atacas. La guía te dirá qué probar a continuación.',
    'Aquí no hay apuesta ni puntos en juego.',
  ],
  begin: 'Empezar',
  skip: 'Jugar sin guía',
  progress: (learnt: number, total: number): string => `Guía ${learnt}/${total}`,
  lessons: {
    play: 'Juega una carta: elige una de las resaltadas en tu mano. Su círculo azul es el maná que cuesta.',
    move: 'Mueve una unidad: elige una con borde dorado, y después una casilla verde.',
    attack: 'Tienes un enemigo al alcance. Elige la unidad tuya que llega a él, y después la casilla roja.',
    pass: 'Termina el turno. La máquina jugará, y tú robarás una carta y recuperarás el maná.',
    approach: 'Saca más unidades y acércalas al enemigo. Cada una puede moverse y después atacar.',
    finish: 'Ya sabes jugar. Protege a tu líder y ataca al de la máquina hasta que caiga.',
  },
};
