import { goodsOf, goodsSchema } from '@fragua/kernel';
import { z } from 'zod';
import type { GuildLog } from './log';
import { count } from './records';

/** A stored event, or with no `aggregate` a public one. */
export interface Happening {
  readonly aggregate: string;
  readonly id: string;
  readonly type: string;
  readonly data: unknown;
  /** By its replica's clock. */
  readonly at: number;
  readonly committed: number;
}

const rewards = z.object({ coins: z.int(), gems: z.int(), xp: z.int() });
const started = z.object({
  number: z.int(),
  terms: z.object({
    endAt: z.number().nullable(),
    resets: z.array(z.string()),
    prizes: z.array(z.object({ board: z.string(), place: z.int(), rewards })),
  }),
});
const contended = z.object({
  season: z.int().nullable(),
  points: z.record(z.string(), z.int()).default({}),
  boards: z.array(z.string()).default([]),
});
const lots = goodsSchema.default([]);
const moved = z.object({ exchange: z.string(), gained: lots, lost: lots });
const earning = z.object({ player: z.string(), for: z.string().optional(), goods: lots, rewards: lots });
const duelEnd = z.object({ winner: z.string().nullable(), ratings: z.unknown(), uncounted: z.unknown().optional() });
const prizeTerms = z.object({ key: z.string() });

const EARNINGS = ['mob_defeated', 'resource_gathered', 'daily_claimed', 'income_claimed', 'reward_earned'];
/** What may be opened while everything else stands still: by timers, by the ending itself, and for late deeds. */
const REWARDS = ['season', 'quest', 'achievement'];
const AT_A_STANDSTILL = [...REWARDS, 'reset', 'job', 'delisting'];

/** By `board player`, what public events score. */
function earnedIn(events: readonly Happening[]): Map<string, number> {
  const points = new Map<string, number>();
  for (const { type, data } of events) {
    const duel = type === 'match_ended' ? duelEnd.parse(data) : undefined;
    if (duel?.winner && duel.ratings && !duel.uncounted) count(points, `duels ${duel.winner}`);
    const earned = EARNINGS.includes(type) ? earning.parse(data) : undefined;
    if (!earned || earned.for === 'season') continue;
    for (const { asset, quantity } of [...earned.goods, ...earned.rewards])
      if (asset === 'xp' || asset === 'coins') count(points, `${asset} ${earned.player}`, quantity);
  }
  return points;
}

/** One season, from its start to its end. */
class Season {
  readonly number: number;
  private readonly terms: z.infer<typeof started>['terms'];
  private readonly closed?: Happening;
  private readonly frozen: number;
  private readonly ended?: Happening;

  constructor(
    private readonly start: Happening,
    private readonly timeline: readonly Happening[],
    private readonly log: GuildLog,
  ) {
    ({ number: this.number, terms: this.terms } = started.parse(start.data));
    this.closed = this.next('SeasonClosed');
    this.frozen = this.next('StandingsFrozen')?.committed ?? Infinity;
    this.ended = this.next('SeasonEnded');
  }

  *faults(): Generator<string> {
    if (!this.ended && (this.closed || this.terms.endAt !== null)) yield 'never ended';
    yield* this.scoreFaults();
    if (this.ended) yield* [...this.prizeFaults(), ...this.dodges()];
  }

  private next(type: string): Happening | undefined {
    return this.timeline.slice(this.timeline.indexOf(this.start)).find((each) => each.type === type);
  }

  private between(from: number, until: number): Happening[] {
    return this.timeline.filter(({ committed }) => from < committed && committed <= until);
  }

  /** Clocks differ and jump, so there is what must have scored, and what may have. */
  private *scoreFaults(): Generator<string> {
    const scored = new Map<string, number>();
    for (const { type, id, data } of this.timeline) {
      const own = type === 'Scored' ? contended.parse(data) : undefined;
      if (own?.season === this.number)
        for (const [board, by] of Object.entries(own.points)) count(scored, `${board} ${id}`, by);
    }
    const { start, closed, terms } = this;
    const end = Math.min(
      terms.endAt ?? Infinity,
      closed ? z.object({ at: z.number() }).parse(closed.data).at : Infinity,
    );
    const least = earnedIn(
      this.between(start.committed, closed?.committed ?? Infinity).filter(({ at }) => start.at <= at && at <= end),
    );
    const most = earnedIn(
      this.between(0, this.frozen).filter(({ at }) => start.at <= at && at <= (terms.endAt ?? Infinity)),
    );
    for (const name of new Set([...scored.keys(), ...least.keys()])) {
      const [score = 0, low = 0, high = 0] = [scored, least, most].map((each) => each.get(name));
      if (score < low || score > high) yield `scores ${score} for ${name}, and the log makes it ${low} to ${high}`;
    }
  }

