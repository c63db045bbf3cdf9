import { meets, RIGHTS } from '@fragua/kernel';
import { makerOf, privateLink } from './links';
import { chatCommand } from './texts';

const PANEL_SECONDS = 3600;

export const panel = chatCommand({
  id: 'panel',
  topic: 'admin',
  admin: true,
  right: 'either',
  answers: 'private',
  args: {},
  wording: (t) => t.access.panel,
  run(chat) {
    const { speaker, actor, t } = chat;
    const rights =
      makerOf(chat) && !speaker.rights ? undefined : RIGHTS.filter((right) => meets(speaker.rights, right));
    return privateLink(
      chat,
      { scope: 'admin', label: 'panel', rights, expiresIn: PANEL_SECONDS, actor },
      { title: t.access.panelTitle, text: t.access.panelText, open: t.access.openPanel },
    );
  },
});
