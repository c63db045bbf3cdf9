import { crafting, refuse } from '@fragua/contracts';
import {
  type Aggregate,
  type EventOf,
  type Goods,
  holdSchema,
  type Instant,
  quantityOf,
  type Random,
  type Refusal,
  releaseSchema,
  SECOND,
  storedEvent,
  sumGoods,
  times,
} from '@fragua/kernel';
import { z } from 'zod';

const startedJob = z.object({
  number: z.int(),
  process: crafting.processSchema,
  quantity: z.int(),
  startedAt: z.number(),
});

/** Nothing is rolled until the job ends, so there is no result that could show early. */
export interface Job extends z.infer<typeof startedJob> {
  /** In escrow: the very copies that were taken. */
  readonly held: Goods;
}

const mutationQuote = z.object({ number: z.int(), mutation: z.string(), revision: z.int(), lapsesAt: z.number() });
/** A mutation whose terms the player has been shown. */
export type MutationQuote = z.infer<typeof mutationQuote>;

const jobEnd = { job: z.int(), ...crafting.yieldSchema.shape, ...releaseSchema.shape };
const workshopEvents = [
  storedEvent('BatchMade', { exchange: z.string(), process: crafting.processSchema, ...crafting.yieldSchema.shape }),
  storedEvent('JobStarted', { job: startedJob, ...holdSchema.shape }),
  storedEvent('JobFinished', jobEnd),
  storedEvent('JobCancelled', jobEnd),
  storedEvent('JobScrapped', { job: z.int(), ...releaseSchema.shape }),
  storedEvent('MutationQuoted', { quote: mutationQuote }),
  storedEvent('MutationConfirmed', { quote: z.int() }),
  storedEvent('MutationDeclined', { quote: z.int() }),
  storedEvent('MutationRolled', { exchange: z.string(), succeeded: z.boolean() }),
];

export interface Workshop {
  readonly jobs: readonly Job[];
  readonly lastJob: number;
  /** Crafts and smelts so far, timed or not. */
  readonly batches: number;
  readonly lastQuote: number;
  readonly quote?: MutationQuote;
}

export const workshops: Aggregate<Workshop, EventOf<typeof workshopEvents>> = {
  name: 'workshop',
  events: workshopEvents,
  initial: { jobs: [], lastJob: 0, batches: 0, lastQuote: 0 },
  evolve(workshop, event) {
    switch (event.type) {
      case 'BatchMade':
        return { ...workshop, batches: workshop.batches + 1 };
      case 'JobStarted': {
        const jobs = [...workshop.jobs, { ...event.job, held: event.gained }];
        return { ...workshop, jobs, lastJob: event.job.number, batches: workshop.batches + 1 };
      }
      case 'JobFinished':
      case 'JobCancelled':
      case 'JobScrapped':
        return { ...workshop, jobs: workshop.jobs.filter(({ number }) => number !== event.job) };
      case 'MutationQuoted':
        return { ...workshop, quote: event.quote, lastQuote: event.quote.number };
      case 'MutationConfirmed':
      case 'MutationDeclined': {
        const { quote, ...rest } = workshop;
        return rest;
      }
      case 'MutationRolled':
        return workshop;
    }
  },
};

/** @param batches what the player's button took the count to be */
export function whyNotStart(
  workshop: Workshop,
  process: crafting.Process,
  maxJobs: number,
  batches?: number,
): Refusal | undefined {
  if (batches !== undefined && batches !== workshop.batches) return refuse('stale', {});
  if (process.seconds > 0 && workshop.jobs.length >= maxJobs) return refuse('too_many_jobs', { limit: maxJobs });
  return undefined;
}

export function roll(units: number, successRate: number, random: Random): crafting.Yield {
  const made = Array.from({ length: units }).filter(() => random.chance(successRate)).length;
  return { made, failed: units - made };
}

function unitTime({ process }: Job): number {
  return Math.max(1, Math.round(process.seconds * SECOND));
}

export function endOf(job: Job): Instant {
  return job.startedAt + job.quantity * unitTime(job);
}

export function finishedUnits(job: Job, now: Instant): number {
  return Math.min(job.quantity, Math.max(0, Math.floor((now - job.startedAt) / unitTime(job))));
}

/** The inputs of the units that were not finished. The finished ones used up the most worn copies. */
export function refundOf({ held, process }: Job, finished: number): Goods {
  const used = times(process.inputs, finished);
  const passed: Goods = [];
  const left = held
    .toSorted((a, b) => (b.wear ?? 0) - (a.wear ?? 0))
    .map((lot) => {
      const stillToUse = Math.max(0, quantityOf(used, lot.asset) - quantityOf(passed, lot.asset));
      passed.push(lot);
      return { ...lot, quantity: Math.max(0, lot.quantity - stillToUse) };
    });
  return sumGoods(left);
}

export function describeJob(job: Job, now: Instant): crafting.Job {
  const { number, quantity, startedAt, process } = job;
  const { kind, product, successRate } = process;
  const finished = finishedUnits(job, now);
  return { job: number, kind, product, quantity, finished, successRate, startedAt, endsAt: endOf(job) };
}
