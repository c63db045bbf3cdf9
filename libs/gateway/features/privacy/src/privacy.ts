import { refuse } from '@fragua/contracts';
import { arg, COLORS, hidden, optional, type Outcome, ownerTag } from '@fragua/gateway/chat';
import { erase, ERASURE_WAIT, standsInUntil, unlessOutage } from '@fragua/gateway/core';
import { MINUTE, SECOND, secondsUntil } from '@fragua/kernel';
import { personalData } from './personal-data';
import { type Chat, chatCommand } from './texts';

const CONFIRMATION_LIFE = 5 * MINUTE;
const LAST_PART = 100_000;

const privacy = chatCommand({
  id: 'privacy',
  topic: 'player',
  anywhere: true,
  args: {},
  wording: (t) => t.privacy.privacy,
  run(chat) {
    const { privacy: t } = chat.t;
    const anyone = { for: 'anyone' } as const;
    const controls = [[chat.button(t.download, 'my-data', {}, anyone), chat.button(t.erase, 'erase-me', {}, anyone)]];
    return Promise.resolve({
      status: 'done',
      data: {},
      view: { title: t.title, text: t.held, color: COLORS.plain, controls },
    });
  },
});

const myData = chatCommand({
  id: 'my-data',
  topic: 'player',
  anywhere: true,
  answers: 'private',
  args: { part: optional(arg.number) },
  wording: (t) => t.privacy.myData,
  async run(chat, { part: typed = 1 }) {
    const part = Math.min(LAST_PART, Math.max(1, typed));
    const found = await personalData(chat.gateway, chat.guild, chat.player, part);
    if (found.status === 'refused') return found;
    const { data, more, missing } = found.data;
    const { privacy: t } = chat.t;
    return {
      status: 'done',
      data: { part, more },
      view: {
        text: `${more ? t.exportedPart(part) : t.exported}${missing.length > 0 ? ` ${t.incomplete}` : ''}`,
        file: { name: `${t.fileName}${part > 1 ? `-${part}` : ''}.json`, content: JSON.stringify(data, null, 1) },
        controls: more ? [[chat.button(t.nextPart, 'my-data', { part: part + 1 })]] : undefined,
        color: COLORS.plain,
        private: true,
      },
    };
  },
});

function erased(chat: Chat, seconds: number): Outcome {
  const view = { text: chat.t.privacy.erased(chat.say.duration(seconds)), color: COLORS.good, replaces: true };
  return { status: 'done', data: { erased: true, seconds }, view };
}

/**
 * The button names its player in an argument and not as its owner: after the erasure that player is gone, and a second
 * press, or the same one delivered twice, must still say that it is done.
 */
const eraseMe = chatCommand({
  id: 'erase-me',
  topic: 'player',
  anywhere: true,
  args: { who: hidden(arg.word), until: hidden(arg.number), keep: hidden(arg.number) },
  wording: (t) => t.privacy.eraseMe,
  async run(chat, { who, until = 0, keep }) {
    const { gateway, player } = chat;
    const { privacy: t } = chat.t;
    const now = gateway.clock.now();
    const back = standsInUntil(player);
    if (back !== undefined) return erased(chat, secondsUntil(back, now));

    if (who === undefined) {
      const own = { who: ownerTag(player) };
      const confirm = { ...own, until: now + CONFIRMATION_LIFE };
      const buttons = [
        chat.button(t.confirm, 'erase-me', confirm, { for: 'anyone', style: 'danger' }),
        chat.button(t.cancel, 'erase-me', { ...own, keep: 1 }, { for: 'anyone' }),
      ];
      const text = t.warning(chat.say.player(player), chat.say.duration(ERASURE_WAIT / SECOND), chat.say);
      return { status: 'done', data: { erased: false }, view: { text, color: COLORS.waiting, controls: [buttons] } };
    }
    if (who !== ownerTag(player)) return refuse('not_yours', {});
    if (keep)
      return { status: 'done', data: { erased: false }, view: { text: t.kept, color: COLORS.plain, replaces: true } };
    if (until < now) return refuse('stale', {});
    const count = await unlessOutage(erase(gateway, chat.guild, { user: chat.speaker.user }, undefined, 'self'));
    if (count !== undefined) return erased(chat, ERASURE_WAIT / SECOND);
    return {
      status: 'done',
      data: { erased: false },
      view: { text: t.underWay(chat.say), color: COLORS.waiting, replaces: true },
    };
  },
});

export const privacyCommands = [privacy, myData, eraseMe];
