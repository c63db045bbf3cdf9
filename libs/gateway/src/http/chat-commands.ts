import { refuse } from '@fragua/contracts';
import { newId } from '@fragua/runtime';
import { type ChatCommand, chatCommand } from '../chat/command';
import { COLORS } from '../chat/view';
import type { Gateway } from '../gateway';
import { Bearer } from './access/bearer';
import type { Tokens } from './access/tokens';

const PANEL_SECONDS = 3600;

const pages = new WeakMap<Gateway, { readonly tokens: Tokens; readonly url: string }>();

/** Tells the chat where this gateway's page is, once it is being served. */
export function offerPanel(gateway: Gateway, tokens: Tokens, url: string): void {
  pages.set(gateway, { tokens, url });
}

/** A browser sends the fragment to no server, so the token stays out of logs and referrers. */
export function linkTo(url: string, token: string): string {
  return `${url}/#token=${encodeURIComponent(token)}`;
}

const panel = chatCommand({
  id: 'panel',
  topic: 'admin',
  admin: true,
  answers: 'private',
  args: {},
  wording: (t) => t.http.panel,
  async run({ gateway, guild, speaker, t, say }) {
    const page = pages.get(gateway);
    if (!page) return refuse('unavailable', {});
    // Over HTTP the link ends with the token that asked for it, or a link could renew itself for ever.
    const maker = 'bearer' in speaker && speaker.bearer instanceof Bearer ? speaker.bearer : undefined;
    const made = await page.tokens.make({
      guild,
      scope: 'admin',
      user: speaker.user,
      label: 'panel',
      expiresIn: PANEL_SECONDS,
      maker,
      seed: maker ? speaker.id : `${newId()}${newId()}`,
    });
    if (made.status === 'refused') {
      const view = { text: t.http.forbidden.made_by_token, color: COLORS.bad };
      return made.code === 'forbidden' ? { ...made, view } : made;
    }
    const { id, token, expiresAt } = made.data;
    const url = linkTo(page.url, token);
    return {
      status: 'done',
      data: { id, url, expiresAt },
      view: {
        title: t.http.panelTitle,
        text: t.http.panelText(say.duration(Math.round(((expiresAt ?? 0) - gateway.clock.now()) / 60_000) * 60)),
        color: COLORS.plain,
        controls: [[{ kind: 'link', label: t.http.openPanel, url }]],
        private: true,
      },
    };
  },
});

export const httpCommands: ChatCommand[] = [panel];
