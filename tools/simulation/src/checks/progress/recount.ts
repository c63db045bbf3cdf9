import type { Feat } from './deeds';
import type { Edition, Editions, Goal, Hand } from './editions';

/**
 * The log does not say which of two things in one millisecond came first, nor whether a deed was read before or after an
 * edit that followed it. So a quest is counted twice: for what must hold, and for what may. Mostly they agree.
 */
export type Side = 'least' | 'most';

export interface Count {
  readonly progress: readonly number[];
  /** Infinity if it was not. */
  readonly finishedAt: number;
}

/** They read what a player has attained, whenever that was. */
export const PRESENT = /^(level|clear):/;

/** One player's progress, from the public events and the history of the content alone. */
export class Recount {
  /** @param clockWentBack then what opened a quest may seem to lie in the future, and earlier deeds may count */
  constructor(
    private readonly feats: readonly Feat[],
    private readonly quests: Editions,
    private readonly clockWentBack: boolean,
  ) {}

  lifetime(goal: Goal): number {
    return this.reach(goal, -Infinity, Infinity).progress;
  }

  /** Of a story or an event, or of a daily or weekly quest in that hand. */
  count(edition: Edition, side: Side, hand?: Hand): Count {
    const { after, minLevel, startAt, endAt, goals, since, countedSince } = edition;
    const start = Math.max(hand?.start ?? -Infinity, startAt === null ? -Infinity : Date.parse(startAt));
    const until = Math.min(hand?.end ?? Infinity, endAt === null ? Infinity : Date.parse(endAt) + 1);
    const past = after === null ? -Infinity : this.finishedAt(after, side);
    const grown = this.reach({ tally: 'level:', count: minLevel }, -Infinity, Infinity).metAt;
    const behind = (at: number, isDeed = false): number => {
      if (at === Infinity) return at;
      if (side === 'least') return at + 1;
      if (this.clockWentBack) return -Infinity;
      return isDeed && this.feats.filter((feat) => feat.at === at).length === 1 ? at + 1 : at;
    };
    const from = Math.max(start, behind(past, true), behind(grown), behind(since));
    const reached = goals.map((goal) =>
      this.reach(goal, Math.max(from, behind(countedSince.get(goal.tally) ?? since)), until),
    );
    const finishedAt = Math.max(past, grown, ...reached.map(({ metAt }) => metAt));
    return {
      progress: reached.map(({ progress }) => progress),
      finishedAt: finishedAt < until ? finishedAt : Infinity,
    };
  }

  /** The editions that must, or may, have been finished. Only the last must: a deed may be read after any edit. */
  finished(key: string, side: Side, hand?: Hand): Edition[] {
    const all = this.quests.get(key) ?? [];
    return (side === 'least' ? all.slice(-1) : all).filter(
      (edition) => !edition.retired && this.count(edition, side, hand).finishedAt < Infinity,
    );
  }

  private finishedAt(key: string, side: Side): number {
    return Math.min(...this.finished(key, side).map((edition) => this.count(edition, side).finishedAt));
  }

  private reach({ tally, count }: Goal, from: number, until: number): { progress: number; metAt: number } {
    let progress = tally === 'level:' ? 1 : 0;
    let metAt = progress >= count ? -Infinity : Infinity;
    for (const { at, units } of this.feats) {
      if (!PRESENT.test(tally) && (at < from || at >= until)) continue;
      progress += units.get(tally) ?? 0;
      if (progress >= count) metAt = Math.min(metAt, at);
    }
    return { progress, metAt };
  }
}
