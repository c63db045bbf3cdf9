import { combat, economy, type View } from '@fragua/contracts';
import { COLORS } from '@fragua/gateway/chat';
import { done } from '@fragua/kernel';
import { z } from 'zod';
import { type Chat, liveView, noticeKind } from './texts';
import { titleOf } from './title';

async function startView(chat: Chat, run: combat.BoostRun): Promise<View> {
  const { t, say } = chat;
  const settings = await chat.ask(economy.settings.get, {});
  // A date, as the message stays long after it is sent.
  const end =
    run.endsAt === null ? null : say.date(run.endsAt, settings.status === 'done' ? settings.data.timeZone : undefined);
  return {
    text: t.boosts.started(titleOf(chat, run), end),
    color: COLORS.good,
    controls: [[chat.button(t.boosts.buttons.all, 'boosts', {}, { for: 'anyone' })]],
  };
}

function endView(chat: Chat, run: combat.BoostRun): View {
  return { text: chat.t.boosts.ended(titleOf(chat, run)), color: COLORS.waiting };
}

export const boostNotices = [
  noticeKind({ event: combat.boostStarted, to: () => 'everyone', show: startView }),
  noticeKind({ event: combat.boostEnded, to: () => 'everyone', show: endView }),
];

/** The end has a message of its own, as nobody would notice an edit of one that is days old. */
export const boostMessages = liveView({
  name: 'boost',
  events: [combat.boostStarted, combat.boostChanged, combat.boostEnded],
  data: combat.boostStarted.data.pick({ number: true, by: true }).extend({ change: z.string() }),
  changeOf: ({ number, change, by }) => ({ id: `${number}.${change === 'ended' ? 'end' : 'start'}`, by }),
  async show(chat, id) {
    const [number, moment] = id.split('.');
    const run = await chat.ask(combat.boostRun, { number: Number(number) });
    if (run.status === 'refused') return run;
    return done(moment === 'end' ? endView(chat, run.data) : await startView(chat, run.data));
  },
});
