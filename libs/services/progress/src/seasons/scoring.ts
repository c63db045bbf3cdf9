import { combat, economy, match, progress, rewardEarned } from '@fragua/contracts';
import {
  type EventHandler,
  type Goods,
  type Instant,
  on,
  type PlayerId,
  type PublicEvent,
  quantityOf,
  type ResetPart,
  type Work,
} from '@fragua/kernel';
import type { z } from 'zod';
import { contenders, scoreOf, type Scores } from './contender';
import { type Season, unfrozenSeason } from './season';

interface Gain {
  readonly player: PlayerId;
  readonly points: Scores;
}

function earning(player: PlayerId, goods: Goods): Gain | undefined {
  const [xp, coins] = [quantityOf(goods, 'xp'), quantityOf(goods, 'coins')];
  return xp + coins > 0 ? { player, points: { ...(xp > 0 && { xp }), ...(coins > 0 && { coins }) } } : undefined;
}

/** It goes by the event's time, so neither a late timer nor a late log gives or takes a second. */
function isWithin({ startedAt, endAt, endedAt }: Season, at: Instant): boolean {
  return startedAt <= at && at <= (endedAt ?? endAt ?? Infinity);
}

function scoring<D extends z.ZodType>(
  event: PublicEvent<D>,
  read: (data: z.output<D>) => Gain | undefined,
): EventHandler {
  return on(event, async (work, data, { at }) => {
    const gain = read(data);
    const season = gain && (await unfrozenSeason(work));
    if (gain && season && isWithin(season, at))
      (await work.load(contenders, gain.player)).append({ type: 'Scored', season: season.number, points: gain.points });
  });
}

/** All that scores. What another player or the staff can hand over is not here, nor sales and chests, which would launder it. */
export const scoringHandlers: readonly EventHandler[] = [
  scoring(combat.mobDefeated, ({ player, rewards }) => earning(player, rewards)),
  scoring(combat.resourceGathered, ({ player, goods }) => earning(player, goods)),
  scoring(economy.dailyClaimed, ({ player, goods }) => earning(player, goods)),
  scoring(economy.incomeClaimed, ({ player, goods }) => earning(player, goods)),
  scoring(rewardEarned, ({ player, for: cause, goods }) => (cause === 'season' ? undefined : earning(player, goods))),
  scoring(match.matchEnded, ({ winner, ratings, uncounted }) =>
    winner !== null && ratings !== null && !uncounted ? { player: winner, points: { duels: 1 } } : undefined,
  ),
];

const PART_OF: Readonly<Record<progress.Board, ResetPart>> = { xp: 'level', coins: 'money', duels: 'rating' };

/** One who is reset keeps no lead that rested on what was taken away. */
export async function wipeScores(work: Work, player: PlayerId, parts: readonly ResetPart[]): Promise<void> {
  const season = (await unfrozenSeason(work))?.number;
  if (season === undefined) return;
  const contender = await work.load(contenders, player);
  const boards = progress.BOARDS.filter(
    (board) => parts.includes(PART_OF[board]) && scoreOf(contender.state, season, board) > 0,
  );
  if (boards.length > 0) contender.append({ type: 'ScoresWiped', season, boards });
}
