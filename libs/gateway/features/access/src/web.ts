import { refuse } from '@fragua/contracts';
import { arg, COLORS, optional } from '@fragua/gateway/chat';
import { standsInUntil } from '@fragua/gateway/core';
import { MAX_OWN_LINKS, Tokens } from '@fragua/gateway/http';
import { secondsUntil } from '@fragua/kernel';
import { makerOf, privateLink } from './links';
import { chatCommand } from './texts';

const LINK_SECONDS = 86_400;

export const web = chatCommand({
  id: 'web',
  topic: 'player',
  answers: 'private',
  args: { close: optional(arg.choice({ close: ['cerrar', 'close', 'revocar', 'revoke'] })) },
  wording: (t) => t.access.web,
  async run(chat, { close }) {
    const { gateway, guild, player, t, say } = chat;
    const tokens = gateway.get(Tokens);
    if (close) {
      const revoked = await tokens.revokeOwnLinks(guild, player);
      return { status: 'done', data: { revoked }, view: { text: t.access.linksClosed, color: COLORS.good } };
    }
    const back = standsInUntil(player);
    if (back !== undefined) return refuse('erased', { own: true, seconds: secondsUntil(back, gateway.clock.now()) });
    const maker = makerOf(chat)?.grant.id;
    return privateLink(
      chat,
      { scope: 'player', label: 'web', expiresIn: LINK_SECONDS, actor: { role: 'player', player } },
      { title: t.access.webTitle, text: (life) => t.access.webText(life, say), open: t.access.openWeb },
      (id) => {
        const spared = maker === undefined ? [id] : [id, maker];
        return tokens.revokeOwnLinks(guild, player, MAX_OWN_LINKS - spared.length, spared);
      },
    );
  },
});
