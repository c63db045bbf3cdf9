import { wording } from '@fragua/gateway/chat';

export const access = {
  panel: wording({ name: 'panel', summary: 'Te da un enlace privado para administrar el juego en la web', args: {} }),
  panelTitle: 'Panel de administración',
  panelText: (life: string): string =>
    `El enlace caduca en ${life}. Quien lo tenga puede administrar este servidor y jugar como tú: no lo compartas.`,
  openPanel: 'Abrir el panel',
};
