import { type PlayerId, SWEEP_BATCH, type Work } from '@fragua/kernel';
import { shareOf } from '../rules/raid';
import { runningNow } from './calendar';
import { battles, damages, type Leader, partId } from './raid';
import { raiders } from './raider';

async function dealtBy(work: Work, number: number, player: PlayerId): Promise<number> {
  return (await work.read(raiders, partId(number, player)))?.part.damage ?? 0;
}

/**
 * The projection still lists those whom this batch has reset. If it lacks a blow that is being committed, only the
 * remainder of the pool's rounding can go to the second in place of the first.
 */
async function nextLeader(work: Work, number: number): Promise<Leader | null> {
  for (const { data } of await work.list(damages, { group: String(number), limit: SWEEP_BATCH + 1 })) {
    const total = await dealtBy(work, number, data.player);
    if (total > 0) return { player: data.player, total };
  }
  return null;
}

/** What the player has dealt in the running raid earns nothing any more. They may attack again, from 0. */
export async function forfeitDamage(work: Work, player: PlayerId): Promise<void> {
  const number = (await runningNow(work))?.number;
  const damage = number === undefined ? 0 : await dealtBy(work, number, player);
  if (number === undefined || damage === 0) return;
  const battle = await work.load(battles, String(number));
  if (battle.state?.status !== 'running') return;
  const { terms, top } = battle.state;
  (await work.load(raiders, partId(number, player))).append({ type: 'RaiderReset' });
  battle.append({
    type: 'DamageForfeited',
    player,
    share: shareOf(terms.pool, damage, terms.maxHp),
    top: top?.player === player ? await nextLeader(work, number) : top,
  });
}
