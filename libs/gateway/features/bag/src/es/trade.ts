import { type Phrasing, wording } from '@fragua/gateway/chat';

export const trade = {
  trade: wording({
    name: 'intercambiar',
    aliases: ['intercambio', 'intercambios'],
    summary: 'Propone un intercambio. Sin más datos, muestra los que esperan respuesta.',
    args: { to: ['jugador', 'A quién se lo propones'], deal: ['trato', 'Lo que das, la palabra «por» y lo que pides'] },
    example: '@Ana 500 monedas, 2 madera por daga',
  }),
  accept: wording({
    name: 'intercambio-aceptar',
    summary: 'Acepta un intercambio que te han propuesto.',
    args: { trade: ['código', 'Cuál, si hay más de uno'] },
  }),
  decline: wording({
    name: 'intercambio-rechazar',
    summary: 'Rechaza un intercambio, o retira el que propusiste a alguien.',
    args: { to: ['jugador', 'A quién se lo propusiste, para retirarlo'], trade: ['código', 'Cuál, si hay más de uno'] },
  }),
  title: '🤝 Intercambio',
  bothSides: (say: Phrasing): string =>
    `Un intercambio nombra las dos partes, separadas por un solo «por»: ${say.command('intercambiar @Ana 500 monedas, 2 madera por daga')}. Si un nombre lleva «por» o comas, ponlo entre comillas.`,
  proposed: (from: string, to: string, command: string): string =>
    `${from} propone un intercambio a ${to}. No se mueve nada hasta que acepte, con el botón o con ${command}.`,
  hands: (name: string): string => `${name} entrega`,
  worn: (points: string): string => `desgaste: ${points}`,
  lapses: (wait: string): string => `Caduca en ${wait}`,
  waiting: (count: number): string => `Esperan tu respuesta: ${count}`,
  yours: (count: number): string => `Propuestos por ti: ${count}`,
  lapsed: 'Caducó sin respuesta',
  removed: 'El intercambio se ha retirado. No se ha movido nada.',
  withdraw: 'Retirar',
  yes: 'Aceptar',
  no: 'Rechazar',
  made: '🤝 Intercambio hecho',
  declined: (name: string): string => `${name} ha cancelado el intercambio. No se ha movido nada.`,
};
