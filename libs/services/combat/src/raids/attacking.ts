import { combat, refuse } from '@fragua/contracts';
import { cooldownLeft, done, handle, type PlayerId, secondsUntil, type Work } from '@fragua/kernel';
import { characters, conditionOf, presentOf } from '../character';
import { vitalsOf } from '../rules/hero';
import { assault } from '../rules/raid';
import { gearToday } from '../world';
import { noRaid, type Running, runningNow } from './calendar';
import { endRaid } from './ending';
import { battles, partId, viewOf } from './raid';
import { raiders } from './raider';
import { callWaitingRaid } from './scheduling';

async function waitIn(work: Work, { number, cooldown }: Running, player: PlayerId): Promise<number> {
  return cooldownLeft((await work.read(raiders, partId(number, player)))?.attackedAt, cooldown, work.now);
}

/** A cooldown that outlasts its raid is nothing to wait for. */
export async function raidWaits(work: Work, player: PlayerId): Promise<combat.Wait[]> {
  const running = await runningNow(work);
  if (!running) return [];
  const seconds = await waitIn(work, running, player);
  return seconds < secondsUntil(running.endsAt, work.now) ? [{ kind: 'raid', raid: running.raid, seconds }] : [];
}

export const attackRaid = handle(combat.attackRaid, async (work, input) => {
  const { player, now } = work;
  const [running, character] = await Promise.all([runningNow(work), work.load(characters, player)]);
  if (!running || running.number !== (input.number ?? running.number)) return noRaid(work);
  const { hero, fight } = presentOf(character.state, now);
  if (fight) return refuse('in_fight', {});
  const seconds = await waitIn(work, running, player);
  if (seconds > 0) return refuse('cooldown', { seconds });

  const { number } = running;
  const [gear, raider] = await Promise.all([gearToday(work, hero.gear), work.load(raiders, partId(number, player))]);
  // A whole guild may attack at once.
  await work.pause();
  // Everyone appends to this stream, so it is read last, with nothing left to wait for.
  const battle = await work.load(battles, String(number));
  if (battle.state?.status !== 'running') return noRaid(work);
  const { terms, hp } = battle.state;
  const { hero: after, ...blows } = assault({ ...hero, gear }, terms.boss, hp, terms.rounds, character.random());
  const { damage } = blows;
  const total = (raider.state?.part.damage ?? 0) + damage;
  character.append({ type: 'RaidFought', at: now, condition: conditionOf(after) });
  raider.append({ type: 'RaidAttacked', number, raid: terms.raid, player, at: now, damage });
  if (damage > 0) {
    battle.append({ type: 'BossStruck', player, damage, total });
    work.announce(combat.raidAttacked, { number, raid: terms.raid.key, player, damage, hp: hp - damage });
  }
  if (damage === hp) {
    await endRaid(work);
    await callWaitingRaid(work);
  }
  const { raid, mob, status, maxHp, cooldown, minDamage } = viewOf(number, battle.state, now);
  const standing = { number, raid, mob, status, hp: hp - damage, maxHp, cooldown, minDamage };
  return done({ ...standing, ...blows, total, vitals: vitalsOf(after) });
});
