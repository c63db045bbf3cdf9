import type { Aggregate } from './aggregate';
import { WHOLE_GUILD } from './content';
import type { Goods } from './goods';
import type { PlayerId } from './ids';
import { on, type Reaction } from './reaction';
import { type ResetPart, type ResetStep, resetStepAsked, resetStepDone, stepReporter } from './reset-steps';
import type { Service } from './service';
import { guarded, setStandstill, type StandstillRules, standstills } from './standstill';
import { type Sweep, sweep, sweeps } from './sweep';
import type { ExchangeKind, Timer, Work } from './work';

/** It destroys only what its home keeps, so it closes in the transaction that opens it, and cannot be refused. */
export const wiping: ExchangeKind<null> = { name: 'reset' };

/** Opens the exchange that destroys these goods of a player's, and whatever the caller releases into it. */
export function wipe(work: Work, player: PlayerId, goods: Goods): { id: string; cause: string } {
  return { id: work.open(wiping, { takes: [{ player, goods }], terms: null }), cause: wiping.name };
}

/** What one service does for one player in one step of a reset. */
export interface Chore {
  /** Its ids are all the players whom it may concern. */
  readonly players: Aggregate;
  /** Left out, it is done whichever parts are reset. */
  readonly onlyFor?: ResetPart;
  /** Returns the exchanges that it opened. */
  run(work: Work, player: PlayerId, parts: readonly ResetPart[]): Promise<string[]>;
}

export interface ResetRules extends StandstillRules {
  /** Ends what would later bring goods back to the player. A season's end repeats it. */
  readonly escrow?: Chore;
  readonly holdings?: Chore;
  /** The timers that still owe players something while they wait. */
  readonly payouts?: readonly Timer[];
  /** Those that its chores open. */
  readonly exchanges?: readonly ExchangeKind[];
}

/** Makes a service take the steps that `progress` asks of it, for one player or, at a standstill, for everyone. */
export function withResets(service: Service, rules: ResetRules): Service {
  const reporter = stepReporter(rules.payouts);
  const choreOf = ({ step, parts }: ResetStep): Chore | undefined => {
    const chore = step === 'resume' ? undefined : rules[step];
    return chore?.onlyFor && !parts.includes(chore.onlyFor) ? undefined : chore;
  };
  const everyone: Sweep<ResetStep> = sweep({
    name: 'reset',
    rosters: [
      async (work, asked, after, limit) => {
        const chore = choreOf(asked);
        return chore ? work.idsOf(chore.players, after, limit) : [];
      },
    ],
    visit: async (work, player, asked) => (await choreOf(asked)?.run(work, player, asked.parts))?.length ?? 0,
    finished: (work, { reset, turn }) => work.schedule(reporter, { reset, turn }, work.now),
  });

  async function takeStep(work: Work, asked: ResetStep): Promise<void> {
    const { reset, turn, step, services, parts, player } = asked;
    if (!services.includes(service.name)) return;
    if (player !== null) {
      const awaits = (await choreOf(asked)?.run(work, player, parts)) ?? [];
      return work.schedule(reporter, { reset, turn, awaits }, work.now);
    }
    await setStandstill(work, step !== 'resume');
    if (step === 'resume') work.announce(resetStepDone, { reset, turn });
    else await everyone.start(work, WHOLE_GUILD, asked);
  }

  const reaction: Reaction = { name: 'resets', handlers: [on(resetStepAsked, takeStep)] };
  return {
    ...service,
    aggregates: [...new Set<Aggregate>([...service.aggregates, standstills, sweeps])],
    handlers: service.handlers.map((handler) => guarded(handler, rules)),
    exchanges: [...service.exchanges, ...(rules.exchanges ?? [wiping])],
    timers: [...service.timers, everyone.timer, reporter],
    reactions: [...(service.reactions ?? []), reaction],
  };
}
