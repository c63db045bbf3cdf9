import { combat, type Item } from '@fragua/contracts';
import { type Chores, heals } from './scripted-player-chores';
import type { Hands } from './scripted-player-hands';

/** The seconds in which rest restores all HP. */
const FULL_REST = 600;
const DRINK_UNDER = 0.35;

/** How a scripted player fights and heals. */
export class Fists {
  private readonly usableAt = new Map<string, number>();

  constructor(
    private readonly hands: Hands,
    private readonly chores: Chores,
  ) {}

  /** Eats or drinks up to this share of its HP, and rests for what that leaves. It gives up when `deadline` comes. */
  async recover(share: number, deadline: number): Promise<void> {
    const { hands } = this;
    while (hands.seconds < deadline) {
      const { hp, maxHp } = await hands.look(combat.profile, { player: hands.player });
      if (hp >= share * maxHp) return;
      const cure = this.cureFor(maxHp - hp);
      if (cure) await this.take(cure);
      else hands.wait(Math.min(deadline - hands.seconds, Math.ceil((share - hp / maxHp) * FULL_REST), 30));
    }
  }

  /** An ordinary mob gets `auto`. With a boss, or once hurt, it answers each announcement. */
  async finish(opened: combat.FightReport): Promise<combat.FightReport> {
    let report = opened;
    while (!report.ending) {
      const next = await this.move(report);
      if (!next) throw new Error(`a move was refused in round ${report.fight.round} against ${report.fight.mob.key}`);
      report = next;
    }
    return report;
  }

  private async move({ fight, vitals }: combat.FightReport): Promise<combat.FightReport | undefined> {
    const { hands } = this;
    const isHurt = vitals.hp < vitals.maxHp * DRINK_UNDER;
    if (!fight.boss && !isHurt) return hands.act(combat.auto, {});
    const answer = fight.announced?.answer;
    if (answer?.move === 'defend') return hands.act(combat.defend, {});
    if (answer?.move === 'skill') return hands.act(combat.skill, { name: answer.skill ?? undefined });
    const cure = isHurt && answer?.aim !== 'finish' && this.cureFor(vitals.maxHp - vitals.hp);
    const drunk = cure && (await this.take(cure));
    // It keeps the mana for one interruption.
    return drunk || hands.act(vitals.mana >= 2 * fight.skillCost ? combat.skill : combat.attack, {});
  }

  private cureFor(missing: number): Item | undefined {
    const now = this.hands.table.clock.now();
    const waste = ({ metadata }: Item): number => Math.abs(metadata.amount - missing);
    return this.chores
      .held()
      .filter((item) => heals(item) && item.metadata.duration === 0 && (this.usableAt.get(item.key) ?? 0) <= now)
      .sort((a, b) => waste(a) - waste(b))[0];
  }

  private async take({ key, metadata }: Item): Promise<combat.FightReport | undefined> {
    const { bag } = this.chores;
    const used = await this.hands.act(combat.use, { item: key });
    bag.set(key, used ? (bag.get(key) ?? 1) - 1 : 0);
    this.usableAt.set(key, this.hands.table.clock.now() + metadata.cooldown * 1000);
    return used?.report ?? undefined;
  }
}
