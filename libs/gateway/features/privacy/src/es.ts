import { type Phrasing, wording } from '@fragua/gateway/chat';

export const privacy = {
  privacy: wording({ name: 'privacidad', summary: 'Explica qué guarda el juego de ti.', args: {} }),
  myData: wording({
    name: 'mis-datos',
    summary: 'Te da en privado un archivo con todo lo que el juego guarda de ti.',
    args: { part: ['parte', 'Si el historial ocupa varios archivos, cuál de ellos'] },
  }),
  eraseMe: wording({
    name: 'borrarme',
    aliases: ['borrar-mis-datos'],
    summary: 'Borra tus datos de este servidor, tras pedirte confirmación.',
    args: {},
  }),
  title: 'Tus datos en este servidor',
  held: 'El juego guarda tu id de Discord, tu nombre, el último canal en el que jugaste y tu partida. No guarda tus conversaciones. Puedes descargarlo todo o borrarlo cuando quieras.',
  download: 'Descargar mis datos',
  erase: 'Borrar mis datos',
  fileName: 'mis-datos',
  exported: 'Aquí tienes lo que el juego guarda de ti en este servidor.',
  exportedPart: (part: number): string => `Esta es la parte ${part} de tus datos. El historial sigue en la siguiente.`,
  incomplete:
    'Ahora mismo no se pueden leer las misiones, los logros ni los títulos: pídelo otra vez más tarde para tenerlos.',
  nextPart: 'Parte siguiente',
  warning: (name: string, wait: string, say: Phrasing): string =>
    `${name}: si te borras pierdes para siempre tus monedas, objetos, nivel y duelos en este servidor, y no podrás volver a jugar aquí hasta dentro de ${wait}. Nadie puede deshacerlo. Si tu saldo se importó de otro bot, no podrá importarse otra vez. Antes puedes guardar una copia con ${say.command('mis-datos')}.`,
  confirm: 'Sí, borrarlo todo',
  cancel: 'Cancelar',
  underWay: (say: Phrasing): string =>
    `El juego ha perdido por ahora su base de datos. Tus datos se borrarán en cuanto vuelva; ${say.command('borrarme')} te lo confirmará entonces.`,
  kept: 'No se ha borrado nada.',
  erased: (wait: string): string =>
    `Hecho: el juego ya no guarda tu id ni tu nombre en este servidor. Podrás empezar de cero dentro de ${wait}.`,
};
