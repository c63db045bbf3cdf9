import { refuse } from '@fragua/contracts';
import { COLORS } from '@fragua/gateway/chat';
import { Bearer, httpTexts, linkTo, PageAddress, Tokens } from '@fragua/gateway/http';
import { meets, RIGHTS } from '@fragua/kernel';
import { newId } from '@fragua/runtime';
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
  async run({ gateway, guild, speaker, actor, t, say }) {
    const page = gateway.get(PageAddress).url;
    if (page === undefined) return refuse('unavailable', {});
    // Over HTTP the link ends with the token that asked for it, or a link could renew itself for ever.
    const maker = 'bearer' in speaker && speaker.bearer instanceof Bearer ? speaker.bearer : undefined;
    const made = await gateway.get(Tokens).make({
      guild,
      scope: 'admin',
      user: speaker.user,
      label: 'panel',
      rights: maker && !speaker.rights ? undefined : RIGHTS.filter((right) => meets(speaker.rights, right)),
      expiresIn: PANEL_SECONDS,
      maker,
      actor,
      seed: maker ? speaker.id : `${newId()}${newId()}`,
    });
    if (made.status === 'refused') {
      const view = { text: httpTexts[say.language].forbidden.made_by_token, color: COLORS.bad };
      return made.code === 'forbidden' ? { ...made, view } : made;
    }
    const { id, token, expiresAt } = made.data;
    const url = linkTo(page, token);
    return {
      status: 'done',
      data: { id, url, expiresAt },
      view: {
        title: t.access.panelTitle,
        text: t.access.panelText(say.duration(Math.round(((expiresAt ?? 0) - gateway.clock.now()) / 60_000) * 60)),
        color: COLORS.plain,
        controls: [[{ kind: 'link', label: t.access.openPanel, url }]],
        private: true,
      },
    };
  },
});
