import { type Button, combat, type Field, type View } from '@fragua/contracts';
import { mobTitle, pictureOf } from '@fragua/features/fights';
import { COLORS, lines, type Pager, withoutPlayers } from '@fragua/gateway/chat';
import { offBoards } from '@fragua/gateway/core';
import type { Answer, ReplyOf } from '@fragua/kernel';
import type { Chat } from './texts';

export const LEADERS_PER_PAGE = 10;
const SHOWN_LOTS = 5;
const MEDALS = ['🥇', '🥈', '🥉'];

export const STATUS_COLORS: Record<combat.RaidStatus, string> = {
  running: COLORS.waiting,
  won: COLORS.good,
  lost: COLORS.bad,
};

type Leaders = ReplyOf<typeof combat.raidDamage>;

/** As on every board, those who are blocked or have left the server are not listed. They are paid all the same. */
export async function leadersOf(chat: Chat, number: number, pager: Pager): Promise<Answer<Leaders>> {
  const absent = await offBoards(chat.gateway, chat.guild);
  const ask = (paging: Pager['paging']): Promise<Answer<Leaders>> => chat.ask(combat.raidDamage, { number, ...paging });
  return pager.fetch(withoutPlayers(ask, absent));
}

/** Empty if there is nothing in it. */
export function prizeText({ t, say }: Chat, { goods, title, role }: combat.Prize): string {
  return say.list([
    ...goods.slice(0, SHOWN_LOTS).map((lot) => say.lot(lot)),
    ...(goods.length > SHOWN_LOTS ? [`… (+${goods.length - SHOWN_LOTS})`] : []),
    ...(title === null ? [] : [t.raids.aTitle(title)]),
    ...(role === null ? [] : [t.raids.aRole]),
  ]);
}

export function attackButton(chat: Chat, number: number, label: string = chat.t.raids.buttons.attack): Button {
  return chat.button(label, 'raid-strike', { number }, { for: 'anyone', style: 'danger' });
}

function prizeFields(chat: Chat, { pool, reward, minDamage }: combat.RaidView): Field[] {
  const texts = chat.t.raids;
  return [
    { name: texts.pool, value: prizeText(chat, { goods: pool, title: null, role: null }), inline: true },
    { name: texts.reward(chat.say.number(minDamage)), value: prizeText(chat, reward), inline: true },
  ].filter(({ value }) => value !== '');
}

/**
 * A raid as everyone sees it.
 * @param deadline says when it ends, while it runs
 */
export function raidView(chat: Chat, raid: combat.RaidView, { rows }: Leaders, pager: Pager, deadline: string): View {
  const { say } = chat;
  const texts = chat.t.raids;
  const { status, mob, hp, maxHp, rounds, cooldown } = raid;
  const isRunning = status === 'running';
  const leaders = rows.map(({ player, damage }, row) => {
    const place = pager.skipped + row;
    return `${MEDALS[place] ?? `${place + 1}.`} ${say.player(player)}: ${say.number(damage)} (${say.percent(damage / maxHp)})`;
  });
  return {
    title: `⚔️ ${say.template(raid.raid.name)}`,
    text: lines(
      texts[status](mobTitle(chat, mob)),
      `❤️ ${say.bar(hp, maxHp)}`,
      isRunning && deadline,
      isRunning && texts.pace(say.number(rounds), cooldown > 0 && say.duration(cooldown)),
    ),
    fields: [
      { name: texts.leaders(say.number(raid.attackers)), value: lines(...leaders) || texts.nobodyYet },
      ...(status === 'lost' ? [] : prizeFields(chat, raid)),
    ],
    image: pictureOf(chat, mob),
    color: STATUS_COLORS[status],
    controls: isRunning ? [[attackButton(chat, raid.number)]] : [],
  };
}
