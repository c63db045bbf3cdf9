import type * as es from './es';

export const access: typeof es.access = {
  panel: { name: 'panel', summary: 'Gives you a private link to manage the game on the web', args: {} },
  panelTitle: 'Admin panel',
  panelText: (life) =>
    `The link expires in ${life}. Whoever has it can manage this server and play as you, so keep it to yourself.`,
  openPanel: 'Open the panel',
};
