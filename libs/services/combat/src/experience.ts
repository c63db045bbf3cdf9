import { combat, refuse } from '@fragua/contracts';
import { burnsOf, done, handle, type Holder, MAX_BALANCE, pageOfProjection, quantityOf, wiping } from '@fragua/kernel';
import { characters, conditionOf, presentOf, ranking } from './character';
import { atLevel, newHero } from './rules/hero';
import { type Rank, withXp } from './rules/levels';

/** XP stops counting at the highest balance, which keeps it exact however much is granted. */
export function rankAfter(rank: Rank, gain: number): Rank {
  return withXp(rank, Math.min(MAX_BALANCE, rank.xp + gain));
}

export const xpHolder: Holder = {
  // Only a reset takes XP, and it takes all of it.
  async take(work, { player, goods }, memo) {
    const character = await work.load(characters, player);
    if (memo.cause !== wiping.name || quantityOf(goods, 'xp') !== character.state.rank.xp)
      return refuse('forbidden', {});
    character.append({ type: 'XpLost', lost: goods, condition: conditionOf(newHero()), at: work.now, ...memo });
    return done(goods);
  },

  async give(work, { player, goods }, memo) {
    const character = await work.load(characters, player);
    const before = character.state.rank;
    const rank = rankAfter(before, quantityOf(goods, 'xp'));
    const condition = conditionOf(atLevel(presentOf(character.state, work.now).hero, rank.level));
    const burns = burnsOf('give', goods, () => ({ quantity: before.xp }), MAX_BALANCE);
    character.append({ type: 'XpGained', gained: goods, ...burns, rank, condition, at: work.now, ...memo });
    if (rank.level > before.level)
      work.announce(combat.levelReached, { player, level: rank.level, from: before.level, xp: rank.xp });
  },
};

export const experienceHandlers = [
  handle(combat.standing, async (work, { player }) => {
    const { level, xp } = (await work.read(characters, player)).rank;
    return done({ level, xp });
  }),

  handle(combat.strongest, async (work, paging) => {
    const { rows, next } = await pageOfProjection(work, ranking, '', paging);
    return done({ rows: rows.map(({ data }) => data), next });
  }),
];