  /** By player, the scores of those who have a place on a board. */
  private board(board: string): Map<string, number> {
    const scores = new Map<string, number>();
    const excluded = new Set<string>();
    for (const { aggregate, id, type, data, committed } of this.timeline) {
      const own = aggregate === 'contender' ? contended.parse(data) : undefined;
      if (!own || (own.season !== this.number && committed > this.frozen)) continue;
      if (type === 'ContenderExcluded') excluded.add(id);
      if (type === 'ContenderReadmitted') excluded.delete(id);
      if (own.season !== this.number) continue;
      count(scores, id, own.points[board] ?? 0);
      if (own.boards.includes(board)) scores.delete(id);
    }
    return new Map([...scores].filter(([player]) => !excluded.has(player)));
  }

  private *prizeFaults(): Generator<string> {
    const due = new Map<string, number>();
    for (const { board, place, rewards: prize } of this.terms.prizes) {
      const scores = this.board(board);
      for (const [player, score] of scores)
        if ([...scores.values()].filter((other) => other > score).length + 1 === place)
          for (const { asset, quantity } of goodsOf(prize)) count(due, `${player} ${asset}`, quantity);
    }
    for (const { cause, terms, net } of this.log.exchanges.values())
      if (cause === 'season' && prizeTerms.parse(terms).key.startsWith(`${this.number}/`))
        for (const [holding, by] of net) count(due, holding, -by);
    for (const [holding, short] of due) yield `paid ${holding} ${Math.abs(short)} too ${short > 0 ? 'few' : 'many'}`;
  }

  /** When commands go on again, all that is left of a part that was reset is what rewards have paid since the freeze. */
  private *dodges(): Generator<string> {
    const resumed = this.between(this.frozen, Infinity).find(({ type }) => type === 'StandstillEnded')?.committed ?? 0;
    const excused = new Set<string>();
    for (const { type, id } of this.between(this.frozen, resumed - 1)) {
      const cause = type === 'ExchangeOpened' ? (this.log.exchanges.get(id)?.cause ?? '') : 'reset';
      if (REWARDS.includes(cause)) excused.add(id);
      if (!AT_A_STANDSTILL.includes(cause)) yield `let ${cause} ${id} through while it was being settled`;
    }
    const held = new Map<string, number>();
    for (const { aggregate, id, data } of this.between(0, resumed - 1)) {
      const move = aggregate === '' ? undefined : moved.safeParse(data).data;
      if (!move || excused.has(move.exchange)) continue;
      const changes = [...move.gained, ...move.lost.map((lot) => ({ ...lot, quantity: -lot.quantity }))];
      for (const { asset, quantity } of changes) {
        const part = asset === 'xp' ? 'level' : asset.startsWith('item:') ? 'bag' : 'money';
        if (this.terms.resets.includes(part) || aggregate === 'match')
          count(held, `${aggregate}/${id} ${asset}`, quantity);
      }
    }
    for (const [holding, quantity] of held) if (quantity > 0) yield `left ${quantity} in ${holding}`;
  }
}

/** Every reset finishes, and each season scores what was earned, resets all that it names, and pays its prizes once. */
export function* seasonFaults(timeline: readonly Happening[], log: GuildLog): Generator<string> {
  const times = (type: string): number => log.eventCounts.get(type) ?? 0;
  for (const [begun, over] of [
    ['ResetOrdered', 'ResetFinished'],
    ['StandstillBegan', 'StandstillEnded'],
  ] as const)
    if (times(begun) !== times(over)) yield `hang: ${times(begun)} times ${begun}, and ${times(over)} times ${over}`;
  for (const start of timeline.filter(({ type }) => type === 'SeasonStarted')) {
    const season = new Season(start, timeline, log);
    for (const fault of season.faults()) yield `season: number ${season.number} ${fault}`;
  }
}
