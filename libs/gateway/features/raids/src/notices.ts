import { combat, economy } from '@fragua/contracts';
import { lines, Pager } from '@fragua/gateway/chat';
import { done } from '@fragua/kernel';
import { attackButton, LEADERS_PER_PAGE, leadersOf, raidView, STATUS_COLORS } from './raid-view';
import { liveView, noticeKind } from './texts';

export const raidNotices = [
  noticeKind({
    event: combat.raidStarted,
    to: () => 'everyone',
    show(chat, { number, name, maxHp, minutes }) {
      const { t, say } = chat;
      return {
        text: t.raids.started(say.template(name), say.number(maxHp), say.duration(minutes * 60)),
        color: STATUS_COLORS.running,
        controls: [[attackButton(chat, number)]],
      };
    },
  }),
  noticeKind({
    event: combat.raidEnded,
    to: () => 'everyone',
    show(chat, { name, status, top }) {
      const { t, say } = chat;
      return {
        text: lines(t.raids.ended[status](say.template(name)), top !== null && t.raids.topAttacker(say.player(top))),
        color: STATUS_COLORS[status],
        controls: [[chat.button(t.raids.buttons.view, 'raid', {}, { for: 'anyone' })]],
      };
    },
  }),
];

export const raidMessage = liveView({
  name: 'raid',
  events: [combat.raidStarted, combat.raidAttacked, combat.raidEnded],
  data: combat.raidStarted.data.pick({ number: true, by: true }),
  changeOf: ({ number, by }) => ({ id: String(number), by }),
  async show(chat, id) {
    const number = Number(id);
    const pager = new Pager(1, LEADERS_PER_PAGE);
    const [raid, leaders, settings] = await Promise.all([
      chat.ask(combat.raid, { number }),
      leadersOf(chat, number, pager),
      chat.ask(economy.settings.get, {}),
    ]);
    if (raid.status === 'refused') return raid;
    if (leaders.status === 'refused') return leaders;
    // A date, as the message may go unedited for long.
    const end = chat.say.date(raid.data.endsAt, settings.status === 'done' ? settings.data.timeZone : undefined);
    return done(raidView(chat, raid.data, leaders.data, pager, chat.t.raids.endsAt(end)));
  },
});
