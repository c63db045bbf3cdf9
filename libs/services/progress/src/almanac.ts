import { progress } from '@fragua/contracts';
import { type Aggregate, type EventOf, sameJson, storedEvent } from '@fragua/kernel';
import { z } from 'zod';
import type { Moment } from './moment';

const goalsSchema = z.array(z.object({ tally: z.string(), count: z.int() }));

/** By daily or weekly quest, the level at which it can be finished. One that cannot is left out. */
const surveySchema = z.object({ levels: z.array(z.tuple([z.string(), z.int()])), until: z.number().nullable() });
export type Survey = z.infer<typeof surveySchema>;

const almanacEvents = [
  storedEvent('QuestsEdited', {
    at: z.number(),
    quests: z.array(z.object({ key: z.string(), revision: z.int(), retired: z.boolean(), goals: goalsSchema })),
  }),
  storedEvent('ZoneNoted', { zone: z.string() }),
  storedEvent('WorldChanged', { topics: progress.closedTopicsSchema.optional() }),
  storedEvent('WorldSurveyed', surveySchema.shape),
];
export type AlmanacEvent = EventOf<typeof almanacEvents>;

/** When the parts of a quest came to be as they are. No deed counts for a goal that was not yet written. */
export interface Dates {
  readonly revision: number;
  readonly retired: boolean;
  /** When it was added, brought back or retired. */
  readonly since: Moment;
  readonly goals: z.infer<typeof goalsSchema>;
  readonly goalsChanged: Moment;
  /** By tally. A goal keeps its progress when only its count changes. */
  readonly countedFrom: ReadonlyMap<string, Moment>;
}

/** What a guild's quests rest on, besides their definitions. */
export interface Almanac {
  /** Counts the edits of quests. */
  readonly edition: number;
  readonly quests: ReadonlyMap<string, Dates>;
  /** The economy's setting, once it has been needed. */
  readonly zone: string | null;
  /** The gateway's setting, as it was last told. */
  readonly topics: progress.ClosedTopics;
  /** Counts all that has outdated a survey. */
  readonly changes: number;
  readonly survey: Survey | null;
}

export const almanacs: Aggregate<Almanac, AlmanacEvent> = {
  name: 'almanac',
  events: almanacEvents,
  snapshotVersion: 2,
  initial: { edition: 0, quests: new Map(), zone: null, topics: { edition: 0, off: [] }, changes: 0, survey: null },
  evolve(state, event) {
    switch (event.type) {
      case 'QuestsEdited': {
        const edition = state.edition + 1;
        const now: Moment = [event.at, edition, 0];
        const quests = new Map(state.quests);
        for (const { key, revision, retired, goals } of event.quests) {
          const known = quests.get(key);
          const was = known?.retired === retired ? known : undefined;
          quests.set(key, {
            revision,
            retired,
            goals,
            since: was?.since ?? now,
            goalsChanged: was && sameJson(was.goals, goals) ? was.goalsChanged : now,
            countedFrom: new Map(goals.map(({ tally }) => [tally, was?.countedFrom.get(tally) ?? now])),
          });
        }
        return { ...state, edition, quests };
      }
      case 'ZoneNoted':
        return { ...state, zone: event.zone };
      case 'WorldChanged':
        return { ...state, topics: event.topics ?? state.topics, changes: state.changes + 1, survey: null };
      case 'WorldSurveyed':
        return { ...state, survey: { levels: event.levels, until: event.until } };
    }
  },
};
