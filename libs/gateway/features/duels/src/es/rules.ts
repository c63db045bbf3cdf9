import type { DUEL_RULES } from '@fragua/engine';
import type { Phrasing } from '@fragua/gateway/chat';

type Figures = typeof DUEL_RULES & { readonly turn: string };
type Section = readonly [heading: string, ...lines: string[]];

export const rules = {
  part: (part: number): string => `Página ${part} de 2`,
  game: {
    title: '📜 Cómo se juega',
    text: 'Cada parte tiene un líder 👑 en un tablero de hexágonos. Derriba al de tu rival y ganas.',
    sections: (n: Figures, say: Phrasing): Section[] => [
      [
        'Al empezar',
        `Se sortea quién abre: juega con ▲ desde abajo, y su rival con ▼ desde arriba. Cada parte roba ${n.openingHand} cartas.`,
      ],
      [
        'Tu turno',
        `Tu maná se rellena: ${n.firstMana} en la primera ronda y uno más en cada una, hasta ${n.maxMana}. No se guarda. Quien no abre tiene ${n.secondPlayerBonus} más en su primer turno.`,
        `Robas una carta, salvo en el primer turno del duelo. En la mano caben ${n.maxHand}.`,
        'Juega cartas, mueve y ataca en el orden que quieras, y después pasa.',
      ],
      [
        'Las cartas',
        `Cuestan maná, y puedes jugar hasta ${n.playsPerTurn} por turno. Una unidad entra en una casilla libre junto a tu líder y no actúa hasta tu próximo turno. Un hechizo hace su efecto y se descarta.`,
      ],
      [
        'Mover y atacar',
        'Cada unidad, también el líder, puede moverse una vez y después atacar una vez. Si ataca, ya no se mueve.',
        '» velocidad: cuántas casillas libres recorre.',
        '◎ alcance: a qué distancia ataca, haya lo que haya en medio.',
        '⚔ ataque: cuánta vida quita. Quien defiende no devuelve el golpe.',
        '♥ vida: a 0, la unidad muere. El daño no se cura solo.',
      ],
      ['Pruébalo', `Elige mazo en ${say.command('mazos')} y practica con ${say.command('duelo bot')}.`],
    ],
  },
  details: {
    title: '📜 Controles, efectos y final',
    text: 'Los menús solo ofrecen jugadas legales, y una jugada rechazada no cuesta nada.',
    sections: (n: Figures, say: Phrasing): Section[] => [
      [
        'Con los menús',
        'Una casilla es su columna, de la A a la E, y su número desde arriba. En el tablero, «C6 → C4 y ataca a…» mueve y ataca de una vez. «Mano» enseña tus cartas solo a ti, para jugarlas.',
      ],
      [
        'Escribiendo',
        `${say.command('jugar')} con la carta y su casilla.`,
        `${say.command('mover C6 C4')} mueve, y ${say.command('mover C6 C4 C3')} además ataca a C3.`,
        `${say.command('golpear C4 C3')} ataca sin mover, y ${say.command('pasar')} termina el turno.`,
      ],
      [
        'Los efectos',
        `${say.command('carta')} dice qué hace cada una. En un ataque van primero los efectos de quien ataca, luego los de quien defiende, y después el golpe si ambos siguen en pie.`,
        'Cuando no te queda nada por robar, tus descartes se barajan y vuelven.',
      ],
      [
        'El final',
        'Pierde quien se queda sin líder o se rinde. Si los dos líderes caen a la vez, es empate.',
        `Tras ${n.maxRounds} rondas, de un turno por parte, gana el líder con más vida; con la misma, es empate.`,
        `Un turno dura ${n.turn} y luego pasa solo. Si se te acaba el tiempo ${n.timeoutsToForfeit} turnos seguidos, pierdes.`,
      ],
    ],
  },
};
