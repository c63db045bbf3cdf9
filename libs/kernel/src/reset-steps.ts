import { z } from 'zod';
import type { PublicEvent } from './contract';
import { exchanges } from './exchange-stream';
import { playerSchema, serviceNameSchema } from './ids';
import { SECOND } from './time';
import type { Timer, Work } from './work';

export const RESET_PARTS = ['money', 'bag', 'level', 'rating', 'quests'] as const;
export const resetPartSchema = z.enum(RESET_PARTS);
export type ResetPart = z.infer<typeof resetPartSchema>;

const turnSchema = z.object({
  reset: z.string(),
  turn: z.int().describe('Counts the steps of one reset.'),
});
export type ResetTurn = z.infer<typeof turnSchema>;

const stepSchema = turnSchema.extend({
  step: z
    .enum(['escrow', 'holdings', 'resume'])
    .describe('Empty the pots and jobs; reset what players hold; let commands through again.'),
  services: z.array(serviceNameSchema),
  parts: z.array(resetPartSchema),
  player: playerSchema.nullable().describe('Null for everyone, at the end of a season.'),
});
export type ResetStep = z.infer<typeof stepSchema>;

export const resetStepAsked: PublicEvent<typeof stepSchema> = {
  kind: 'event',
  service: 'progress',
  name: 'reset_step_asked',
  version: 1,
  summary: "Some services are to take the next step of a player's reset or of a season's end.",
  data: stepSchema,
  staff: true,
};

export const resetStepDone: PublicEvent<typeof turnSchema> = {
  kind: 'event',
  service: 'any',
  name: 'reset_step_done',
  version: 1,
  summary: 'A service has taken that step, and what it sent has arrived.',
  data: turnSchema,
  staff: true,
};

const FIRST_LOOK = SECOND / 4;
const LONGEST_WAIT = 10 * SECOND;

export interface StepReport extends ResetTurn {
  /** The exchanges to wait for. Left out, all of the service's in the guild, and its payouts. */
  readonly awaits?: readonly string[];
  readonly looks?: number;
}

/**
 * Announces that a step is done once nothing of it is on its way. So whoever reads that in the service's log has
 * passed all that those exchanges announced.
 * @param payouts the timers that still owe players something while they wait
 */
export function stepReporter(payouts: readonly Timer[] = []): Timer<StepReport> {
  const isUnderWay = async (work: Work, { awaits }: StepReport): Promise<boolean> =>
    awaits
      ? (await Promise.all(awaits.map((id) => work.read(exchanges, id)))).some(({ closed }) => !closed)
      : work.hasUnfinished(payouts);
  const timer: Timer<StepReport> = {
    name: 'reset-report',
    async fire(work, report) {
      const { reset, turn, looks = 0 } = report;
      if (!(await isUnderWay(work, report))) return work.announce(resetStepDone, { reset, turn });
      const wait = Math.min(LONGEST_WAIT, FIRST_LOOK * 2 ** looks);
      work.schedule(timer, { ...report, looks: looks + 1 }, work.now + wait);
    },
  };
  return timer;
}
