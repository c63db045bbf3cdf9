import { type Achievement, type EarnedReward, inventory, rewardEarned } from '@fragua/contracts';
import { type ExchangeKind, goodsOf, type Instalment, mustAsk, type PlayerId, type Timer } from '@fragua/kernel';
import { achievementsDue } from './achievements';
import { banking, finishings } from './attempts';
import { type Desk, openDesk } from './desk';
import { keepTitle } from './titles';

type Cause = 'quest' | 'achievement' | 'season';

function rewardExchange(name: Cause): ExchangeKind<EarnedReward> {
  return { name, closed: (work, { terms }) => work.announce(rewardEarned, terms) };
}

export const rewardExchanges = {
  quest: rewardExchange('quest'),
  achievement: rewardExchange('achievement'),
  season: rewardExchange('season'),
};

/** As with loot, an item that is retired or was never defined is left out, and a full bag is no bar. */
export async function pay(
  { work, player, journal }: Pick<Desk, 'work' | 'player' | 'journal'>,
  cause: Cause,
  { key, name, rewards }: Pick<Achievement, 'key' | 'name' | 'rewards'>,
  bulk: boolean,
): Promise<void> {
  const keys = Object.keys(rewards.items);
  const labels = keys.length > 0 ? (await mustAsk(work, inventory.labels, { keys })).items : [];
  const items = Object.entries(rewards.items).filter(([item]) =>
    labels.some((label) => label.key === item && !label.retired),
  );
  const goods = goodsOf({ ...rewards, items: Object.fromEntries(items) });
  const { title, role_id: role } = rewards;
  keepTitle(journal, title);
  const terms = { player, for: cause, key, name, goods, title, role, ...(bulk && { bulk }) };
  if (goods.length > 0) work.open(rewardExchanges[cause], { gives: [{ player, goods }], terms });
  else work.announce(rewardEarned, terms);
}

/** The most rewards that one player is paid at a time. */
const INSTALMENT = 20;

/** Records and pays what is due, up to an instalment. Rewards after the first `toldOf` are marked as paid in bulk. */
export async function settle(desk: Desk, now: number, toldOf: number = Infinity): Promise<Instalment> {
  const { journal, book, achievements } = desk;
  let paid = 0;
  for (let hasRecorded = true; hasRecorded;) {
    hasRecorded = false;
    for (const event of finishings(journal.state, book, now)) {
      const quest = event.type === 'QuestFinished' ? book.byKey.get(event.key) : undefined;
      if (quest && paid === INSTALMENT) return { paid, more: true };
      journal.append(event);
      hasRecorded = true;
      if (quest) await pay(desk, 'quest', quest, paid++ >= toldOf);
    }
    if (hasRecorded) await desk.work.pause();
  }
  for (const { key, revision, definition } of achievementsDue(journal.state, achievements)) {
    if (paid === INSTALMENT) return { paid, more: true };
    journal.append({ type: 'AchievementEarned', key, revision, points: definition.points });
    await pay(desk, 'achievement', definition, paid++ >= toldOf);
  }
  journal.append(...banking(journal.state, book, now));
  return { paid, more: false };
}

/** Pays what is due now, and leaves what is over an instalment to a timer. */
export async function settleOrDefer(desk: Desk, now: number, toldOf?: number): Promise<void> {
  const { work, player } = desk;
  if ((await settle(desk, now, toldOf)).more) work.schedule(arrears, { player }, work.now);
}

export const arrears: Timer<{ player: PlayerId }> = {
  name: 'arrears',
  fire: async (work, { player }) => settleOrDefer(await openDesk(work, player, 'record'), work.now, 0),
};
