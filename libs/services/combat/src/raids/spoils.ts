import { combat, type EarnedReward, rewardEarned } from '@fragua/contracts';
import { type ExchangeKind, type Goods, type PlayerId, type Roster, sumGoods, sweep, type Work } from '@fragua/kernel';
import { shareOf } from '../rules/raid';
import { battles, damages, partId } from './raid';
import { raiders } from './raider';

export const raidReward: ExchangeKind<EarnedReward> = {
  name: 'raid',
  closed: (work, { terms }) => work.announce(rewardEarned, terms),
};

interface Victory {
  readonly number: number;
  readonly top: PlayerId;
}

const attackers: Roster<Victory> = async (work, { number }, after, limit) => {
  const from = after === null ? {} : { after: { rank: 0, key: partId(number, after) } };
  return (await work.list(damages, { prefix: partId(number, ''), limit, ...from })).map(({ data }) => data.player);
};

/** @param takesRest whether the player has all that is left of the pool, in place of their own share */
async function pay(work: Work, number: number, player: PlayerId, takesRest: boolean): Promise<void> {
  const [battle, raider] = await Promise.all([
    work.load(battles, String(number)),
    work.load(raiders, partId(number, player)),
  ]);
  if (!battle.state || !raider.state) throw new Error(`raid ${number} has no record of one whom it is to pay`);
  const { raid, pool, maxHp, minDamage, reward } = battle.state.terms;
  const { damage } = raider.state.part;
  const share: Goods = takesRest ? battle.state.unpaid : shareOf(pool, damage, maxHp);
  const earned = damage >= minDamage ? reward : { goods: [], title: null, role: null };
  const paid = { ...earned, goods: sumGoods(share, earned.goods) };
  if (share.length > 0) battle.append({ type: 'SharePaid', player, share });
  raider.append({ type: 'RaiderPaid', paid });

  if (damage >= minDamage) work.announce(combat.raidWon, { number, raid: raid.key, player, damage });
  const terms = { player, for: 'raid' as const, ...raid, ...paid, bulk: true };
  if (paid.goods.length > 0) work.open(raidReward, { gives: [{ player, goods: paid.goods }], terms });
  else if (paid.title !== null || paid.role !== null) work.announce(rewardEarned, terms);
}

/** The top attacker is paid last, with whatever the others have left, so the pool comes out to the unit. */
export const spoils = sweep<Victory>({
  name: 'raid-spoils',
  rosters: [attackers],
  async visit(work, player, { number, top }) {
    if (player === top) return 0;
    await pay(work, number, player, false);
    return 1;
  },
  finished: (work, { number, top }) => pay(work, number, top, true),
});
