import { type Phrasing, STAFF_GROUP, wording } from '@fragua/gateway/chat';

export const access = {
  web: wording({
    name: 'web',
    summary: 'Te da un enlace privado para jugar tu partida en el navegador.',
    args: { close: ['acción', '«cerrar» anula todos los enlaces que has pedido'] },
  }),
  webTitle: 'Tu partida en la web',
  webText: (life: string, say: Phrasing): string =>
    `El enlace caduca en ${life}. Quien lo tenga puede jugar como tú y gastar lo tuyo: no lo compartas. Si se te escapa, anúlalo con ${say.command('web cerrar')}.`,
  openWeb: 'Jugar en la web',
  linksClosed: 'Ninguno de los enlaces que habías pedido sirve ya. Tu partida sigue igual.',
  panel: wording({ name: 'panel', summary: 'Te da un enlace privado para administrar el juego en la web.', args: {} }),
  panelTitle: 'Panel de administración',
  panelText: (life: string): string =>
    `El enlace caduca en ${life}. Quien lo tenga puede administrar este servidor y jugar como tú: no lo compartas.`,
  openPanel: 'Abrir el panel',
  cardEditor: wording({
    name: 'mazo-editar',
    group: STAFF_GROUP.es,
    summary: 'Te da un enlace privado al editor de cartas de la web.',
    args: { name: ['mazo', 'El que quieres editar; sin él, la lista de mazos'] },
  }),
  cardEditorTitle: 'Editor de cartas',
  openCardEditor: 'Abrir el editor de cartas',
};
