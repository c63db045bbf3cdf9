import { type Aggregate, type EventOf, storedEvent } from './aggregate';
import { WHOLE_GUILD } from './content';
import type { Contract } from './contract';
import { refusal } from './decision';
import type { Handler } from './service';
import type { Work } from './work';

const standstillEvents = [storedEvent('StandstillBegan', {}), storedEvent('StandstillEnded', {})];

/** Whether the guild's season is being settled. A commit checks what it read, so every replica learns of it at once. */
export const standstills: Aggregate<boolean, EventOf<typeof standstillEvents>> = {
  name: 'standstill',
  events: standstillEvents,
  initial: false,
  evolve: (_state, { type }) => type === 'StandstillBegan',
};

export function isAtStandstill(work: Work): Promise<boolean> {
  return work.read(standstills, WHOLE_GUILD);
}

export async function setStandstill(work: Work, isOn: boolean): Promise<void> {
  const stream = await work.load(standstills, WHOLE_GUILD);
  if (stream.state !== isOn) stream.append({ type: isOn ? 'StandstillBegan' : 'StandstillEnded' });
}

export interface StandstillRules {
  /** The commands that are refused before they run, as they can lead to a reward. Left out, all of a player's. */
  stops?(command: Contract): boolean;
  /** Those that are never refused. Any other is, if it would open an exchange. */
  spares?(command: Contract): boolean;
}

export function guarded(handler: Handler, { stops, spares }: StandstillRules): Handler {
  const { contract } = handler;
  if (contract.kind === 'query' || spares?.(contract)) return handler;
  const isStopped = stops?.(contract) ?? contract.access === 'player';
  return {
    contract,
    async run(work, input) {
      if (isStopped) return (await isAtStandstill(work)) ? refusal('season_ending') : handler.run(work, input);
      const answer = await handler.run(work, input);
      return work.opensExchange && (await isAtStandstill(work)) ? refusal('season_ending') : answer;
    },
  };
}
