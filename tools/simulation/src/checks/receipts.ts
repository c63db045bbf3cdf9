import {
  type Answer,
  done,
  type ExchangeEvent,
  exchanges,
  fromStored,
  outcomeOf,
  replay,
  sameJson,
} from '@fragua/kernel';
import type { Command } from '../client';
import type { Schema } from '../faults/database';
import type { Claim } from '../workload/claims';

/** What the store says came of a command. Nothing if it was never acted on, or if its exchange is still open. */
function storedVerdict({ guild, id }: Command, schema: Schema): Answer<unknown> | undefined {
  const receipt = schema.everyReceipt.get(`${guild}/${id}`);
  if (receipt?.exchange === undefined || receipt.answer.status === 'refused') return receipt?.answer;
  const events = schema.streams.get(`${guild}/exchange/${receipt.exchange}`) ?? [];
  const outcome = outcomeOf(
    replay(
      exchanges,
      events.map((stored) => fromStored(exchanges, stored) as ExchangeEvent),
    ),
  );
  return outcome?.status === 'done' ? done(Object.assign({}, receipt.answer.data, outcome.data)) : outcome;
}

/** Every verdict heard under one id is the stored one, and a command that was turned away has none. */
export function* receiptFaults(command: Command, schema: Schema): Generator<string> {
  const { contract, id, verdicts, turnedAway } = command;
  const stored = storedVerdict(command, schema);
  if (turnedAway && stored) yield `reply: ${contract.name} ${id} was told to try again, yet it was acted on`;
  for (const verdict of verdicts.filter((heard) => !sameJson(heard, stored)))
    yield `reply: ${contract.name} ${id} was told ${JSON.stringify(verdict)}, and the store has ${JSON.stringify(stored)}`;
}

/** A command whose sender died before the verdict claims whatever the store would have told it. */
export function claimsOf(command: Command, schema: Schema): Claim[] {
  const verdict = command.verdicts[0] ?? (command.turnedAway ? undefined : storedVerdict(command, schema));
  return verdict?.status === 'done' ? command.claims(verdict.data) : [];
}
