import { combat, type View } from '@fragua/contracts';
import { gauges, mobTitle } from '@fragua/features/fights';
import { arg, COLORS, hidden, lines, optional, Pager } from '@fragua/gateway/chat';
import { SECOND, secondsUntil } from '@fragua/kernel';
import { attackButton, LEADERS_PER_PAGE, leadersOf, prizeText, raidView, STATUS_COLORS } from './raid-view';
import { type Chat, chatCommand } from './texts';

async function ownPart(chat: Chat, number: number): Promise<string | false> {
  const fought = await chat.ask(combat.raidsFought, { player: chat.player, limit: 1 });
  const [part] = fought.status === 'done' ? fought.data.rows : [];
  if (part?.number !== number) return false;
  const spoils = part.paid && prizeText(chat, part.paid);
  const texts = chat.t.raids;
  return `${texts.yours(chat.say.number(part.damage))}${spoils ? ` · ${texts.yourSpoils(spoils)}` : ''}`;
}

const raid = chatCommand({
  id: 'raid',
  topic: 'fights',
  outlasts: true,
  args: { page: optional(arg.number) },
  wording: (t) => t.raids.raid,
  async run(chat, { page }) {
    const { say } = chat;
    const texts = chat.t.raids;
    const found = await chat.ask(combat.raid, {});
    if (found.status === 'refused') return found;
    const { number, endsAt, upcoming } = found.data;
    const pager = new Pager(page, LEADERS_PER_PAGE);
    const [leaders, own] = await Promise.all([leadersOf(chat, number, pager), ownPart(chat, number)]);
    if (leaders.status === 'refused') return leaders;

    const deadline = texts.endsIn(say.duration(secondsUntil(endsAt, chat.gateway.clock.now())));
    const view = raidView(chat, found.data, leaders.data, pager, deadline);
    const { footer, controls } = pager.navigation(chat, 'raid', {}, leaders.data);
    const next = upcoming && texts.upcoming(say.template(upcoming.name), say.duration(upcoming.seconds));
    return {
      status: 'done',
      data: { ...found.data, damage: leaders.data.rows },
      view: {
        ...view,
        text: lines(view.text, own, next),
        footer,
        controls: [...(view.controls ?? []), ...controls],
        replaces: true,
      },
    };
  },
});

function reportView(chat: Chat, report: combat.RaidReport): View {
  const { say } = chat;
  const texts = chat.t.raids;
  const { number, status, mob, hp, maxHp, cooldown, minDamage, damage, total, taken, rounds, stop } = report;
  const boss = say.template(mob.name);
  const goesOn = status === 'running';
  return {
    title: `⚔️ ${say.template(report.raid.name)}`,
    text: lines(
      texts.struck(say.number(damage), boss, rounds, say.number(taken)),
      texts.stops[stop](boss),
      goesOn && total < minDamage && texts.toReward(say.number(minDamage - total)),
      goesOn && cooldown > 0 && texts.againIn(say.duration(cooldown)),
    ),
    fields: [
      {
        name: say.player(chat.player),
        value: lines(gauges(chat, report.vitals), texts.yours(say.number(total))),
        inline: true,
      },
      { name: mobTitle(chat, mob), value: `❤️ ${say.bar(hp, maxHp)}`, inline: true },
    ],
    color: STATUS_COLORS[status],
    controls: [
      [...(goesOn ? [attackButton(chat, number, texts.buttons.again)] : []), chat.button(texts.buttons.view, 'raid')],
    ],
  };
}

const attack = chatCommand({
  id: 'raid-attack',
  topic: 'fights',
  outlasts: true,
  args: {},
  wording: (t) => t.raids.attack,
  run: (chat) => chat.answer(combat.attackRaid, {}, (report) => reportView(chat, report)),
});

/** Everyone presses the same button, so each report is private, or the raid's message would be buried under them. */
const strike = chatCommand({
  id: 'raid-strike',
  topic: 'fights',
  answers: 'private',
  args: { number: hidden(arg.number) },
  run: (chat, { number }) =>
    chat.answer(combat.attackRaid, { number }, (report) => ({
      ...reportView(chat, report),
      private: true,
      replaces: true,
    })),
});

const start = chatCommand({
  id: 'raid-start',
  topic: 'fights',
  admin: true,
  right: 'content',
  args: { raid: arg.raid },
  wording: (t) => t.raids.start,
  run: (chat, { raid: name }) =>
    chat.answer(combat.startRaid, { raid: name }, ({ number, raid: begun, maxHp, startedAt, endsAt }) => {
      const { t, say } = chat;
      return {
        text: t.raids.started(say.template(begun.name), say.number(maxHp), say.duration((endsAt - startedAt) / SECOND)),
        color: COLORS.good,
        controls: [[attackButton(chat, number)]],
      };
    }),
});

export const raidCommands = [raid, attack, strike, start];
