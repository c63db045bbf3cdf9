import { type Achievement, type EarnedReward, inventory, rewardEarned } from '@fragua/contracts';
import { type ExchangeKind, goodsOf } from '@fragua/kernel';
import { achievementsDue } from './achievements';
import { banking, finishings } from './attempts';
import type { Desk } from './desk';
import { told } from './survey';
import { keepTitle } from './titles';

type Cause = 'quest' | 'achievement';

function rewardExchange(name: Cause): ExchangeKind<EarnedReward> {
  return { name, closed: (work, { terms }) => work.announce(rewardEarned, terms) };
}

export const rewardExchanges = { quest: rewardExchange('quest'), achievement: rewardExchange('achievement') };

/** As with loot, an item that is retired or was never defined is left out, and a full bag is no bar. */
async function pay(
  { work, player, journal }: Desk,
  cause: Cause,
  { key, name, rewards }: Pick<Achievement, 'key' | 'name' | 'rewards'>,
  bulk: boolean,
): Promise<void> {
  const keys = Object.keys(rewards.items);
  const labels = keys.length > 0 ? (await told(work, inventory.labels, { keys })).items : [];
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

/**
 * Records and pays all that is due, in one commit, and returns how many rewards that was. Those after the first `toldOf`
 * are marked as paid in bulk.
 */
export async function settle(desk: Desk, now: number, toldOf: number = Infinity): Promise<number> {
  const { journal, book, achievements } = desk;
  let paid = 0;
  for (let due = finishings(journal.state, book, now); due.length > 0; due = finishings(journal.state, book, now)) {
    journal.append(...due);
    for (const event of due) {
      const quest = event.type === 'QuestFinished' ? book.byKey.get(event.key) : undefined;
      if (quest) await pay(desk, 'quest', quest, paid++ >= toldOf);
    }
    await desk.work.pause();
  }
  for (const { key, revision, definition } of achievementsDue(journal.state, achievements)) {
    journal.append({ type: 'AchievementEarned', key, revision, points: definition.points });
    await pay(desk, 'achievement', definition, paid++ >= toldOf);
  }
  journal.append(...banking(journal.state, book, now));
  return paid;
}
