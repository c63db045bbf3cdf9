import { progress } from '@fragua/contracts';
import {
  type Aggregate,
  bySchema,
  type EventOf,
  goodsOf,
  projection,
  resetPartSchema,
  storedEvent,
  WHOLE_GUILD,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';

const termsSchema = z.object({
  name: z.string(),
  endAt: z.number().nullable(),
  resets: z.array(resetPartSchema),
  prizes: z.array(progress.prizeTermsSchema),
});
export type Terms = z.infer<typeof termsSchema>;

const seasonEvents = [
  storedEvent('SeasonStarted', { number: z.int(), terms: termsSchema, at: z.number(), by: bySchema }),
  storedEvent('SeasonClosed', { at: z.number(), by: bySchema }),
  storedEvent('StandingsFrozen', {}),
  storedEvent('SeasonEnded', {}),
];

export interface Season extends Terms, Pick<progress.Season, 'number' | 'status' | 'startedAt' | 'endedAt'> {
  readonly isFrozen?: true;
}

/** Ranked by their numbers. */
export const allSeasons = projection<progress.Season>('seasons');

export function seasonKey(number: number): string {
  return `${number}/`;
}

/** The guild's current or last season. Every start and end appends here, so there is one at a time. */
export const seasons: Aggregate<Season | null, EventOf<typeof seasonEvents>> = {
  name: 'season',
  events: seasonEvents,
  initial: null,
  evolve(season, event) {
    switch (event.type) {
      case 'SeasonStarted':
        return { ...event.terms, number: event.number, status: 'running', startedAt: event.at, endedAt: null };
      case 'SeasonClosed':
        return season && { ...season, status: 'ending', endedAt: event.at };
      case 'StandingsFrozen':
        return season && { ...season, isFrozen: true };
      case 'SeasonEnded':
        return season && { ...season, status: 'ended' };
    }
  },
  project: ({ state }) =>
    state ? [allSeasons.put({ key: seasonKey(state.number), rank: state.number, data: shown(state) })] : [],
};

export function currentSeason(work: Work): Promise<Season | null> {
  return work.read(seasons, WHOLE_GUILD);
}

/** The season whose boards can still change. */
export async function unfrozenSeason(work: Work): Promise<Season | undefined> {
  const season = await currentSeason(work);
  return season && !season.isFrozen ? season : undefined;
}

export function planOf({ name, endAt, resets, prizes }: Terms): progress.SeasonPlan {
  return {
    name,
    endAt,
    resets,
    prizes: prizes.map(({ board, place, rewards }) => ({
      board,
      place,
      rewards: { goods: goodsOf(rewards), title: rewards.title, role: rewards.role_id },
    })),
  };
}

export function shown(season: Season): progress.Season {
  const { number, status, startedAt, endedAt } = season;
  return { number, status, startedAt, endedAt, ...planOf(season) };
}
