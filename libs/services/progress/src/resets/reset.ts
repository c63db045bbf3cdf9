import {
  type Aggregate,
  bySchema,
  type EventOf,
  type PlayerId,
  playerSchema,
  type ResetPart,
  resetPartSchema,
  type ResetStep,
  resetStepAsked,
  type ServiceName,
  serviceNameSchema,
  stepReporter,
  storedEvent,
  type Timer,
  type Work,
} from '@fragua/kernel';
import { z } from 'zod';
import { backPay } from '../editing';
import { arrears } from '../paying';

/** In `rewards` and `prizes` this service waits for its own payments. */
const stepSchema = z.enum([...resetStepAsked.data.shape.step.options, 'rewards', 'prizes']);
type Step = z.infer<typeof stepSchema>;

const resetEvents = [
  storedEvent('ResetOrdered', { player: playerSchema.nullable(), parts: z.array(resetPartSchema), by: bySchema }),
  storedEvent('StepAsked', { step: stepSchema, services: z.array(serviceNameSchema) }),
  storedEvent('StepTaken', { service: serviceNameSchema }),
  /** A quest or an achievement paid during this round, which may have brought about more. */
  storedEvent('RoundDisturbed', {}),
  storedEvent('ResetFinished', {}),
];

export interface Reset {
  /** Null for everyone. */
  readonly player: PlayerId | null;
  readonly parts: ResetPart[];
  readonly by?: PlayerId;
  readonly turn: number;
  readonly step?: Step;
  readonly awaited: readonly ServiceName[];
  /** How often `escrow` has been asked. */
  readonly rounds: number;
  readonly isDisturbed: boolean;
  readonly finished: boolean;
}

/** How far one reset has come. Every report appends here, so just one of them is the last of its step. */
export const resets: Aggregate<Reset, EventOf<typeof resetEvents>> = {
  name: 'reset',
  events: resetEvents,
  initial: { player: null, parts: [], turn: 0, awaited: [], rounds: 0, isDisturbed: false, finished: false },
  isSpent: ({ finished }) => finished,
  evolve(state, event) {
    switch (event.type) {
      case 'ResetOrdered':
        return { ...state, player: event.player, parts: event.parts, by: event.by };
      case 'StepAsked': {
        const round = event.step === 'escrow' && { rounds: state.rounds + 1, isDisturbed: false };
        return { ...state, ...round, turn: state.turn + 1, step: event.step, awaited: event.services };
      }
      case 'StepTaken':
        return { ...state, awaited: state.awaited.filter((service) => service !== event.service) };
      case 'RoundDisturbed':
        return { ...state, isDisturbed: true };
      case 'ResetFinished':
        return { ...state, finished: true };
    }
  },
};

/** By step and part, the services that have something to do. */
const KEEPERS: Readonly<Record<'escrow' | 'holdings', Readonly<Record<ResetPart, readonly ServiceName[]>>>> = {
  escrow: { money: ['match'], bag: ['crafting'], level: [], rating: [], quests: [] },
  holdings: { money: ['economy'], bag: ['inventory', 'combat'], level: ['combat'], rating: ['match'], quests: [] },
};

export function keepersOf(step: keyof typeof KEEPERS, parts: readonly ResetPart[]): ServiceName[] {
  return [...new Set(parts.flatMap((part) => KEEPERS[step][part]))];
}

/** Returns whether there is anyone to wait for. */
export async function askStep(
  work: Work,
  reset: string,
  step: ResetStep['step'],
  services: ServiceName[],
): Promise<boolean> {
  if (services.length === 0) return false;
  const stream = await work.load(resets, reset);
  stream.append({ type: 'StepAsked', step, services });
  const { turn, parts, player } = stream.state;
  work.announce(resetStepAsked, { reset, turn, step, services, parts, player });
  return true;
}

/** It does nothing, but this service gives no report while it waits. */
export const respite: Timer<null> = { name: 'respite', fire: async () => undefined };

export const ownReport = stepReporter([backPay.timer, arrears, respite]);

/** The report goes through this service's own log, behind the rewards that it waited for. */
export async function awaitOwnPayments(work: Work, reset: string, step: 'rewards' | 'prizes'): Promise<void> {
  const stream = await work.load(resets, reset);
  stream.append({ type: 'StepAsked', step, services: ['progress'] });
  work.schedule(ownReport, { reset, turn: stream.state.turn }, work.now);
}
